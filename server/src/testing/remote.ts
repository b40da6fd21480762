import { on, once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { tempFolder } from "./folder.ts";
import { serve } from "./process.ts";

/** A bare socket that speaks the agent protocol frame by frame. */
export async function dial(local, key, options = {}) {
  const socket = new WebSocket(`${local}/api/v1/connect`, { headers: { authorization: `Bearer ${key}` }, ...options });
  onTestFinished(() => socket.terminate());
  const frames = on(socket, "message");
  const seen = [];
  socket.on("message", (data) => seen.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  socket.on("error", () => {});
  const send = (frame) => socket.send(JSON.stringify(frame));
  return {
    socket,
    seen,
    closed,
    send,
    next: async () => JSON.parse(String((await frames.next()).value[0])),
    answer: ({ call }, payload) => send({ type: "result", call, payload }),
  };
}

/** A server with a key for the agents a and b and the tool t. */
export async function withRemotes(files = {}) {
  const folder = tempFolder(files);
  const server = await serve(folder);
  const { key } = (await server.api("POST", "/keys", { name: "team", agents: ["a", "b"], tools: ["t"] })).body;
  return {
    ...server,
    folder,
    key,
    async join(declared, { local = server.local, ...options } = {}) {
      const peer = await dial(local, key, options);
      peer.send({ type: "hello", protocol: 1, ...("name" in declared ? { agents: [declared] } : declared) });
      return { ...peer, welcome: await peer.next() };
    },
    listed: async (name) => (await server.api("GET", "/agents")).body.items.find((agent) => agent.name === name),
    post: (topic, payload = {}, rest = {}) => server.api("POST", "/messages", { topic, payload, ...rest }),
  };
}
