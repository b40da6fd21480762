import { expect, test } from "vitest";
import { flowText } from "../../testing/folder.ts";
import { eventually } from "../../testing/process.ts";
import { withRemotes } from "../../testing/remote.ts";

const flow = (name, step) => ({ [`flows/${name}.yaml`]: flowText(name, [{ id: "s", ...step }]) });

test("instances share the load, and what waits for them goes by priority with its timeout standing still", async () => {
  const server = await withRemotes({
    "signalbox.yaml": "gateway: { ageing: 1h }",
    ...flow("f", { target: "a" }),
    ...flow("short", { target: "a", timeout: "2s" }),
    ...flow("pause", { target: "wait", with: { for: "2100ms" } }),
  });
  const [one, two] = [
    await server.join({ name: "a", concurrency: 1 }),
    await server.join({ name: "a", concurrency: 1 }),
  ];
  await Promise.all([server.start("f"), server.start("f")]);
  let [call] = [await one.next(), await two.next()];
  for (const priority of [2, 9, 5]) await server.api("POST", "/flows/short/runs", { input: priority, priority });
  await server.start("pause", {}, true);
  expect(await server.listed("a")).toMatchObject({ capacity: 2, in_flight: 2, waiting: 3 });
  for (const priority of [9, 5, 2]) {
    one.answer(call);
    call = await one.next();
    expect(call.message.payload).toBe(priority);
  }
});

test('"*" takes an agent that is online, and then the least busy', async () => {
  const server = await withRemotes(flow("f", { target: "*", action: "sum" }));
  const [a, b] = [
    await server.join({ name: "a", actions: ["sum"] }),
    await server.join({ name: "b", actions: ["sum"] }),
  ];
  await server.start("f", "first");
  const first = await a.next();
  await server.start("f", "second");
  expect((await b.next()).message).toMatchObject({ payload: "second", action: "sum" });
  a.answer(first);
  a.send({ type: "drain" });
  await a.closed;
  await server.start("f", "third");
  expect((await b.next()).message.payload).toBe("third");
});

test("a message that kills its agent is given up after three instances", async () => {
  const server = await withRemotes(flow("f", { target: "a" }));
  const peers = await Promise.all([1, 2, 3, 4].map(() => server.join({ name: "a" })));
  for (const { socket } of peers) socket.on("message", () => socket.terminate());
  const { error } = await server.start("f", {}, true);
  expect(error).toMatchObject({ code: "agent_error", message: expect.stringContaining("3 instances") });
  expect((await server.listed("a")).instances).toHaveLength(1);
});

test("schemas are checked both ways, a refused result is forgotten, and a cancellation is passed on", async () => {
  const server = await withRemotes(flow("f", { target: "a", retry: { times: 1, delay: 0 }, with: { tone: "dry" } }));
  const input_schema = { type: "object", required: ["n"], properties: { unit: { default: "kg" } } };
  const peer = await server.join({ name: "a", input_schema, output_schema: { type: "number" } });
  expect((await server.start("f", {}, true)).error.code).toBe("invalid_input");

  const run = await server.start("f", { n: 1 });
  const call = await peer.next();
  expect(call).toMatchObject({ settings: { tone: "dry" }, message: { payload: { n: 1, unit: "kg" } } });
  peer.answer(call, "one");
  expect(await peer.next()).toEqual({ type: "forget", key: call.key });
  const retried = await peer.next();
  expect(retried).toMatchObject({ key: call.key, attempt: 2 });
  await server.api("POST", `/runs/${run.run_id}/cancel`);
  expect(await peer.next()).toMatchObject({ type: "cancel", call: retried.call });

  for (const [given, code] of [
    ["rejected", "rejected"],
    ["run_timeout", "agent_error"],
  ]) {
    const failing = server.start("f", { n: 2 }, true);
    peer.send({ type: "error", call: (await peer.next()).call, code: given, message: "No.", permanent: true });
    expect(await failing).toMatchObject({ error: { code, message: "No." }, steps: { s: { attempts: 1 } } });
  }
});

test("a call that waits for a request frees its slot, has passed on its deadline, and is joined after a move", async () => {
  const server = await withRemotes(flow("f", { target: "a", timeout: "40s" }));
  const [first, b] = [
    await server.join({ name: "a", concurrency: 1, consumes: ["to.a"] }),
    await server.join({ name: "b", consumes: ["to.b"] }),
  ];
  const run = await server.start("f");
  const outer = await first.next();
  first.send({ type: "span_start", call: outer.call, span: "x", name: "think" });
  first.send({ type: "request", call: outer.call, ask: "1", span: "x", topic: "to.b", nth: 0 });
  const middle = await b.next();
  b.send({ type: "request", call: middle.call, ask: "1", topic: "to.a" });
  const inner = await first.next();
  expect(inner.message).toMatchObject({ hops: 2, from: "b", trace_id: run.trace_id });
  expect(inner.time_left_ms).toBeLessThanOrEqual(40_000);
  first.answer(inner, "inner");
  expect(await b.next()).toEqual({ type: "answer", call: middle.call, ask: "1", payload: "inner" });

  first.socket.terminate();
  const second = await server.join({ name: "a", consumes: ["to.a"] });
  const moved = await second.next();
  second.send({ type: "request", call: moved.call, ask: "1", topic: "to.b" });
  b.answer(middle, "middle");
  second.answer(moved, (await second.next()).payload);
  expect((await server.finished(run)).output).toBe("middle");
  expect(b.seen.filter(({ type }) => type === "deliver")).toHaveLength(1);
  const { spans } = (await server.api("GET", `/traces/${run.trace_id}`)).body;
  expect(spans.filter(({ name }) => name === "request to.b")).toMatchObject([{ status: "succeeded" }]);
  expect(spans.find(({ name }) => name === "think").error.message).toBe("The instance was lost.");
});

test("weights share calls by version, and a version that leaves gives up its share", async () => {
  const server = await withRemotes({
    "signalbox.yaml": "gateway: { agents: { a: { weights: { 1: 9, '2.0': 1, old: 0 } } } }",
  });
  const peers = {};
  for (const version of ["1", "2.0", "old", "unlisted"]) {
    const peer = await server.join({ name: "a", version, consumes: ["ask"] });
    peer.socket.on("message", (data) => peer.answer(JSON.parse(String(data)), version));
    peers[version] = peer;
  }
  const shares = async () => {
    const replies = await Promise.all(Array.from({ length: 20 }, () => server.post("ask", {}, { wait: true })));
    const counts = {};
    for (const { body } of replies) counts[body.payload] = (counts[body.payload] ?? 0) + 1;
    return counts;
  };
  expect(await shares()).toEqual({ 1: 18, "2.0": 2 });
  for (const [gone, left] of [
    ["1", "2.0"],
    ["2.0", "unlisted"],
  ]) {
    peers[gone].socket.terminate();
    await eventually(async () => expect((await server.listed("a")).instances[0].version).not.toBe(gone));
    expect(await shares()).toEqual({ [left]: 20 });
  }
});

test("a remote tool waits for its approval, and is cancelled with its step", async () => {
  const server = await withRemotes(flow("f", { target: "tool", with: { name: "t" } }));
  const peer = await server.join({ tools: [{ name: "t", approval: true }] });
  const run = await server.start("f", { n: 1 }, true);
  const [approval] = (await server.api("GET", "/approvals")).body.items;
  await server.api("POST", `/approvals/${approval.id}`, { approve: true, payload: { n: 2 } });
  const call = await peer.next();
  expect(call).toMatchObject({ type: "invoke", tool: "t", arguments: { n: 2 } });
  await server.api("POST", `/runs/${run.run_id}/cancel`);
  expect(await peer.next()).toMatchObject({ type: "cancel", call: call.call });
});

test("an instance that has fallen far behind in reading is heard again once it catches up", async () => {
  const server = await withRemotes({
    "signalbox.yaml": "gateway: { heartbeat: 1m }",
    "agents/big.ts": 'export default { consumes: ["big"], handle: () => "x".repeat(2 ** 20) };',
    ...flow("f", { target: "a" }),
  });
  const peer = await server.join({ name: "a" });
  const run = await server.start("f");
  const call = await peer.next();
  const asks = Array.from({ length: 80 }, (_, index) => String(index));
  for (const ask of asks) peer.send({ type: "request", call: call.call, ask, topic: "big", nth: 0 });
  for (const _ of asks) expect((await peer.next()).payload).toHaveLength(2 ** 20);
  peer.answer(call, "caught up");
  expect((await server.finished(run)).output).toBe("caught up");
});
