import { expect, test } from "vitest";
import { compileFlow } from "../compiler/compile.ts";
import { Simulation } from "./testing/simulation.ts";

/** The target `bad` fails, and any other echoes. */
function run(steps, rest = {}, input = {}) {
  const { plan, diagnostics } = compileFlow(JSON.stringify({ workflow: "test", ...rest, steps }));
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const isBad = (call) =>
    steps.find(({ id }) => call.startsWith(`${id}@`)).target === "bad" && !call.endsWith("fallback");
  return new Simulation(plan, input)
    .finish(1, (call, { payload }) => (isBad(call) ? { error: { code: "agent_error", message: "down" } } : { payload }))
    .report();
}

const whileBelow = (bound, next, otherwise = "$end") => [
  { when: { field: "pass", lt: bound }, next },
  { else: otherwise },
];

test("an inner loop gets its rounds afresh each time it is entered", () => {
  const report = run(
    [
      { id: "outer", next: "inner" },
      { id: "inner", branch: whileBelow(3, "inner", "test") },
      { id: "test", branch: whileBelow(3, "outer") },
    ],
    { limits: { max_rounds: 2 } },
  );
  expect(report).toMatchObject({ status: "succeeded", steps: { outer: { runs: 3 }, inner: { runs: 9 } } });
});

test("an error edge that goes round ends in hop_limit, and quotes the last failure", () => {
  const { error, steps } = run([{ id: "a", target: "bad", on_error: "a" }], { limits: { max_rounds: 2 } });
  expect(error).toMatchObject({ code: "hop_limit", step: "a", message: expect.stringContaining("agent_error: down") });
  expect(steps.a.runs).toBe(3);
});

test("step_limit counts items, and nothing catches it", () => {
  const report = run(
    [{ id: "a", for_each: { items: [1, 2, 3], on_item_error: "collect" }, on_error: "rescue" }, { id: "rescue" }],
    { limits: { max_steps: 3 } },
  );
  expect(report).toMatchObject({ error: { code: "step_limit" }, steps: { rescue: { status: "pending" } } });
});

test("a join that fails names its arms' failures, and one asked for too many starts no arm", () => {
  const steps = (second) => [
    { id: "s", parallel: ["a", second] },
    { id: "a", target: "bad", next: "j" },
    { id: "b", target: "echo", next: "j" },
    { id: "j", join: 2 },
  ];
  expect(run(steps("b")).error).toMatchObject({
    code: "join_failed",
    step: "j",
    causes: [{ code: "agent_error", step: "a" }],
  });
  expect(run(steps({ when: { field: "input.x", exists: true }, next: "b" }))).toMatchObject({
    error: { code: "join_failed" },
    steps: { a: { status: "skipped" } },
  });
});

test("an edge straight from the fork is an arm, with the fork as its sender", () => {
  expect(
    run([{ id: "s", payload: 1, parallel: ["j", "a"] }, { id: "a", payload: 2, next: "j" }, { id: "j" }]).output,
  ).toEqual({ s: 1, a: 2 });
});

test("each item has its own fallback, which sees what the agent got", () => {
  const report = run([
    {
      id: "a",
      target: "bad",
      for_each: [1, 2],
      payload: "{{ item | times: 10 }}",
      fallback: { value: "{{ index }}:{{ payload }}" },
    },
  ]);
  expect(report.output).toEqual(["0:10", "1:20"]);
});

test("history that was handed on does not grow afterwards", () => {
  const report = run(
    [
      { id: "a", payload: "{{ pass }}", next: "b" },
      { id: "b", payload: "{{ history.a }}", branch: whileBelow(2, "a") },
    ],
    { output: "{{ history.b }}" },
  );
  expect(report.output).toEqual([[1], [1, 2]]);
});

test("a payload that doubles each pass ends in payload_too_large", () => {
  const report = run(
    [{ id: "a", payload: ["{{ payload }}", "{{ payload }}"], branch: whileBelow(99, "a") }],
    { limits: { max_rounds: 99 } },
    "x".repeat(100_000),
  );
  expect(report.error.code).toBe("payload_too_large");
});

test("50,000 passes that call no agent need no deep stack", () => {
  expect(run([{ id: "a", branch: whileBelow(50_000, "a") }], { limits: { max_rounds: 50_000 } }).steps.a.runs).toBe(
    50_000,
  );
});

test("invalid input names the property", () => {
  const input = {
    type: "object",
    properties: { order: { type: "object", required: ["id"], properties: { 数量: { type: "integer" } } } },
  };
  const { error } = run([{ id: "a" }], { input }, { order: { id: 1, 数量: "2" } });
  expect(error).toMatchObject({
    code: "invalid_input",
    step: null,
    message: expect.stringMatching(/^input\.order\.数量: .*integer/),
  });
});

test("a for_each stops calling once its replies are too large together", () => {
  const items = Array.from({ length: 1000 }, (_, index) => index);
  const step = { id: "a", target: "echo", for_each: { items, concurrency: 1 }, payload: "{{ input }}" };
  const { error, steps } = run([step], {}, "x".repeat(5 * 2 ** 20));
  expect(error).toMatchObject({ code: "payload_too_large", step: "a" });
  expect(steps.a.attempts).toBeLessThanOrEqual(4);
});
