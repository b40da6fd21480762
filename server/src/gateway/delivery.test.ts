import { describe, expect, test } from "vitest";
import { flowText, writeFiles } from "../testing/folder.ts";
import { isOnPostgres } from "../testing/postgres.ts";
import { eventually, outside } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";

const oneStep = (step, rest?) => ({ "flows/f.yaml": flowText("f", [{ id: "a", ...step }], rest) });
const attemptsOf = (spans) => spans.flatMap(({ attempts }) => attempts);
const mostAtOnce = (attempts) =>
  Math.max(
    ...attempts.map(
      ({ started_at: at }) => attempts.filter((other) => other.started_at <= at && at < other.ended_at).length,
    ),
  );

describe("retries", () => {
  test("back off, and keep the message's id, which differs for the fallback", async () => {
    const server = await outside(({ json, count }) => json({ count }, count <= 3 ? 503 : 200));
    const call = { target: "http", with: { url: server.url } };
    const { run, spansOf } = await testRuntime(
      oneStep({ ...call, retry: { times: 2, delay: "1s", backoff: 3 }, fallback: call }),
    );
    const report = await run("f");
    expect(report).toMatchObject({ output: { count: 4 }, steps: { a: { attempts: 3 } } });
    const [, step] = await spansOf(report);
    expect(step.degraded).toBe(true);
    expect(step.attempts.map(({ started_at }) => started_at - step.started_at)).toEqual([0, 1000, 4000]);
    const keys = server.requests.map(({ headers }) => headers["idempotency-key"]);
    expect(keys).toEqual([keys[0], keys[0], keys[0], expect.not.stringMatching(keys[0])]);
  });

  test("are not spent on a 404, whose status reaches the error edge", async () => {
    const server = await outside(({ json }) => json({}, 404));
    const { run } = await testRuntime({
      "flows/f.yaml": flowText("f", [
        { id: "a", target: "http", with: { url: server.url }, retry: 3, on_error: "b" },
        { id: "b" },
      ]),
    });
    expect(await run("f")).toMatchObject({
      output: { error: { code: "agent_error", status: 404, step: "a" } },
      steps: { a: { attempts: 1 } },
    });
  });
});

describe("limits hold across runs", () => {
  const items = (count) => ({ items: Array.from({ length: count }, (_, index) => index), concurrency: count });

  test("an agent's concurrency, and time held back is no part of the timeout", async () => {
    const { run, spansOf } = await testRuntime({
      "agents/slow.yaml": "{ kind: wait, concurrency: 3, with: { for: 1s } }",
      ...oneStep({ target: "slow", timeout: "2s", for_each: items(50) }),
    });
    const reports = await Promise.all([run("f"), run("f"), run("f")]);
    expect(reports.map(({ status }) => status)).toEqual(["succeeded", "succeeded", "succeeded"]);
    expect(mostAtOnce(attemptsOf((await Promise.all(reports.map(spansOf))).flat()))).toBe(3);
  });

  // A cluster counts a rate by PostgreSQL's clock, which a test cannot move.
  test.skipIf(isOnPostgres)("a limiter's rate, across the agents that name it", async () => {
    const agent = "{ kind: wait, limiter: shared, with: { for: 0 } }";
    const steps = [
      { id: "s", parallel: ["a", "b"] },
      { id: "a", target: "one", for_each: items(5) },
      { id: "b", target: "two", for_each: items(5) },
    ];
    const { run, spansOf } = await testRuntime({
      "signalbox.yaml": "limiters: { shared: { rate: 4/m } }",
      "agents/one.yaml": agent,
      "agents/two.yaml": agent,
      "flows/f.yaml": flowText("f", steps),
    });
    const spans = await spansOf(await run("f"));
    expect(
      attemptsOf(spans)
        .map(({ started_at }) => (started_at - spans[0].started_at) / 60_000)
        .sort(),
    ).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 2, 2]);
  });

  test("a flow that calls itself through an agent with one slot does not wait for itself", async () => {
    const steps = [
      { id: "check", branch: [{ when: { field: "payload", gt: 0 }, next: "again" }, { else: "$end" }] },
      { id: "again", target: "self", payload: "{{ payload | minus: 1 }}" },
    ];
    const { run } = await testRuntime({
      "agents/self.yaml": "{ kind: flow, concurrency: 1, with: { name: f } }",
      "flows/f.yaml": flowText("f", steps),
    });
    expect((await run("f", 3)).output).toBe(0);
  });

  test('"*" takes the least busy agent, and then the first by name', async () => {
    const agents = Object.fromEntries(
      ["b", "a"].map((name) => [name, { kind: "wait", actions: ["go"], with: { for: "1s" } }]),
    );
    const { run, spansOf } = await testRuntime(oneStep({ target: "*", action: "go", for_each: items(3) }, { agents }));
    expect(attemptsOf(await spansOf(await run("f"))).map(({ agent }) => agent)).toEqual(["a", "b", "a"]);
  });
});

describe("an agent in code", () => {
  test("gets a copy of the message and a context, and is reloaded with the files that it imports", async () => {
    const agent = `import { word } from "../lib/word.ts";
      export default { actions: ["greet"], async handle(message: { payload: { list: string[] } }, context) {
        message.payload.list.push(word);
        context.log("attempt %d", context.attempt);
        return context.span("inner", async (inner) => { inner.log(context.settings.note); return message.payload.list; });
      } };`;
    const files = {
      "agents/greeter.ts": agent,
      "lib/word.ts": 'export const word = "hello";',
      ...oneStep(
        { target: "*", action: "greet", with: { note: "{{ input.list.size }}" } },
        { output: ["{{ input.list }}", "{{ steps.a }}"] },
      ),
    };
    const { run, spansOf, folder, project } = await testRuntime(files);
    const report = await run("f", { list: [] });
    expect(report.output).toEqual([[], ["hello"]]);
    expect(await spansOf(report)).toMatchObject([
      {},
      { logs: [{ text: "attempt 1" }] },
      { kind: "work", name: "inner", status: "succeeded", logs: [{ text: "0" }] },
    ]);

    writeFiles(folder, { "lib/word.ts": 'export const word = "bonjour";' });
    await project.rescan();
    expect((await run("f", { list: [] })).output[1]).toEqual(["bonjour"]);

    writeFiles(folder, { "agents/greeter.ts": "export default {\n handle( }" });
    await project.rescan();
    expect(project.agents.problems).toMatchObject([{ file: "agents/greeter.ts", line: 2 }]);
    expect((await run("f", { list: [] })).output[1], "the last good version stands").toEqual(["bonjour"]);
  });

  test.each([
    ["throws", "handle() { throw new Error('boom'); }", "agent_error", "boom"],
    ["returns a cycle", "handle() { const a = {}; a.a = a; return a; }", "invalid_output", "not JSON"],
    ["returns too much", "handle: () => 'x'.repeat(17 * 2 ** 20)", "payload_too_large", "16 MiB"],
    ["has no handle", "", "no_agent", "handle(message, context)"],
  ])("that %s fails its step with the cause", async (_, body, code, says) => {
    const { run } = await testRuntime({
      "agents/odd.ts": `export default { ${body} };`,
      ...oneStep({ target: "odd" }),
    });
    expect((await run("f")).error).toEqual({ code, step: "a", message: expect.stringContaining(says) });
  });
});

describe("secrets", () => {
  const KEY = "s3cr3t/välue+1";

  test("reach the server, and neither the journal nor the report, however they are echoed", async () => {
    const server = await outside(({ json, url, headers, count }) =>
      json(
        { url, basic: headers.authorization, key: KEY, [KEY]: Buffer.from(`x${KEY}y`).toString("base64url") },
        count === 1 ? 500 : 200,
      ),
    );
    const settings = {
      url: "{{ vars.base }}/{{ secrets.KEY }}",
      query: { key: "{{ secrets.KEY }}" },
      auth: { user: "me", password: "{{ secrets.KEY }}" },
    };
    const { run, eventsOf } = await testRuntime({
      ".env": `\uFEFFKEY="${KEY}"\r\n`,
      "signalbox.yaml": `vars: { base: "${server.url}" }`,
      ...oneStep({ target: "http", with: settings, retry: 1 }),
    });
    const report = await run("f");
    expect(server.requests[1].url).toBe(`/${encodeURIComponent(KEY)}?key=${encodeURIComponent(KEY)}`);
    expect(report.output).toMatchObject({
      url: "/[secret KEY]?key=[secret KEY]",
      key: "[secret KEY]",
      basic: expect.stringContaining("[secret KEY]"),
      "[secret KEY]": expect.stringContaining("[secret KEY]"),
    });
    expect(JSON.stringify(await eventsOf(report))).not.toMatch(/s3cr3t/);
    expect(process.env.KEY).toBeUndefined();
  });

  test("go only to the hosts that they are bound to", async () => {
    const server = await outside(({ json }) => json({}));
    const { run } = await testRuntime({
      ".env": `KEY=${KEY}`,
      "signalbox.yaml": "secrets: { KEY: { hosts: [api.example.com] } }",
      ...oneStep({ target: "http", with: { url: server.url, headers: { key: "{{ secrets.KEY }}" } } }),
    });
    expect((await run("f")).error.message).toContain("KEY");
    expect(server.requests).toEqual([]);
  });
});

test("a private host that a message brings is refused until the settings allow it", async () => {
  const server = await outside(({ json }) => json("reached"));
  const { run, folder, project } = await testRuntime(oneStep({ target: "http", with: { url: "{{ input.url }}" } }));
  expect((await run("f", { url: server.url })).error.message).toContain("network.allow");
  expect(server.requests).toEqual([]);
  writeFiles(folder, { "signalbox.yaml": "network: { allow: [127.0.0.1] }" });
  await project.rescan();
  expect((await run("f", { url: server.url })).output).toBe("reached");
});

test("cancelling a run closes its call inside a sub-flow, ends a retry's pause, and starts nothing new", async () => {
  const server = await outside(() => {});
  const steps = [
    { id: "s", parallel: ["sub", "flaky"] },
    { id: "sub", target: "flow", with: { name: "inner" }, next: "after" },
    { id: "flaky", target: "fail", retry: { times: 5, delay: "1h" } },
    { id: "after" },
  ];
  const { start, runtime, spansOf, clock } = await testRuntime(
    {
      "flows/f.yaml": flowText("f", steps),
      "flows/inner.yaml": flowText("inner", [{ id: "call", target: "http", with: { url: server.url } }]),
    },
    { isPaused: true },
  );
  const { run_id } = await start("f");
  await eventually(() => expect(server.requests).toHaveLength(1));
  const report = await runtime.cancel(run_id);
  expect(report).toMatchObject({
    status: "cancelled",
    steps: { sub: { status: "cancelled" }, flaky: { status: "cancelled", attempts: 1 }, after: { runs: 0 } },
  });
  await eventually(() => expect(server.requests[0].isClosed).toBe(true));
  expect((await spansOf(report)).filter(({ ended_at }) => ended_at === null)).toEqual([]);
  expect((await runtime.store.runs.list({})).items.map(({ status }) => status)).toEqual(["cancelled", "cancelled"]);
  expect(clock.timers.size).toBe(0);
});
