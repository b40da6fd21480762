import { compileFlow } from "@signalbox/shared/compiler/compile";
import { expect, test } from "vitest";
import { flowText } from "../testing/folder.ts";
import { eventually, outside } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";

const MINUTE_MS = 60_000;

async function cached(answer, rest = {}) {
  const service = await outside(answer);
  const settings = { url: `${service.url}/{{ input.path | default: 'a' }}` };
  const step = {
    id: "get",
    target: "http",
    payload: "{{ input.payload | default: 1 }}",
    with: settings,
    cache: "1m",
    ...rest,
  };
  const harness = await testRuntime({ "flows/f.yaml": flowText("f", [step]) });
  const spanOf = async (report) => (await harness.spansOf(report)).find(({ kind }) => kind === "step");
  return { ...harness, service, spanOf };
}

test("an identical request reuses the reply until it is too old, across restarts", async () => {
  const { run, clock, spanOf, close, folder } = await cached(({ json, count }) => json(count));
  expect((await run("f", { payload: { a: 1, b: 2 } })).output).toBe(1);
  const again = await run("f", { payload: { b: 2, a: 1 } });
  expect(again).toMatchObject({ output: 1, steps: { get: { attempts: 0 } } });
  expect((await spanOf(again)).cached).toBe("fresh");
  expect((await run("f", { payload: "other" })).output).toBe(2);
  expect((await run("f", { payload: "other", path: "b" })).output).toBe(3);

  await close();
  const later = await testRuntime(folder, { clock });
  expect((await later.run("f", { payload: "other" })).output).toBe(2);
  clock.time += MINUTE_MS;
  expect((await later.run("f", { payload: "other" })).output).toBe(4);
});

test("a stale reply stands in after the last attempt, ahead of the fallback, and is marked", async () => {
  const rest = { cache: { for: "1m", stale: "1h" }, retry: 1, fallback: { value: "fallback" } };
  const { run, clock, spanOf, runtime } = await cached(
    ({ json, count }) => json("first", count === 1 ? 200 : 503),
    rest,
  );
  await run("f");
  clock.time += 2 * MINUTE_MS;
  const report = await run("f");
  expect(report).toMatchObject({ output: "first", steps: { get: { attempts: 2 } } });
  expect(await spanOf(report)).toMatchObject({
    cached: "stale",
    degraded: true,
    attempts: [{}, { error: { status: 503 } }],
  });
  clock.time += 60 * MINUTE_MS;
  expect((await run("f")).output).toBe("fallback");
  await runtime.store.cachedReplies.prune(clock.now());
  expect(await runtime.store.database.query.selectFrom("cached_replies").selectAll().execute()).toEqual([]);
});

test("identical calls in flight share one, and a failure is not kept", async () => {
  const { run, service } = await cached(({ json, count }) => json(count, count === 1 ? 500 : 200), {
    for_each: { items: [1, 2, 3], on_item_error: "collect" },
  });
  expect((await run("f")).output).toMatchObject(Array(3).fill({ error: { code: "agent_error" } }));
  expect((await run("f")).output).toEqual([2, 2, 2]);
  expect(service.requests).toHaveLength(2);
});

test("when the call that others wait for is cancelled, one of them makes it", async () => {
  const { start, runtime, service } = await cached(({ json, count }) => count > 1 && json("second"));
  const [leader, ...followers] = [await start("f"), await start("f"), await start("f")];
  await eventually(() => expect(service.requests).toHaveLength(1));
  await runtime.cancel(leader.run_id);
  for (const { run_id } of followers) expect((await runtime.waitFor(run_id, 50_000)).output).toBe("second");
  expect(service.requests).toHaveLength(2);
});

test.each([
  ["code", { source: "return 1" }],
  ["flow", { name: "f" }],
  ["human", {}],
  ["state", { key: "k" }],
  ["wait", { for: 1 }],
])("a %s step takes no cache", (target, settings) => {
  const { diagnostics } = compileFlow(flowText("f", [{ id: "a", target, with: settings, cache: "1m" }]));
  expect(diagnostics).toMatchObject([{ code: "invalid_value", message: expect.stringContaining("cannot be cached") }]);
});

test("a call that shares another's keeps its own timeout", async () => {
  const service = await outside(() => {});
  const flow = (name, timeout) =>
    flowText(name, [{ id: "get", target: "http", with: { url: service.url }, cache: "1m", timeout }]);
  const { start, runtime, clock } = await testRuntime(
    { "flows/patient.yaml": flow("patient", "1h"), "flows/hasty.yaml": flow("hasty", "500ms") },
    { isPaused: true },
  );
  await start("patient");
  await eventually(() => expect(service.requests).toHaveLength(1));
  const { run_id } = await start("hasty");
  await eventually(() => expect(clock.timers.size).toBe(2));
  expect(await runtime.waitFor(run_id, 50_000)).toMatchObject({ error: { code: "timeout" }, duration_ms: 500 });
  expect(service.requests).toHaveLength(1);
});
