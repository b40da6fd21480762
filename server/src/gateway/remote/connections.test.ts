import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { flowText, writeFiles } from "../../testing/folder.ts";
import { eventually, serve, signalbox, TOKEN } from "../../testing/process.ts";
import { dial, withRemotes } from "../../testing/remote.ts";

const flow = (name, step) => ({ [`flows/${name}.yaml`]: flowText(name, [{ id: "s", ...step }]) });

test("a key is shown once, allows only its names, and is revoked on open sockets from another process", async () => {
  const server = await withRemotes();
  const keys = (...args) => signalbox(["keys", ...args, "--project", server.folder]);
  const key = (await keys("create", "solo")).stdout.trim();
  const stored = join(server.folder, ".signalbox");
  for (const file of readdirSync(stored).filter((name) => name.startsWith("signalbox.db")))
    expect(readFileSync(join(stored, file), "latin1")).not.toContain(key);
  expect(await keys("create", "solo")).toMatchObject({ status: 2, stderr: expect.stringContaining("already") });
  expect((await server.api("POST", "/keys", { name: "http" })).body.error.message).toContain("built-in kind");
  expect((await server.api("GET", "/keys", undefined, { authorization: `Bearer ${key}` })).status).toBe(401);
  await expect(dial(server.local, TOKEN)).rejects.toThrow("401");

  for (const declared of [{ agents: [{ name: "a" }] }, { tools: [{ name: "solo" }] }]) {
    const stranger = await dial(server.local, key);
    stranger.send({ type: "hello", protocol: 1, ...declared });
    expect(await stranger.closed).toBe(4403);
  }
  const peer = await dial(server.local, key);
  peer.send({ type: "hello", protocol: 1, agents: [{ name: "solo" }] });
  await peer.next();
  const [listed] = (await server.api("GET", "/keys")).body.items;
  expect(listed).toEqual({
    name: "solo",
    agents: ["solo"],
    scopes: [],
    flows: null,
    rate: null,
    tools: [],
    created_at: expect.any(String),
    revoked_at: null,
    connections: 1,
  });
  await keys("revoke", "solo");
  expect(await peer.closed).toBe(4401);
  expect((await keys("list")).stdout).toMatch(/^solo\trevoked/);
  expect((await server.api("POST", "/keys", { name: "solo" })).status).toBe(201);
  await expect(dial(server.local, key)).rejects.toThrow("401");
});

test("a bad frame closes its own socket, with the reason, and no other", async () => {
  const server = await withRemotes();
  const good = await server.join({ name: "a", consumes: ["ask"] });
  const hello = (rest) => JSON.stringify({ type: "hello", protocol: 1, agents: [{ name: "b" }], ...rest });
  const cases = [
    [["{"], 4400, "must be JSON"],
    [["[]"], 4400, "JSON object"],
    [[Buffer.from("{}")], 4400, "binary"],
    [['{"type":"drain"}'], 4400, "first frame"],
    [[hello({ protocol: 2 })], 4426, "protocol 1"],
    [[hello({ agents: [] })], 4422, "no agent"],
    [[hello({ agents: [{ name: "b" }, { name: "b" }] })], 4422, "twice"],
    [[hello({ agents: [{ name: "b", concurrency: 0 }] })], 4422, "concurrency"],
    [[hello({ agents: [{ name: "b", input_schema: { type: "text" } }] })], 4422, "input_schema"],
    [[hello({ label: "x".repeat(2 ** 20) })], 4422, "1 MiB"],
    [[hello(), hello()], 4400, "type"],
    [[hello(), '{"type":"result"}'], 4400, "call"],
    [[hello(), "x".repeat(17 * 2 ** 20)], 1009],
  ];
  for (const [frames, code, reason] of cases) {
    const peer = await dial(server.local, server.key);
    for (const frame of frames) peer.socket.send(frame);
    expect(await peer.closed).toBe(code);
    if (reason) expect(peer.seen.at(-1)).toMatchObject({ type: "goodbye", message: expect.stringContaining(reason) });
  }
  good.answer({ call: "never opened" }, "ignored");
  const asked = server.post("ask", {}, { wait: true });
  good.answer(await good.next(), "fine");
  expect((await asked).body).toMatchObject({ from: "a", payload: "fine" });
});

test("a registration outlasts its process and the server, is awaited, and can be forgotten", async () => {
  const first = await withRemotes({
    ...flow("brief", { target: "a", timeout: "50ms" }),
    ...flow("f", { target: "a" }),
  });
  expect((await first.start("f", {}, true)).error.code).toBe("no_agent");
  await first.join({ name: "a", description: "Answers.", consumes: ["ask"] });
  expect((await first.api("POST", "/agents/a/forget")).status).toBe(409);
  await first.kill();

  const server = await serve(first.folder);
  const [listed] = (await server.api("GET", "/agents")).body.items;
  expect(listed).toMatchObject({ name: "a", description: "Answers.", online: false, instances: [] });
  expect((await server.start("brief", {}, true)).error.code).toBe("timeout");
  const run = await server.start("f");
  const sent = (await server.api("POST", "/messages", { topic: "ask" })).body;
  const peer = await first.join({ name: "a", consumes: ["ask"] }, { local: server.local });
  for (const _ of [run, sent]) peer.answer(await peer.next(), "back");
  expect((await server.finished(run)).output).toBe("back");
  await eventually(async () => expect((await server.api("GET", `/messages/${sent.id}/reply`)).status).toBe(200));

  peer.send({ type: "drain" });
  expect(await peer.closed).toBe(1000);
  const stranded = await server.start("f");
  await server.api("POST", "/messages", { topic: "ask" });
  await server.api("POST", "/agents/a/forget");
  expect((await server.finished(stranded)).error.code).toBe("no_agent");
  await eventually(async () =>
    expect((await server.api("GET", "/dead-letters")).body.items).toMatchObject([{ reason: "no_agent" }]),
  );
  expect((await server.api("GET", "/agents")).body.items).toEqual([]);
});

test("the designer sees remote agents and tools, and manages their keys", async () => {
  const server = await withRemotes();
  const trpc = async (path, input?) => {
    const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
    const request = { headers, method: input ? "POST" : "GET", body: JSON.stringify(input) };
    return (await (await fetch(`${server.local}/trpc/${path}`, request)).json()).result.data;
  };
  const peer = await server.join({ agents: [{ name: "a", actions: ["sum"] }], tools: [{ name: "t" }] });
  expect(await trpc("project.catalog")).toMatchObject({ agents: { a: { actions: ["sum"] } }, tools: ["t"] });
  expect((await trpc("keys.create", { name: "other", tools: ["t"] })).key).toMatch(/^sbk_/);
  expect(await trpc("keys.revoke", { name: "team" })).toMatchObject({ connections: 0 });
  expect(await peer.closed).toBe(4401);
  expect((await trpc("tools.list")).tools).toMatchObject([{ name: "t", source: { type: "remote", online: false } }]);
  await trpc("keys.forget", { type: "tool", name: "t" });
  expect((await trpc("project.catalog")).tools).toEqual([]);
});

test("a file of the same name wins, and the connection is told", async () => {
  const local = 'export default { handle: () => "file" };';
  const server = await withRemotes({ "agents/a.ts": local, ...flow("f", { target: "a" }) });
  const peer = await server.join({ agents: [{ name: "a" }, { name: "b" }] });
  expect(peer.welcome.warnings).toEqual([expect.stringContaining("agents/a.ts")]);
  expect((await server.start("f", {}, true)).output).toBe("file");
  expect(await server.listed("a")).toMatchObject({ source: "file", shadowed: true });
  writeFiles(server.folder, { "agents/b.ts": local });
  expect(await peer.next()).toEqual({ type: "warning", message: expect.stringContaining("agents/b.ts") });
});

test("heartbeats find a silent instance, and its delivery moves on as the same attempt", async () => {
  const server = await withRemotes({
    "signalbox.yaml": "gateway: { heartbeat: 300ms }",
    ...flow("f", { target: "a" }),
  });
  const silent = await server.join({ name: "a" }, { autoPong: false });
  silent.socket.on("ping", () => silent.seen.length < 2 && silent.socket.pong());
  const run = await server.start("f");
  const lost = await silent.next();
  const alive = await server.join({ name: "a" });
  const moved = await alive.next();
  expect(moved).toMatchObject({ key: lost.key, attempt: 1, message: { id: lost.message.id } });
  alive.answer(moved, "done");
  expect(await server.finished(run)).toMatchObject({ output: "done", steps: { s: { attempts: 1 } } });
});

test("a stopping server lets a call in flight answer, and starts none that waits", async () => {
  const server = await withRemotes(flow("f", { target: "a" }));
  const peer = await server.join({ name: "a", concurrency: 1 });
  const [flying, waiting] = [await server.start("f"), await server.start("f")];
  const call = await peer.next();
  const ended = server.kill("SIGTERM");
  await eventually(async () => expect((await fetch(`${server.local}/healthz`)).status).toBe(503));
  peer.answer(call, "in time");
  expect(await peer.closed).toBe(1001);
  expect(peer.seen.map(({ type }) => type)).toEqual(["welcome", "deliver", "goodbye"]);
  expect((await ended).status).toBe(0);

  const next = await serve(server.folder);
  const again = await server.join({ name: "a" }, { local: next.local });
  again.answer(await again.next(), "later");
  expect((await next.finished(flying)).output).toBe("in time");
  expect((await next.finished(waiting)).output).toBe("later");
});
