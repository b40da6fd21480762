import { Trace } from "@signalbox/shared/trace/trace";
import { describe, expect, test } from "vitest";
import { pruneRuns } from "../store/retention.ts";
import { flowText, writeFiles } from "../testing/folder.ts";
import { isOnPostgres } from "../testing/postgres.ts";
import { eventually } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";
import { VirtualClock } from "../testing/virtual-clock.ts";

const pause = (id, duration, rest = {}) => ({ id, target: "wait", with: { for: duration }, ...rest });
const count = async ({ store }, table) => (await store.database.query.selectFrom(table).selectAll().execute()).length;

/** Starts `f`, stops the runtime once it stands still, and lets another take over after some time. */
async function interrupted(files, { awayMs, meanwhile = () => {} }) {
  const first = await testRuntime(files, { isPaused: true });
  const started = await first.start("f");
  await eventually(() => expect(first.runtime.store.journal.isIdle && first.runtime.gateway.working === 0).toBe(true));
  await meanwhile(first);
  await first.close();
  const clock = new VirtualClock();
  clock.time = first.clock.time + awayMs;
  const second = await testRuntime(first.folder, { clock });
  return { ...second, report: await second.runtime.waitFor(started.run_id, 50_000) };
}

describe("after a restart", () => {
  test.each([
    ["a wait", [pause("a", "1h")], {}, { status: "succeeded", steps: { a: { attempts: 1 } } }],
    [
      "a retry's pause",
      [{ id: "a", target: "fail", retry: { times: 1, delay: "1h" } }],
      {},
      { status: "failed", steps: { a: { attempts: 2 } } },
    ],
    ["a wait's timeout", [pause("a", "1d", { timeout: "1h" })], {}, { error: { code: "timeout" } }],
    ["a run's timeout", [pause("a", "1d")], { limits: { timeout: "1h" } }, { error: { code: "run_timeout" } }],
    [
      "a join's timeout",
      [{ id: "s", parallel: ["a", "j"] }, pause("a", "1d", { next: "j" }), { id: "j", join: { timeout: "1h" } }],
      {},
      { error: { code: "join_timeout" } },
    ],
  ])("%s keeps its deadline", async (_, steps, rest, expected) => {
    const { report } = await interrupted({ "flows/f.yaml": flowText("f", steps, rest) }, { awayMs: 600_000 });
    expect(report).toMatchObject({ ...expected, duration_ms: 3_600_000 });
  });

  test("a run finishes on the flow, sub-flow, agent and vars that it began with", async () => {
    const version = (word) => ({
      "signalbox.yaml": `vars: { word: ${word} }`,
      "agents/say.yaml": `{ kind: code, with: { source: "return [...payload, '${word}', vars.word]" } }`,
      "flows/f.yaml": flowText("f", [
        { id: "sub", target: "flow", with: { name: "inner" }, next: "again" },
        { id: "again", target: "flow", with: { name: "inner" }, next: "end" },
        { id: "end", payload: { [word]: "{{ payload }}" } },
      ]),
      "flows/inner.yaml": flowText("inner", [
        pause("a", "1h", { next: "b" }),
        { id: "b", target: "say", payload: [word] },
      ]),
    });
    const { report, runtime } = await interrupted(version("old"), {
      awayMs: 0,
      meanwhile: ({ folder }) => writeFiles(folder, version("new")),
    });
    expect(report.output).toEqual({ old: ["old", "old", "old"] });
    expect(await count(runtime, "runs"), "the first sub-flow was taken up, not started again").toBe(3);
  });

  test("a run whose journal cannot be replayed fails with that cause", async () => {
    const damage = ({ runtime }) =>
      runtime.store.database.query.deleteFrom("revisions").where("text", "like", '{"flows"%').execute();
    const { report } = await interrupted(
      { "flows/f.yaml": flowText("f", [pause("a", "1h")]) },
      { awayMs: 0, meanwhile: damage },
    );
    expect(report).toMatchObject({
      status: "failed",
      error: { code: "internal_error", message: expect.stringContaining("could not be resumed") },
      steps: { a: { status: "cancelled" } },
    });
  });
});

describe("sub-flows", () => {
  const files = (inner, limits = {}) => ({
    "flows/f.yaml": flowText(
      "f",
      [
        { id: "call", target: "flow", with: { name: "inner" }, on_error: "rescue" },
        { id: "rescue", payload: "{{ payload.error.code }}" },
      ],
      { limits },
    ),
    "flows/inner.yaml": inner,
  });

  test("their own run_timeout can be caught", async () => {
    const { run } = await testRuntime(files(flowText("inner", [pause("a", "1h")], { limits: { timeout: "1s" } })));
    expect((await run("f")).output).toBe("run_timeout");
  });

  test("their steps count towards the caller's limit, which cannot", async () => {
    const { run } = await testRuntime(files(flowText("inner", [{ id: "a", for_each: [1, 2, 3] }]), { max_steps: 4 }));
    expect((await run("f")).error).toMatchObject({ code: "step_limit", step: "call" });
  });

  test("one that does not compile fails its step, not the start", async () => {
    const { run } = await testRuntime(files(flowText("inner", [{ id: "a", next: "nowhere" }])));
    expect((await run("f")).output).toBe("no_agent");
  });
});

test("state outlasts its run and its process", async () => {
  const first = await testRuntime({
    "flows/f.yaml": flowText("f", [
      { id: "read", target: "state", with: { key: "n" }, next: "write" },
      { id: "write", target: "state", with: { key: "n", set: "{{ payload | default: 0 | plus: 1 }}" } },
    ]),
  });
  expect((await first.run("f")).output).toBe(1);
  await first.close();
  expect((await (await testRuntime(first.folder)).run("f")).output).toBe(2);
});

test("a large payload is stored once, and pruned with the last run that used it", async () => {
  const { run, runtime, eventsOf, clock } = await testRuntime({
    "flows/f.yaml": flowText("f", [pause("a", "1s", { next: "b" }), pause("b", "1s")]),
  });
  const [shared, own] = ["shared", "own"].map((word) => ({ text: word.repeat(10_000) }));
  const old = await run("f", shared);
  await run("f", own);
  const cutOff = ++clock.time;
  const young = await run("f", shared);
  expect(JSON.stringify(await eventsOf(old)).length).toBeLessThan(4000);
  expect(await count(runtime, "payloads")).toBe(2);

  expect(await pruneRuns(runtime.store.database, cutOff)).toBe(2);
  await runtime.store.payloads.prune(Date.now());
  expect(await count(runtime, "payloads")).toBe(1);
  expect(await eventsOf(old)).toEqual([]);
  expect((await runtime.report(young.run_id)).output).toEqual(shared);
});

// `storage.max_size` limits only SQLite.
test.skipIf(isOnPostgres)("a full database refuses new runs, holds the others still, and loses nothing", async () => {
  const grow = { id: "grow", target: "code", with: { source: "return 'x'.repeat(2_000_000)" }, next: "note" };
  const files = {
    "signalbox.yaml": "storage: { max_size: 1MB }",
    "flows/f.yaml": flowText("f", [
      grow,
      { id: "note", target: "state", with: { key: "k", set: "{{ payload.size }}" } },
    ]),
  };
  const { start, run, runtime, folder, project } = await testRuntime(files, { isPaused: true });
  await expect(start("f", "y".repeat(2_000_000))).rejects.toMatchObject({ code: "storage_full", status: 507 });
  const held = await start("f");
  await eventually(() => expect(runtime.store.journal.trouble?.reason).toBe("full"));
  await expect(start("f")).rejects.toMatchObject({ code: "storage_full" });
  expect(await runtime.store.stateValues.get("k")).toBeNull();

  writeFiles(folder, { "signalbox.yaml": "" });
  await project.rescan();
  expect((await runtime.waitFor(held.run_id, 50_000)).output).toBe(2_000_000);
  expect((await run("f")).status).toBe("succeeded");
  expect(await count(runtime, "runs")).toBe(2);
});

test("two for-each steps side by side have exactly their items' spans, live and when read anew", async () => {
  const each = (id, length) => pause(id, "{{ item }}", { for_each: Array.from({ length }, (_, index) => index) });
  const { start, runtime, folder, close } = await testRuntime({
    "flows/f.yaml": flowText("f", [{ id: "s", parallel: ["ten", "five"] }, each("ten", 10), each("five", 5)]),
  });
  const report = await start("f");
  const live = new Trace(report.trace_id);
  for await (const { events } of runtime.reader.follow(report.journal_id, 0, new AbortController().signal))
    for (const event of events) live.apply(event);
  const spans = [...live.records.values()].map(({ span }) => span);
  const itemsOf = (name) =>
    spans.filter((span) => span.parent_span_id === spans.find((other) => other.name === name).span_id);
  expect([itemsOf("ten").length, itemsOf("five").length]).toEqual([10, 5]);
  expect(spans.filter(({ status, ended_at }) => status !== "succeeded" || ended_at === null)).toEqual([]);
  await close();
  expect(await (await testRuntime(folder)).spansOf(report)).toEqual(spans);
});
