import { expect, test } from "vitest";
import { Simulation, TRACE_ID } from "../../engine/testing/simulation.ts";
import { causeOfFailure } from "../cause.ts";
import { Trace } from "../trace.ts";
import { piecesOf } from "./reason.ts";
import { RecordedRun, readRevision } from "./recorded-run.ts";
import { whyStep } from "./why.ts";

/** A run of the real engine, in which the test gives the replies. */
function running(steps, input = {}, rest = {}) {
  const revision = readRevision(JSON.stringify({ workflow: "f", ...rest, steps }));
  const simulation = new Simulation(revision.plan, input);
  const pending = (wanted) => [...simulation.pending.values()].find(wanted);
  function read() {
    const trace = new Trace(TRACE_ID);
    for (const event of simulation.journal) trace.apply(event);
    return { trace, run: trace.runs.get("run") };
  }
  function reasons(step, pass = -1, readPayload = (carried) => carried?.payload ?? null) {
    const { trace, run } = read();
    return whyStep(trace, new RecordedRun(run, revision, readPayload), step, run.stepSpans.get(step)?.at(pass));
  }
  return {
    read,
    reasons,
    reply(step, outcome) {
      const { span } = pending((command) => command.step === step);
      simulation.feed({ type: "replied", at: simulation.now + 100, span, attempt: 1, ...outcome });
    },
    timeUp() {
      const { timer, at } = pending(({ type }) => type === "set_timer");
      simulation.feed({ type: "timer_fired", at, run: "run", timer });
    },
    why: (...asked) => reasons(...asked).map(({ text }) => piecesOf(text).join("`")),
  };
}

const error = { code: "agent_error", message: "No." };
const choosing = (when) => [
  { id: "pick", branch: [{ when, next: "yes" }, { else: "no" }] },
  { id: "yes" },
  { id: "no" },
];

test("a branch is explained at the step that chose, the one that ran and those that were skipped", () => {
  const run = running([
    { id: "draft", target: "writer", next: "route" },
    { id: "route", branch: [{ when: { field: "payload.confidence", lt: 0.7 }, next: "review" }, { else: "send" }] },
    { id: "review" },
    { id: "send", next: "file" },
    { id: "file" },
    { id: "stray" },
  ]);
  expect(run.why("route")).toEqual(["It waits for `draft`."]);
  run.reply("draft", { payload: { confidence: 0.55 } });
  const value = "`payload.confidence` was `0.55`, below `0.7`.";
  expect(run.why("draft")).toEqual(["The run starts here."]);
  expect(run.why("route")).toEqual(["It follows `draft`.", "It chose the branch to `review`.", value]);
  expect(run.why("review")).toEqual(["`route` chose this branch.", value]);
  expect(run.why("send")).toEqual(["It was skipped because `route` chose the branch to `review`.", value]);
  expect(run.why("file")).toEqual(["It was skipped because `send` was skipped."]);
  expect(run.why("stray")).toEqual(["No path from the start leads to it."]);
  // The value leads past the step that only handed it on.
  expect(run.reasons("send")[1].source.span.name).toBe("draft");
});

test.each([
  [{ field: "payload.n", gte: 3 }, "no", ["`payload.n` was `2`, below `3`."]],
  [{ field: "payload.n", gt: "{{ input.limit }}" }, "yes", ["`payload.n` was `2`, above `1`."]],
  [{ field: "payload.n", equal: "2" }, "no", ['`payload.n` was `2`, not `"2"`.']],
  [{ not: { field: "payload.gone", exists: true } }, "yes", ["`payload.gone` was missing."]],
  [{ field: "payload.tags", contains: "b" }, "no", ['`payload.tags` was `["a"]`, which does not contain `"b"`.']],
  [{ field: "steps.pick.tags.size", in: [1, 2] }, "yes", ["`steps.pick.tags.size` was `1`, one of `[1,2]`."]],
  [{ field: "message.payload.n", lte: 2 }, "yes", ["`message.payload.n` was `2`, not above `2`."]],
  [{ field: "payload.odd", matches: "^x" }, "no", ['`payload.odd` was `"ab"`, which does not match `"^x"`.']],
  [
    {
      all: [
        { field: "payload.n", equal: 2 },
        { field: "pass", gt: 1 },
        { field: "payload.gone", lt: 1 },
      ],
    },
    "no",
    ["`pass` was `1`, not above `1`."],
  ],
  [
    {
      any: [
        { field: "payload.n", equal: 3 },
        { field: "payload.n", not_equal: 2 },
      ],
    },
    "no",
    ["`payload.n` was `2`, not `3`.", "`payload.n` was `2`."],
  ],
])("%j leads to %s", (when, step, values) => {
  const input = { properties: { limit: { default: 1 } } };
  const run = running(choosing(when), { n: 2, tags: ["a"], odd: "a\u2068b" }, { input });
  expect(run.why(step).slice(1)).toEqual(values);
});

test("values that would have gone the other way are not offered as the reason", () => {
  const run = running(choosing({ field: "payload.n", equal: 1 }), { n: 1 });
  expect(run.why("yes", -1, () => ({ n: 2 }))).toEqual(["`pick` chose this branch."]);
});

test("each pass of a loop is explained by the values of its own time", () => {
  const run = running([
    { id: "write", target: "writer", next: "judge" },
    {
      id: "judge",
      condition: { field: "history.write.size", gt: 1 },
      branch: [{ when: { field: "steps.write", lt: 5 }, next: "write" }, { else: "$end" }],
    },
  ]);
  for (const payload of [1, 3, 9]) run.reply("write", { payload });
  expect(run.why("write", 1)).toEqual([
    "`judge` sent the loop round again, for pass 2.",
    "`steps.write` was `1`, below `5`.",
  ]);
  expect(run.why("judge", 0)).toContain("Its condition was false, so it handed its payload on.");
  expect(run.why("judge", 0)).toContain("`history.write.size` was `1`, not above `1`.");
  expect(run.why("judge", 2).slice(1)).toEqual([
    "Its condition held.",
    "`history.write.size` was `3`, above `1`.",
    "It chose the branch to `$end`.",
    "`steps.write` was `9`, not below `5`.",
  ]);
});

const racing = (join) => [
  { id: "fork", parallel: ["search_docs", "find_order", { when: { field: "input.vip", equal: true }, next: "greet" }] },
  { id: "search_docs", target: "searcher", next: "rank" },
  { id: "rank", next: "draft" },
  { id: "find_order", target: "finder", next: "draft" },
  { id: "greet", next: "draft" },
  { id: "draft", join, next: "send" },
  { id: "send" },
];

test("a join says whom it waits for, and whom it went on without, which marks the run as partial", () => {
  const run = running(racing({ timeout: "3s", partial: true }), { vip: false });
  expect(run.why("draft")).toEqual(["It waits for `rank`, `find_order`."]);
  run.reply("find_order", { payload: 1 });
  run.timeUp();
  expect(run.why("draft")).toEqual([
    "It had messages from `find_order`.",
    "It went on without `search_docs` after 3 s.",
  ]);
  expect(run.why("search_docs").at(-1)).toBe("The join `draft` no longer waited for its arm.");
  expect(run.why("rank")).toEqual(["It was skipped because `search_docs` was cancelled."]);
  expect(run.why("greet")).toEqual(["`fork` left this arm out.", "`input.vip` was `false`, not `true`."]);
  expect(run.read().run.tally.marks).toEqual(["partial"]);
});

test("a join that wants any one arm is whole without the others", () => {
  const run = running(racing("any"));
  run.reply("find_order", { payload: 1 });
  expect(run.read().run.tally).toMatchObject({ status: "succeeded", marks: undefined });
});

test("a failure is traced through a join to the arm where it began", () => {
  const run = running(racing({ timeout: "3s" }));
  run.reply("search_docs", { error });
  const { trace, run: traced } = run.read();
  expect(causeOfFailure(trace, traced.root).span.name).toBe("search_docs");
  expect(run.why("draft").slice(-2)).toEqual(["It failed with `join_failed`.", "The failure began at `search_docs`."]);
  expect(run.why("rank")).toEqual(["It was skipped because `search_docs` failed."]);
  expect(run.why("send")).toEqual(["It never started.", "The run ended when `draft` failed."]);
});

test("error edges, fallbacks, the cache and collected errors are all told", () => {
  const run = running([
    { id: "first", target: "a", on_error: "second" },
    { id: "second", target: "a", fallback: { value: [1, 2] }, next: "each" },
    { id: "each", target: "a", for_each: { items: "{{ payload }}", on_item_error: "collect" }, next: "old" },
    { id: "old", target: "a", on_error: "unused" },
    { id: "unused" },
  ]);
  for (const step of ["first", "second", "each"]) run.reply(step, { error });
  run.reply("each", { payload: 2, cached: "fresh" });
  run.reply("old", { payload: 3, cached: "stale", cause: error });
  expect(run.why("first").slice(1)).toEqual(["It failed with `agent_error`.", "Its error edge led to `second`."]);
  expect(run.why("second")).toEqual([
    "`first` failed, and its error edge leads here.",
    "Its agent gave no reply, so its fallback stood in.",
  ]);
  expect(run.why("each").slice(1)).toEqual([
    "1 of its 2 items failed, and the error stands in the output.",
    "It rests on a cached result, at `each[1]`.",
  ]);
  expect(run.why("old").at(-1)).toBe("Its agent failed, so an old reply from the cache stood in.");
  expect(run.why("unused")).toEqual(["It was skipped because `old` did not fail."]);
  expect(run.read().run.root.span.marks).toEqual(["degraded", "partial", "cached"]);
});

test("a drilled run's span has the same marks as its report", () => {
  const { plan } = readRevision(JSON.stringify({ workflow: "f", steps: [{ id: "a" }] }));
  const [started, ...rest] = new Simulation(plan, {}).journal;
  const trace = new Trace(TRACE_ID);
  for (const event of [{ ...started, debug: { drills: [{ step: "a", fail: true }] } }, ...rest]) trace.apply(event);
  expect(trace.runs.get("run").root.span.marks).toEqual(["drilled"]);
});
