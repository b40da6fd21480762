import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";
import { Refused, range } from "./subject.mjs";

// Node 20 has no WebSocket, so the server's own is borrowed.
const { WebSocket } = createRequire(new URL("../../server/package.json", import.meta.url))("ws");

const names = (count) => range(count, (index) => `r${index}`);

/** Says hello with a key for the names r0, r1 and so on. `closed` rejects with the server's code and reason. */
export async function connectAgents(subject, agents, tools = []) {
  const { key } = await subject.post("/keys", {
    name: `k${randomUUID()}`,
    agents: names(100),
    tools: names(tools.length && 500),
  });
  const socket = new WebSocket(`${subject.address.replace("http", "ws")}/api/v1/connect`, {
    headers: { authorization: `Bearer ${key}` },
  }).on("error", () => {});
  const closed = new Promise((_, reject) => socket.on("close", (code, why) => reject(new Refused(`${code}: ${why}`))));
  const welcomed = new Promise((resolve) =>
    socket.on("message", (data) => JSON.parse(data).type === "welcome" && resolve()),
  );
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", protocol: 1, agents, tools }));
  await Promise.race([welcomed, closed]);
  return { socket, closed };
}
