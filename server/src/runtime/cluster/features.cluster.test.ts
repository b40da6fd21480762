import OpenAI from "openai";
import { expect, test } from "vitest";
import { delta, ending, modelAt, rawModel } from "../../models/testing/model-server.ts";
import { cluster, desk, listenTo } from "../../testing/cluster.ts";
import { flowText, tempFolder } from "../../testing/folder.ts";
import { eventually, outside, TOKEN } from "../../testing/process.ts";
import { dial } from "../../testing/remote.ts";

const flows = (all) =>
  Object.fromEntries(
    Object.entries(all).map(([name, flow]) => [
      `flows/${name}.yaml`,
      Array.isArray(flow) ? flowText(name, flow) : flowText(name, flow.steps, flow),
    ]),
  );

const CAPABLE = `export default {
  consumes: ["ask"],
  async handle({ payload }, { span, log, callTool, request, reply, timeLeft }) {
    if (payload.inner) return { inner: process.pid };
    const spanned = await span("outer", (inner) => (inner.log("in a span"), new Date(0)));
    const failure = await callTool("broken", {}).catch((thrown) => thrown.message);
    return reply({
      metadata: { seen: true },
      payload: {
        pid: process.pid,
        isDate: spanned instanceof Date,
        failure,
        tool: await callTool("double", { n: 4 }),
        agent: await callTool("agent:capable", { inner: true }),
        asked: await request("ask", { inner: true }),
        hasTime: timeLeft() > 1000 && timeLeft() <= 300000,
        size: payload.text.length,
      },
    });
  },
};`;
const tool = (body, more = "") =>
  `export default { description: "A tool.", parameters: { type: "object" }, ${more} run: ${body} };`;

test("a worker with no flows of its own makes every kind of call (short)", async () => {
  const code = {
    "agents/capable.ts": CAPABLE,
    "tools/double.ts": tool("({ n }) => 2 * n"),
    "tools/broken.ts": tool('() => { throw new Error("It broke."); }'),
  };
  const site = await outside(({ headers, response }) =>
    response.writeHead(200, { "content-type": "image/png" }).end(Buffer.from([0, 255, headers["x-key"].length])),
  );
  const { server, worker } = cluster({
    ...code,
    ".env": "KEY=a-secret-value",
    "agents/shout.yaml": "kind: code\nwith: { source: 'return steps.first.word + input.tail' }",
    "routes/r.yaml": "routes: [{ id: r, from: '*', topic: ask, to: capable }]",
    ...flows({
      f: {
        steps: [
          { id: "first", payload: { word: "信号\0" }, next: "shout" },
          { id: "shout", target: "shout", next: "file" },
          {
            id: "file",
            target: "http",
            with: { url: site.url, headers: { "x-key": "{{ secrets.KEY }}" } },
            next: "all",
          },
          { id: "all", target: "capable", payload: { text: "{{ input.text }}" } },
        ],
        output: { shout: "{{ steps.shout }}", file: "{{ steps.file }}", all: "{{ steps.all }}" },
      },
    }),
  });
  const one = await server();
  // One slot, so a call that waited for another inside its slot would never end.
  const { pid } = await worker(["--max-concurrency", "1"], tempFolder({ ...code, ".env": "KEY=a-secret-value" }));
  const text = "😀汉a".repeat(200_000);
  const report = await one.start("f", { tail: "!", text }, true);
  expect(report.error).toBeNull();
  expect(report.output).toMatchObject({
    shout: "信号\0!",
    all: {
      pid,
      isDate: true,
      failure: "It broke.",
      tool: 8,
      agent: { inner: pid },
      asked: { inner: pid },
      hasTime: true,
    },
  });
  expect(report.output.all.size).toBe(text.length);
  const file = await fetch(`${one.local}/api/v1/payloads/${report.output.file.$file}`, {
    headers: { authorization: "Bearer test-token" },
  });
  expect([...new Uint8Array(await file.arrayBuffer())]).toEqual([0, 255, 14]);
  const { spans } = (await one.api("GET", `/traces/${report.trace_id}`)).body;
  expect(JSON.stringify(spans.find(({ name }) => name === "outer"))).toContain("in a span");
});

test("another server shows a run's tokens, and cancels, approves and steps it (short)", async () => {
  const model = await rawModel((call) => call.write(delta({ content: "Hel" })));
  const work = await desk(() => {});
  const { server, worker } = cluster({
    "signalbox.yaml": JSON.stringify({ models: { m: modelAt(model) } }),
    "agents/slow.ts": work.agent(),
    ...flows({
      talk: [
        { id: "ask", target: "llm", with: { model: "m", prompt: "Hi" }, next: "review" },
        { id: "review", target: "human" },
      ],
      slow: [{ id: "a", target: "slow" }],
      chain: [{ id: "a", target: "slow", next: "b" }, { id: "b" }],
    }),
  });
  const [one, two] = await Promise.all([server(), server(), worker()]);

  const talk = await one.start("talk");
  const events = await listenTo(two, `/runs/${talk.run_id}/events`);
  const written = () => events.flatMap(({ event, data }) => (event === "tokens" ? data.text : [])).join("");
  await eventually(() => expect(written()).toBe("Hel"));
  await model.calls[0].write(delta({ content: "lo" }));
  await eventually(() => expect(written()).toBe("Hello"));
  await model.calls[0].end(ending());
  await two.reaches(talk, "waiting");
  const [approval] = (await two.api("GET", "/approvals")).body.items;
  await two.api("POST", `/approvals/${approval.id}`, { approve: true });
  expect(await two.reaches(talk, "succeeded")).toMatchObject({
    output: { text: "Hello" },
    usage: { output_tokens: 5 },
  });

  const slow = await one.start("slow");
  const call = await work.nth(1);
  await two.api("POST", `/runs/${slow.run_id}/cancel`, {});
  await two.reaches(slow, "cancelled");
  await eventually(() => expect(call.isOpen).toBe(false));

  // With a call in flight, the run stays in its first server's memory.
  const held = await one.mutate("debug.start", { flow: "chain", input: 1, breakpoints: [] });
  const inFlight = await work.nth(2);
  await two.mutate("debug.control", { run: held.run_id, command: "breakpoints", breakpoints: [{ step: "b" }] });
  inFlight.reply(1);
  await two.reaches(held, "waiting");
  await two.mutate("debug.control", { run: held.run_id, command: "continue" });
  await two.reaches(held, "succeeded");
});

test("an OpenAI client gets a worker's tokens and stops its call by leaving, and drills reach that worker", async () => {
  const model = await rawModel((call) => (call.count === 1 ? call.write(delta({ content: "Hel" })) : call.say("Hi")));
  const { server, worker } = cluster({
    "signalbox.yaml": JSON.stringify({ models: { m: modelAt(model) }, cluster: { stand_in: false } }),
    ...flows({ talk: { stream: "ask", steps: [{ id: "ask", target: "llm", with: { prompt: "Hi" }, retry: 1 }] } }),
  });
  const [one] = await Promise.all([server(), worker()]);
  await one.api("POST", "/flows/talk/publish", {});
  const { chat } = new OpenAI({ baseURL: `${one.local}/v1`, apiKey: TOKEN });
  const messages = [{ role: "user", content: "Hi" }];
  for await (const { choices } of await chat.completions.create({ model: "talk", messages, stream: true }))
    if (choices[0].delta.content === "Hel") break;
  await model.calls[0].closed;
  await one.reaches((await one.api("GET", "/runs")).body.items[0], "cancelled");

  const drills = [
    { step: "ask", attempt: 1, fail: true },
    { step: "ask", attempt: 2, twice: true },
  ];
  expect(await one.reaches(await one.mutate("debug.start", { flow: "talk", drills }), "succeeded")).toMatchObject({
    output: { text: "Hi" },
    marks: ["drilled"],
    steps: { ask: { runs: 1, attempts: 2 } },
  });
  expect(model.calls).toHaveLength(2);
});

test("concurrency, rate and priority hold across servers (short)", async () => {
  const [single, paced] = [await desk(() => {}), await desk()];
  const { server, worker } = cluster({
    "signalbox.yaml": "gateway: { ageing: 1h }",
    "agents/single.ts": single.agent("concurrency: 1,"),
    "agents/paced.ts": paced.agent('rate: "3/h",'),
    ...flows({ single: [{ id: "a", target: "single" }], paced: [{ id: "a", target: "paced" }] }),
  });
  const [one, two] = await Promise.all([server(), server(), worker()]);
  const start = (at, input, priority) => at.api("POST", "/flows/single/runs", { input, priority });
  await start(one, "first", 5);
  await single.nth(1);
  for (const [at, priority] of [
    [one, 2],
    [two, 3],
    [one, 8],
    [two, 9],
    [two, 1],
  ])
    await start(at, priority, priority);
  await Promise.all([one, two, one, two, one, two].map((at) => at.start("paced")));
  await paced.nth(3);
  for (let count = 1; count <= 6; count++) {
    const call = await single.nth(count);
    expect(single.open()).toEqual([call]);
    call.reply(null);
  }
  expect(single.calls.map(({ payload }) => payload)).toEqual(["first", 9, 8, 3, 2, 1]);
  expect(paced.calls).toHaveLength(3);
});

test("calls wait for a worker by priority, and a pool keeps its agents to its own workers", async () => {
  const work = await desk((call) => call.payload !== "first" && call.reply(null));
  const { server, worker } = cluster({
    "signalbox.yaml": "gateway: { ageing: 1h }",
    "agents/light.ts": work.agent(),
    "agents/heavy.ts": work.agent('pool: "gpu",'),
    ...flows({
      light: [{ id: "a", target: "light" }],
      heavy: [{ id: "a", target: "heavy" }],
      hasty: [{ id: "a", target: "heavy", timeout: "200ms" }],
    }),
  });
  const one = await server();
  await one.start("light", "alone", true);
  expect(work.calls.splice(0)).toMatchObject([{ pid: one.pid }]);
  expect((await one.start("hasty", {}, true)).error.code).toBe("timeout");

  const usual = await worker(["--max-concurrency", "1"]);
  const heavy = await one.start("heavy", "heavy");
  await one.start("light", "first");
  const first = await work.nth(1);
  for (const priority of [2, 9, 5]) await one.api("POST", "/flows/light/runs", { input: priority, priority });
  const gpu = await worker(["--pool", "gpu"]);
  await one.reaches(heavy, "succeeded");
  first.reply(null);
  await work.nth(5);
  expect(work.calls.map(({ payload, pid }) => [payload, pid])).toEqual([
    ["first", usual.pid],
    ["heavy", gpu.pid],
    ...[9, 5, 2].map((priority) => [priority, usual.pid]),
  ]);
  const { members } = (await one.api("GET", "/health")).body;
  expect(members).toMatchObject([
    { role: "server", is_this: true },
    { role: "worker", pool: "default", max_concurrency: 1 },
    { role: "worker", pool: "gpu", max_concurrency: 20, in_flight: 0 },
  ]);
});

test("calls that come back from a wait keep to max_concurrency", async () => {
  const { server, worker } = cluster({
    "agents/heavy.ts": `let working = 0;
      export default { async handle(_, { callTool }) {
        await callTool("agent:quick", {});
        const seen = ++working;
        await new Promise((resolve) => setTimeout(resolve, 100));
        working--;
        return seen;
      } };`,
    "agents/quick.yaml": "kind: wait\nwith: { for: 500ms }",
    ...flows({ f: [{ id: "a", target: "heavy", for_each: "{{ input }}" }] }),
  });
  const one = await server();
  await worker(["--max-concurrency", "1"]);
  expect((await one.start("f", [1, 2, 3, 4], true)).output).toEqual([1, 1, 1, 1]);
});

test("a budget holds for model calls in several workers", async () => {
  const model = await rawModel((call) => call.end(delta({ content: "Yes" }) + ending("stop", [400, 100])));
  const { server, worker } = cluster({
    "signalbox.yaml": JSON.stringify({ models: { m: modelAt(model) } }),
    ...flows({
      f: {
        limits: { budget: { tokens: 1200 } },
        steps: [
          {
            id: "a",
            target: "llm",
            for_each: { items: "{{ input }}", concurrency: 2 },
            with: { prompt: "Hi", max_tokens: 500 },
          },
        ],
      },
    }),
  });
  const [one] = await Promise.all([server(), worker(["--max-concurrency", "1"]), worker(["--max-concurrency", "1"])]);
  expect((await one.start("f", [1, 2, 3, 4, 5, 6], true)).error.code).toBe("budget_exceeded");
  // Two calls use 1,000 tokens, and a third may have only what is left.
  expect(model.calls.length).toBeLessThanOrEqual(3);
  expect(model.calls[2]?.body.max_tokens ?? 0).toBeLessThan(200);
});

test("a remote agent and its tool, connected to one server, serve the whole cluster", async () => {
  const { server, worker } = cluster({
    "routes/r.yaml": "routes: [{ id: r, from: '*', topic: ask, to: a }]",
    ...flows({ f: [{ id: "s", target: "a" }], t: [{ id: "s", target: "tool", with: { name: "t" } }] }),
  });
  const [one, two] = await Promise.all([server(), server(), worker()]);
  const { key } = (await one.api("POST", "/keys", { name: "team", agents: ["a"], tools: ["t"] })).body;
  const remote = await dial(two.local, key);
  remote.send({
    type: "hello",
    protocol: 1,
    agents: [{ name: "a", concurrency: 1, consumes: ["ask"] }],
    tools: [{ name: "t", description: "A tool.", parameters: { type: "object" } }],
  });
  await remote.next();
  await eventually(async () => expect((await one.api("GET", "/agents")).body.items).toMatchObject([{ online: true }]));

  const runs = await Promise.all([one.start("f", 1), two.start("f", 2)]);
  const first = await remote.next();
  // The tool has slots of its own. While it goes there and back, the agent's second call must not come.
  const tooled = await one.start("t", { n: 1 });
  const invoked = await remote.next();
  expect(invoked).toMatchObject({ type: "invoke", arguments: { n: 1 } });
  remote.answer(invoked, "from the tool");
  expect((await one.reaches(tooled, "succeeded")).output).toBe("from the tool");
  expect(remote.seen.filter(({ type }) => type === "deliver")).toHaveLength(1);
  remote.answer(first, first.message.payload * 10);
  const second = await remote.next();
  remote.answer(second, second.message.payload * 10);
  expect(await Promise.all(runs.map((run) => one.reaches(run, "succeeded")))).toMatchObject([
    { output: 10 },
    { output: 20 },
  ]);

  const heard = await listenTo(two, "/messages/stream?topic=ask");
  const replied = one.api("POST", "/messages", { topic: "ask", payload: "Who?", wait: true });
  remote.answer(await remote.next(), "Me.");
  expect((await replied).body.payload).toBe("Me.");
  await eventually(() => expect(JSON.stringify(heard)).toContain("Who?"));
  remote.socket.close();
  await eventually(async () => expect((await one.api("GET", "/agents")).body.items).toMatchObject([{ online: false }]));
});

test("two servers deliver a backlog once, and fire each tick of a schedule once", async () => {
  const [work, ticks] = [await desk(), await desk()];
  const { server, worker } = cluster({
    "agents/a.ts": work.agent('concurrency: 3, consumes: ["job"],'),
    "agents/tick.ts": ticks.agent(),
    "routes/r.yaml": "routes: [{ id: r, from: '*', topic: job, to: a }]",
    ...flows({ f: { triggers: [{ cron: "* * * * * *" }], steps: [{ id: "s", target: "tick" }] } }),
  });
  const [one, two] = await Promise.all([server(), server(), worker()]);
  await one.api("POST", "/flows/f/publish", {});
  const jobs = Array.from({ length: 120 }, (_, index) => index);
  await Promise.all(
    jobs.map((payload) => (payload % 2 ? one : two).api("POST", "/messages", { topic: "job", payload })),
  );
  await Promise.all([work.nth(jobs.length), ticks.nth(4)]);
  expect(work.calls.map(({ payload }) => payload).sort((left, right) => left - right)).toEqual(jobs);
  const fired = (await two.api("GET", "/runs?flow=f")).body.items.map(({ trigger }) => JSON.stringify(trigger));
  expect(new Set(fired).size).toBe(fired.length);
});
