import { compileRoutes } from "@signalbox/shared/compiler/routes";
import { describe, expect, test } from "vitest";
import { flowText } from "../../testing/folder.ts";
import { listener, postOffice, routesFile } from "../../testing/post.ts";
import { eventually } from "../../testing/process.ts";

const TWO = { ...listener("a", ["order.*"]), ...listener("b", ["order.**"]) };
const names = (heard) => heard.splice(0).map(({ by }) => by);

test("the agent gets the message as it was sent, one hop on, and the reply answers it", async () => {
  const { ask, heard, runtime } = await postOffice({
    ...TWO,
    ...routesFile([{ id: "r", from: "*", topic: "order.query", to: "a" }]),
  });
  const metadata = { tenant: "t", nested: { "x-y": [1] } };
  const { request, reply } = await ask("order.query", { id: 7 }, { from: "shop", metadata, priority: 8 });
  expect(heard).toEqual([{ ...request, by: "a", hops: 1, span_id: expect.any(String) }]);
  const { trace_id, id } = request;
  expect(reply).toMatchObject({
    trace_id,
    correlation_id: id,
    from: "a",
    role: "assistant",
    payload: { id: 7 },
    metadata,
    priority: 8,
    hops: 1,
  });
  expect(await runtime.post.replies.fateOf(id)).toEqual({ status: "replied", reply });
  expect((await runtime.reader.spans(trace_id, 0, 100)).messages).toEqual([{ ...heard[0], by: undefined }, reply]);
  expect((await runtime.store.runs.list({})).items).toEqual([]);
});

test("the first route that matches sender, topic and condition wins", async () => {
  const { ask, heard } = await postOffice({
    ...TWO,
    ...routesFile([
      { id: "off", topic: "order.*", to: "b", disabled: true },
      { id: "vip", from: ["vip", "staff"], topic: "order.*", to: "b" },
      { id: "large", topic: "order.*", when: { field: "payload.total", gt: 100 }, to: "b" },
      { id: "rest", topic: "order.query", to: "a" },
    ]),
  });
  await ask("order.query", { total: 1 }, { from: "staff" });
  await ask("order.query", { total: 500 });
  await ask("order.query", { total: 1 });
  await ask("order.query", {});
  expect(names(heard)).toEqual(["b", "b", "a", "a"]);
  expect((await ask("order.cancel", { total: 1 })).error).toEqual({
    code: "no_agent",
    message:
      "No route takes this message on order.cancel. The route vip is for other senders. The route large has a condition that does not hold.",
  });
});

test("agents get a topic that no route mentions, and a broadcast reaches each consumer", async () => {
  const { send, heard, edit } = await postOffice({ ...TWO, ...listener("c", ["other"]) });
  const { id } = await send("order.paid");
  await eventually(() =>
    expect(heard.map((message) => [message.by, message.id]).sort()).toEqual([
      ["a", id],
      ["b", id],
    ]),
  );
  heard.length = 0;
  await edit(routesFile([{ id: "all", topic: "order.**", broadcast: true }]));
  await send("order.paid.late");
  await eventually(() => expect(names(heard)).toEqual(["b"]));
});

test("among several targets it takes the first that is available, or the least busy", async () => {
  const slow = "await gate; return 1";
  const files = { ...listener("a", ["x", "y"], slow), ...listener("b", ["x", "y"], slow) };
  const routes = [
    { id: "first", topic: "x", to: ["a", "b"] },
    { id: "load", topic: "y", to: ["a", "b"], choose: "load" },
  ];
  const { send, heard, edit } = await postOffice({ ...files, ...routesFile(routes) });
  for (const topic of ["x", "x", "y", "y", "y"]) await send(topic);
  await edit({ "signalbox.yaml": "gateway: { agents: { a: { paused: true } } }" });
  await send("x");
  await eventually(() => expect(heard.map(({ by }) => by)).toEqual(["a", "a", "b", "b", "a", "b"]));
});

test("replies find their requests in whatever order they come", async () => {
  const { ask } = await postOffice(
    listener("a", ["t"], "await new Promise((go) => setTimeout(go, 40 - message.payload * 2)); return message.payload"),
  );
  const numbers = [...Array(20).keys()];
  expect((await Promise.all(numbers.map((number) => ask("t", number)))).map(({ reply }) => reply.payload)).toEqual(
    numbers,
  );
});

test("a topic's schema is checked on entry, by the message's version", async () => {
  const schema = { type: "object", required: ["id"], properties: { id: { type: "string" }, lang: { default: "en" } } };
  const { ask } = await postOffice({
    ...TWO,
    ...routesFile([], { "order.query": { version: 2, schema, earlier: { 1: { type: "string" } } } }),
  });
  expect(await ask("order.query", { id: "7" })).toMatchObject({
    request: { version: 2 },
    reply: { payload: { lang: "en" } },
  });
  expect((await ask("order.query", "7", { version: 1 })).status).toBe("replied");
  await expect(ask("order.query", { id: 7 })).rejects.toThrow(/schema of order.query.*payload\.id/);
  await expect(ask("order.query", {}, { version: 3 })).rejects.toThrow("takes version 1 or 2, not 3");
  await expect(ask("signalbox.alert")).rejects.toThrow("Only the server");
});

describe("a reply on a topic", () => {
  test("is routed on, in the same trace, with its metadata", async () => {
    const { send, heard, runtime } = await postOffice({
      ...listener("first", ["start"], 'context.reply({ topic: "middle", payload: 1, metadata: { seen: true } })'),
      ...listener("second", ["middle"], "return message.payload + 1"),
      ...listener("third", ["done"]),
    });
    const { trace_id } = await send("start", 0, { metadata: { user: "u" } });
    await eventually(() =>
      expect(heard[1]).toMatchObject({
        by: "second",
        from: "first",
        trace_id,
        hops: 2,
        payload: 1,
        metadata: { user: "u", seen: true },
      }),
    );
    await send("middle", 5, { reply_to: "done" });
    await eventually(() => expect(heard.at(-1)).toMatchObject({ by: "third", payload: 6, reply_to: null }));
    const { spans } = await runtime.reader.spans(trace_id, 0, 100);
    expect(spans.map(({ parent_span_id }) => spans.find(({ span_id }) => span_id === parent_span_id)?.name)).toEqual([
      undefined,
      "to_first",
      "first",
      "to_second",
    ]);
  });

  test("between two agents that answer each other for ever stops at 10 hops with a dead letter", async () => {
    const { send, heard, letters } = await postOffice({
      ...listener("ping", ["ping"], 'return context.reply({ topic: "pong" })'),
      ...listener("pong", ["pong"], 'return context.reply({ topic: "ping" })'),
    });
    const { trace_id } = await send("ping");
    await eventually(async () =>
      expect(await letters()).toMatchObject([{ reason: "hop_limit", message: { trace_id, hops: 10 } }]),
    );
    expect(heard.map(({ hops }) => hops)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });
});

describe("flows", () => {
  const SHOW = {
    id: "show",
    payload: {
      n: "{{ payload.n }}",
      hops: "{{ message.hops }}",
      topic: "{{ message.topic }}",
      user: "{{ message.metadata.user }}",
    },
  };

  test("a route runs one in the message's trace, as one hop", async () => {
    const { ask, runtime } = await postOffice({
      "flows/f.yaml": flowText("f", [SHOW]),
      ...routesFile([{ id: "r", topic: "t.*", to: "flow:f" }]),
    });
    const { request, reply } = await ask("t.a", { n: 1 }, { metadata: { user: "u" } });
    expect(reply).toMatchObject({ from: "flow:f", hops: 1, payload: { n: 1, hops: 1, topic: "t.a", user: "u" } });
    expect((await runtime.store.runs.list({})).items).toMatchObject([
      { flow: "f", trace_id: request.trace_id, status: "succeeded" },
    ]);
  });

  test("publish hands on its payload, or with wait the reply; a reply's metadata goes along the edges", async () => {
    const { run, heard, letters } = await postOffice({
      ...listener("a", ["t"], 'return context.reply({ payload: { n: message.payload + 1 }, metadata: { user: "a" } })'),
      "flows/f.yaml": flowText("f", [
        { id: "tell", target: "publish", with: { topic: "t" }, next: "ask" },
        {
          id: "ask",
          target: "publish",
          with: { topic: "t", wait: true },
          payload: "{{ payload | plus: 10 }}",
          next: "call",
        },
        { id: "call", target: "a", payload: "{{ payload.n }}", next: "show" },
        SHOW,
      ]),
      "flows/lost.yaml": flowText("lost", [{ id: "ask", target: "publish", with: { topic: "nowhere", wait: true } }]),
      "flows/broken.yaml": flowText("broken", [{ id: "a", target: "fail" }]),
    });
    const { output, trace_id } = await run("f", 1);
    expect(output).toEqual({ n: 13, hops: 0, topic: null, user: "a" });
    expect(heard.slice(0, 2)).toMatchObject([1, 11].map((payload) => ({ payload, trace_id, from: "flow:f", hops: 1 })));
    expect((await run("lost")).error).toMatchObject({ code: "no_agent", step: "ask" });
    await run("broken");
    expect(await letters()).toMatchObject([{ reason: "no_agent", message: { topic: "nowhere" } }]);
  });

  test("one that publishes to itself keeps to the max_hops of the flow where the chain began", async () => {
    const again = [{ id: "again", target: "publish", with: { topic: "t" } }];
    const { run, letters, runtime } = await postOffice({
      "flows/start.yaml": flowText("start", again, { limits: { max_hops: 3 } }),
      "flows/f.yaml": flowText("f", again),
      ...routesFile([{ id: "r", topic: "t", to: "flow:f" }]),
    });
    await run("start");
    await eventually(async () => expect(await letters()).toMatchObject([{ reason: "hop_limit" }]));
    expect((await runtime.store.runs.list({ flow: "f" })).items).toHaveLength(3);
  });
});

describe("an agent's own requests", () => {
  test("get a slot though it holds the only one, and have less time left at each level", async () => {
    const body =
      'const left = context.timeLeft(); return message.payload ? [left, ...await context.request("t", message.payload - 1)] : [left]';
    const { run, clock } = await postOffice(
      {
        ...listener("a", ["t"], `globalThis.post.clock.time += 1000; ${body}`, "concurrency: 1,"),
        "flows/f.yaml": flowText("f", [{ id: "a", target: "a", timeout: "10s" }]),
      },
      { isPaused: true },
    );
    globalThis.post.clock = clock;
    expect((await run("f", 2)).output).toEqual([9000, 8000, 7000]);
  });

  test("are cancelled with it", async () => {
    const { start, heard, runtime, letters } = await postOffice(
      {
        ...listener("outer", [], 'return context.request("inner", 1)'),
        ...listener(
          "inner",
          ["inner"],
          'await new Promise((end) => context.signal.addEventListener("abort", end)); heard.push("aborted")',
        ),
        "flows/f.yaml": flowText("f", [{ id: "a", target: "outer" }]),
      },
      { isPaused: true },
    );
    const { run_id } = await start("f");
    await eventually(() => expect(heard).toHaveLength(2));
    await runtime.cancel(run_id);
    await eventually(() => expect(heard.at(-1)).toBe("aborted"));
    expect(await letters()).toEqual([]);
  });
});

test("hooks watch, change and refuse, before and after, and one that is broken lets nothing through", async () => {
  const { ask, heard, edit } = await postOffice({
    ...listener("a", ["t", "other"]),
    "hooks/1-guard.ts": `export default { topics: ["t"], before(message, context) {
      if (message.payload === "rude") context.refuse("be polite");
      return { ...message, payload: message.payload + "!" } } }`,
    "hooks/2-sign.ts": `export default { after: (reply, { request, to }) => ({ payload: [reply.payload, request.payload], metadata: { signed: to } }) }`,
  });
  expect((await ask("t", "hi")).reply).toMatchObject({ payload: ["hi!", "hi!"], metadata: { signed: "a" } });
  expect((await ask("other", "rude")).reply.payload).toEqual(["rude", "rude"]);
  expect((await ask("t", "rude")).error).toEqual({
    code: "rejected",
    message: "hooks/1-guard.ts refused the message: be polite",
  });
  await edit({ "hooks/0-new.ts": "export default {" });
  expect((await ask("t", "hi")).error.message).toContain("hooks/0-new.ts:1");
  expect(heard.map(({ payload }) => payload)).toEqual(["hi!", "rude"]);
});

test("the server's events reach a flow only by a route, and cannot set themselves off", async () => {
  const { run, edit, heard, letters, send, runtime } = await postOffice({
    ...listener("nosy", ["**", "signalbox.**"], "throw new Error('no')"),
    ...listener("note", []),
    "flows/bad.yaml": flowText("bad", [{ id: "a", target: "fail" }]),
    "flows/ask.yaml": flowText("ask", [{ id: "a", target: "human", with: { prompt: "Well?" } }]),
    "flows/notify.yaml": flowText("notify", [
      { id: "note", target: "note", next: "b" },
      { id: "b", target: "fail" },
    ]),
  });
  await run("bad");
  expect([heard, await letters()]).toEqual([[], []]);

  await edit(
    routesFile([
      { id: "events", topic: "signalbox.**", to: "flow:notify" },
      { id: "none", topic: "x", to: "ghost" },
    ]),
  );
  const { run_id } = await run("bad");
  await run("ask");
  await send("x");
  await eventually(async () => expect(await letters()).toHaveLength(4));
  await eventually(() => expect(runtime.store.journal.isIdle && runtime.post.dispatcher.backlog() === 0).toBe(true));
  expect(Object.fromEntries(heard.map(({ topic, payload }) => [topic, payload]))).toMatchObject({
    "signalbox.run.failed": { run_id, flow: "bad", error: { code: "agent_error" } },
    "signalbox.approval.waiting": { prompt: "Well?", step: "a" },
    "signalbox.alert": { kind: "dead_letter", subject: "x" },
  });
  expect(heard).toHaveLength(3);
});

test.each([
  ["routes:\n  - { id: a, topic: t }", "needs to, or broadcast"],
  ["routes:\n  - { id: a, topik: t, to: x }", 'Did you mean "topic"'],
  ["routes:\n  - { id: a, topic: 'a b', to: x }", "words joined by dots"],
  ["routes:\n  - { id: a, topic: t, to: x, when: { field: input.a, equal: 1 } }", "but not input"],
  ["routes:\n  - { id: a, topic: t, to: x }\n  - { id: a, topic: u, to: x }", "Another route has the id"],
  ["topics:\n  t: { schema: { type: text } }", "must be one of"],
])("a routes file says what is wrong with %j", (text, said) => {
  const { value, diagnostics } = compileRoutes(text);
  expect([value, diagnostics.map(({ message }) => message).join(" ")]).toEqual([
    undefined,
    expect.stringContaining(said),
  ]);
});
