import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { counted, debugging } from "../../testing/debugging.ts";
import { flowText } from "../../testing/folder.ts";
import { eventually } from "../../testing/process.ts";
import { VirtualClock } from "../../testing/virtual-clock.ts";

const CHAIN = [counted("a", { next: "b" }), { id: "b", next: "c" }, counted("c")];

async function stoppedAt(steps, breakpoints, options = {}) {
  const harness = await debugging(steps, options);
  const report = await harness.settled(harness.debug.start({ flow: "f", input: "", breakpoints }));
  return { ...harness, ...controls(harness, report), report };
}

function controls({ debug, settled, traceOf }, report) {
  return {
    give: (command, rest = {}) => debug.control({ run: report.run_id, command, ...rest }).then(() => settled(report)),
    holds: async () =>
      [...(await traceOf(report)).runs.values()].flatMap(({ tally }) => [...(tally.holds?.values() ?? [])]),
  };
}

test("a breakpoint holds a step, whose payload can be edited, and each step goes one further", async () => {
  const { report, holds, give, called } = await stoppedAt(CHAIN, [{ step: "b" }]);
  expect(report).toMatchObject({ status: "waiting", steps: { a: { status: "succeeded" }, b: { status: "pending" } } });
  const [hold] = await holds();
  expect(hold).toMatchObject({ step: "b", payload: "a", reason: "breakpoint" });
  await give("edit", { span: hold.span, payload: "edited " });
  expect((await give("step")).status).toBe("waiting");
  expect(await holds()).toMatchObject([{ step: "c", payload: "edited ", reason: "pause" }]);
  expect(called()).toEqual(["a"]);
  await expect(give("edit", { span: hold.span, payload: 1 })).rejects.toThrow("no longer held");
  expect(await give("continue")).toMatchObject({ status: "succeeded", output: "edited c" });
  await expect(give("pause")).rejects.toThrow("has ended");
});

test("a condition picks the pass, and breakpoints can be changed while the run stands", async () => {
  const loop = [counted("a", { branch: [{ when: { field: "pass", lt: 5 }, next: "a" }, { else: "$end" }] })];
  const { holds, give, debug } = await stoppedAt(loop, [{ step: "a", when: { field: "payload.size", gte: 2 } }]);
  expect(await holds()).toMatchObject([{ pass: [3], payload: "aa" }]);
  await give("continue");
  expect(await holds()).toMatchObject([{ pass: [4] }]);
  await give("breakpoints", { breakpoints: [] });
  expect((await give("continue")).output).toBe("aaaaa");
  const wrong = [{ step: "a", when: { field: "size", gt: 1 } }];
  await expect(debug.start({ flow: "f", breakpoints: wrong })).rejects.toThrow("starts with a variable");
});

test("a pause stops every clock of the run, and outlasts a restart", async () => {
  const steps = [
    { id: "fork", parallel: ["a", "nap"] },
    counted("a", { next: "join" }),
    { id: "nap", target: "wait", with: { for: "10s" }, next: "join" },
    { id: "join", join: { timeout: "20s" } },
  ];
  const first = await stoppedAt(steps, [{ step: "a" }], { rest: { limits: { timeout: "30s" } } });
  expect(first.clock.timers.size).toBe(0);
  await first.close();

  const clock = new VirtualClock();
  clock.time = first.clock.time + 86_400_000;
  const second = await debugging(first.folder, { clock });
  await eventually(() => expect(second.runtime.runs.size).toBe(1));
  expect((await second.runtime.report(first.report.run_id)).status).toBe("waiting");
  const report = await controls(second, first.report).give("continue");
  expect(report).toMatchObject({ status: "succeeded", duration_ms: 10_000 });
});

test("a step goes into a sub-flow, and a paused run that has left memory still takes commands", async () => {
  const files = { "flows/inner.yaml": flowText("inner", [counted("x", { next: "y" }), counted("y")]) };
  const steps = [{ id: "call", target: "flow", with: { name: "inner" }, next: "c" }, counted("c")];
  const { give, holds, runtime } = await stoppedAt(steps, [{ step: "call" }], { files, sleeps: true });
  const stops = [];
  for (let count = 0; count < 3; count++) {
    await eventually(() => expect(runtime.runs.size).toBe(0));
    await give("step");
    stops.push(...(await holds()).map(({ step }) => step));
  }
  expect(stops).toEqual(["x", "y", "c"]);
  expect((await give("continue")).output).toBe("xyc");
});

test("a cancellation ends the holds", async () => {
  const { runtime, report, holds } = await stoppedAt(CHAIN, [{ step: "c" }]);
  expect((await runtime.cancel(report.run_id)).status).toBe("cancelled");
  expect(await holds()).toEqual([]);
});

test("a caller's run can be neither paused nor pinned", async () => {
  const { debug, start, run, settled, called, folder, traceOf } = await debugging([
    counted("a", { next: "nap" }),
    { id: "nap", target: "human", condition: { field: "payload", equal: "ask-a" } },
  ]);
  const text = readFileSync(join(folder, "flows/f.yaml"), "utf8");
  const pinned = await settled(debug.start({ flow: "f", input: "", pins: { a: "pinned" } }));
  expect([pinned.output, called()]).toEqual(["pinned", []]);
  expect((await traceOf(pinned)).runs.get(pinned.run_id).stepSpans.get("a")[0].span.supplied).toBe("pinned");
  expect((await run("f", "")).output).toBe("a");
  expect(readFileSync(join(folder, "flows/f.yaml"), "utf8")).toBe(text);
  const { run_id } = await start("f", "ask-");
  await expect(debug.control({ run: run_id, command: "pause" })).rejects.toThrow("started from the designer");
});
