import { causeOfFailure } from "@signalbox/shared/trace/cause";
import { compareRuns, isDifferent } from "@signalbox/shared/trace/comparison";
import { HopLog } from "@signalbox/shared/trace/hops";
import { readSavedRun } from "@signalbox/shared/trace/saved-run";
import { criticalPath, phasesOf } from "@signalbox/shared/trace/timing";
import { Trace } from "@signalbox/shared/trace/trace";
import { readRevision } from "@signalbox/shared/trace/why/recorded-run";
import { expect, test } from "vitest";
import { flowText } from "../testing/folder.ts";
import { testRuntime } from "../testing/runtime.ts";
import { storeFile } from "./files.ts";
import { saveRun } from "./save-run.ts";

async function project(flows, files = {}) {
  const written = Object.entries(flows).map(([name, steps]) => [`flows/${name}.yaml`, flowText(name, steps)]);
  const opened = await testRuntime({ ...Object.fromEntries(written), ...files });
  async function traced(name, input?) {
    const report = await opened.run(name, input);
    const [trace, events] = [new Trace(report.trace_id), await opened.eventsOf(report)];
    for (const event of events) trace.apply(event);
    return { report, trace, events, run: trace.runs.get(report.run_id) };
  }
  const save = (report) => saveRun(opened.runtime.store, opened.project.secrets, report);
  return { ...opened, traced, save, runs: opened.runtime.store.runs };
}

const waiting = (id, time, more = {}) => ({ id, target: "wait", with: { for: time }, ...more });
const failing = (id, more = {}) => ({ id, target: "fail", with: { message: "Ünlucky day" }, ...more });
const calling = (id, name, more = {}) => ({ id, target: "flow", with: { name }, ...more });

test("a failure is traced through an item into a sub-flow, and a sub-flow's fallback marks its caller in the list", async () => {
  const { traced, runs } = await project({
    outer: [calling("each", "inner", { for_each: { items: [1] } })],
    inner: [{ id: "fine", next: "broken" }, failing("broken")],
    calm: [calling("call", "mended")],
    mended: [failing("broken", { fallback: { value: 1 } })],
  });
  const { trace, run, events } = await traced("outer");
  expect(causeOfFailure(trace, run.root).span.name).toBe("broken");
  const log = new HopLog(trace, run.root);
  log.update(events);
  expect(log.hops.map(({ from, to }) => `${from} > ${to}`)).toEqual([
    "(outer) > each",
    "each > each[]",
    "each[] > inner/fine",
    "inner/fine > inner/broken",
    "inner/broken > each[]",
    "each[] > each",
    "each > (outer)",
  ]);
  const calm = await traced("calm");
  expect([calm.report.marks, calm.run.root.span.marks]).toEqual([["degraded"], ["degraded"]]);
  expect((await runs.list({ flow: "calm" })).items[0].marks).toEqual(["degraded"]);
});

test("time in a queue and before a retry is apart from working time, and the critical path takes the slowest arm", async () => {
  const { traced } = await project(
    {
      f: [
        { id: "fork", parallel: ["quick", "slow", "flaky"] },
        waiting("quick", "1s", { next: "meet" }),
        { id: "slow", target: "single", for_each: { items: [1, 2] }, next: "meet" },
        failing("flaky", { retry: { times: 1, delay: "2s" }, fallback: { value: 0 }, next: "meet" }),
        { id: "meet" },
      ],
    },
    { "agents/single.yaml": "{ kind: wait, with: { for: 3s }, concurrency: 1 }" },
  );
  const { run } = await traced("f");
  const spent = ({ span }) => phasesOf(span, 0).map(({ kind, from, to }) => [kind, to - from]);
  expect(spent(run.stepSpans.get("slow")[0].children[1])).toEqual([
    ["queued", 3000],
    ["working", 3000],
  ]);
  expect(spent(run.stepSpans.get("flaky")[0])).toEqual([["backoff", 2000]]);
  expect([...criticalPath(run.root)].map(({ span }) => span.name)).toEqual(["f", "meet", "slow", "fork", "slow[1]"]);
});

test("two runs are matched step by step", async () => {
  const { traced } = await project({
    f: [
      { id: "same", payload: 1, next: "pick" },
      {
        id: "pick",
        payload: "{{ input.n }}",
        branch: [{ when: { field: "payload", equal: 1 }, next: "one" }, { else: "other" }],
      },
      { id: "one", next: "last" },
      { id: "other", next: "last" },
      { id: "last", payload: "done" },
    ],
  });
  const pairs = compareRuns((await traced("f", { n: 1 })).run, (await traced("f", { n: 2 })).run);
  expect(pairs.map((pair) => [pair.left?.span.name, pair.right?.span.name, isDifferent(pair)])).toEqual([
    ["same", "same", false],
    ["pick", "pick", true],
    [undefined, "other", true],
    ["one", undefined, true],
    ["last", "last", false],
  ]);
});

test("runs are found by words, id and time, a page at a time, among more rows than one slice of a search", async () => {
  const { run, runs, runtime } = await project({ echo: [{ id: "a", payload: "Reply" }], bad: [failing("a")] });
  const oldest = await run("echo", { note: 'Say "你好" to\nÉMILE, 100%' });
  const filler = { flow: "filler", revision: "", at: 0, payload: "padding" };
  const padding = Array.from({ length: 6000 }, (_, n) =>
    runs.started("t", { ...filler, run: `${oldest.run_id}${n}` }, null),
  );
  await runtime.store.database.write(padding);
  const [failed, newest] = [await run("bad"), await run("echo", { note: "émile again" })];
  const found = async (filter) => (await runs.list(filter)).items.map(({ run_id }) => run_id);

  expect(await found({ text: '100% "你好"  Émile' })).toEqual([oldest.run_id]);
  expect(await found({ text: "ünlucky" })).toEqual([failed.run_id]);
  expect(await found({ text: "reply", status: "failed" })).toEqual([]);
  expect(await found({ text: "%_" })).toEqual([]);
  for (const text of [failed.run_id, failed.run_id.slice(-8), failed.trace_id.toUpperCase()])
    expect(await found({ text })).toEqual([failed.run_id]);
  const page = await runs.list({ text: "émile", limit: 1 });
  expect(page).toMatchObject({ items: [{ input_preview: "émile again" }], next_cursor: newest.run_id });
  expect(await found({ text: "émile", cursor: page.next_cursor })).toEqual([oldest.run_id]);
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  expect(await found({ flow: "echo", since: inHours(-1), until: inHours(1) })).toHaveLength(2);
  expect([await found({ since: inHours(1) }), await found({ until: inHours(-1) })]).toEqual([[], []]);
});

test("a saved run holds its sub-flows, large payloads and files, and no secret", async () => {
  const [secret, pasted] = ["s3cret-from-env", `sk-${"p".repeat(24)}`];
  const outer = `workflow: outer # was ${pasted}
steps:
  - { id: call, target: flow, with: { name: inner }, payload: { key: ${pasted}, given: "{{ input }}" } }
  - { id: unused, target: http, with: { url: "http://127.0.0.1:1", auth: { user: ada, password: pw1 } } }
`;
  const { run, save, runtime } = await project(
    { inner: [{ id: "a" }] },
    { "flows/outer.yaml": outer, ".env": `KEY=${secret}` },
  );
  const file = (name, text) => storeFile(runtime.store, Buffer.from(text), name);
  const [plain, tainted] = [await file("plain.txt", "hello"), await file("tainted.txt", `key ${secret}`)];
  const report = await run("outer", { long: `${"x".repeat(185)}${secret}${"y".repeat(20_000)}`, plain, tainted });
  const { text, leftOut } = await save(report);

  const saved = readSavedRun(text);
  const stored = Object.values(saved.stored).map((base64) => Buffer.from(base64, "base64").toString());
  expect([text, ...stored].join()).not.toMatch(/s3cre|sk-p|pw1/);
  expect(stored).toContain("hello");
  expect(stored.join()).toContain("x[secret KEY]y");
  expect(leftOut).toBe(1);
  expect(Object.values(saved.flows).map((flow) => readRevision(flow)?.plan.name)).toEqual(["outer", "inner"]);
});

test("a file that is no saved run, or a damaged one, is refused with the cause", async () => {
  const { run, save } = await project({ f: [{ id: "a", next: "b" }, { id: "b" }] });
  const { text } = await save(await run("f"));
  const changed = (change) => () => {
    const file = JSON.parse(text);
    change(file);
    return readSavedRun(JSON.stringify(file));
  };
  for (const other of ["", "null", "[]", text.slice(0, -20), "workflow: f"])
    expect(() => readSavedRun(other)).toThrow("not a saved run");
  expect(changed((file) => Object.assign(file, { signalbox_run: 2 }))).toThrow("Upgrade Signalbox");
  expect(changed((file) => Object.assign(file, { flows: {} }))).toThrow("The flow that ran is missing");
  expect(changed((file) => Object.assign(file, { run_id: "other" }))).toThrow("No event starts this run");
  expect(changed(({ events }) => events.push(null))).toThrow("damaged at events.6");
  expect(changed(({ events }) => Object.assign(events[1], { step: { not: "text" } }))).toThrow("events.1.step");
  expect(changed(({ events }) => Object.assign(events[1], { from: [events[1].span] }))).toThrow("before its sender");
  expect(changed(({ events }) => Object.assign(events[2].taken[0], { port: null }))).toThrow("port: must be text");
  expect(changed(({ events }) => events.push(events[1]))).toThrow("starts twice");
  expect(
    changed(({ events }) => Object.assign(events[0], { payload: JSON.parse("[".repeat(500) + "]".repeat(500)) })),
  ).toThrow("too deeply");
  expect(changed(({ events }) => events.push({ type: "from_a_later_release", at: 1 }))).not.toThrow();
});
