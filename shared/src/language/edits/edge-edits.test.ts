import { describe, expect, test } from "vitest";
import { connect, disconnect, moveEdge, setEdgeCondition, setEdgeKind, setEdgeTarget } from "./edge-edits.ts";
import { EditError } from "./edit-error.ts";

/** A flow in which step `s` has these lines. */
const flow = (...lines) =>
  `steps:\n  - id: s\n${lines.map((line) => `    ${line}\n`).join("")}  - id: a\n  - id: b\n  - id: c\n`;
const when = (condition, next) => [`  - when: ${condition}`, `    next: ${next}`];
const STARTER = "{ field: payload, exists: true }";
const SMALL = "{ field: payload.x, lt: 1 }";
const small = { field: "payload.x", lt: 1 };

const serial = flow("next: a # on");
const parallel = flow("parallel: [a, b] # on");
const openBranch = flow("branch:", ...when(SMALL, "a"), "  - else: $end");
const branch = flow("branch:", ...when(SMALL, "a"), "  - else: b");

describe("connect", () => {
  test.each([
    ["serial", flow(), flow("next: c")],
    ["serial", flow("next:"), flow("next: c")],
    ["error", flow("on_error: a"), flow("on_error: c")],
    ["parallel", flow(), flow("parallel: [c]")],
    ["parallel", serial, flow("parallel: [a, c] # on")],
    ["parallel", parallel, flow("parallel: [a, b, c] # on")],
    ["branch", flow(), flow("branch:", ...when(STARTER, "c"), "  - else: $end")],
    ["branch", serial, flow("branch: # on", ...when(STARTER, "c"), "  - else: a")],
    ["branch", openBranch, flow("branch:", ...when(SMALL, "a"), "  - else: c")],
    ["branch", branch, flow("branch:", ...when(SMALL, "a"), ...when(STARTER, "c"), "  - else: b")],
  ])("adds a %s edge (%#)", (kind, text, expected) => {
    expect(connect(text, { from: "s", to: "c", kind })).toBe(expected);
  });

  test.each([
    ["serial", serial, "c", /already leads somewhere/],
    ["parallel", serial, "a", /two parallel edges to "a"/],
    ["parallel", branch, "c", /cannot mix/],
    ["branch", parallel, "c", /cannot mix/],
    ["serial", flow(), "nowhere", /no step "nowhere"/],
    ["serial", flow(), "$end", /Only a branch edge/],
  ])("refuses a %s edge (%#)", (kind, text, to, message) => {
    expect(() => connect(text, { from: "s", to, kind })).toThrow(message);
  });
});

test.each([
  [serial, "next", flow()],
  [flow("next: a", "on_error: b"), "error", flow("next: a")],
  [parallel, 0, flow("next: b # on")],
  [flow("parallel:", ...when(SMALL, "a"), "  - b"), 1, flow("parallel:", ...when(SMALL, "a"))],
  [branch, 1, openBranch],
  [branch, 0, flow("next: b")],
  [openBranch, 0, flow()],
])("disconnect leaves a valid step (%#)", (text, port, expected) => {
  expect(disconnect(text, "s", port)).toBe(expected);
});

test.each([
  [serial, "parallel", flow("parallel: [a] # on")],
  [serial, "branch", flow("branch: # on", ...when(STARTER, "a"), "  - else: $end")],
  [parallel, "branch", flow("branch: # on", ...when(STARTER, "a"), "  - else: b")],
  [branch, "parallel", flow("parallel:", ...when(SMALL, "a"), "  - b")],
  [flow("parallel:", ...when(SMALL, "a"), "  - b"), "branch", branch],
  [openBranch, "serial", flow("next: a")],
])("setEdgeKind keeps targets and conditions (%#)", (text, kind, expected) => {
  expect(setEdgeKind(text, "s", kind)).toBe(expected);
});

test.each([
  [branch, 0, { field: "payload.x", gt: 1 }, branch.replace("lt:", "gt:")],
  [flow("next: a"), "next", small, openBranch],
  [openBranch, 0, undefined, flow("next: a")],
  [branch, 1, small, flow("branch:", ...when(SMALL, "a"), ...when(SMALL, "b"), "  - else: $end")],
  [parallel, 1, small, flow(`parallel: [a, { when: ${SMALL}, next: b }] # on`)],
  [flow("parallel:", ...when(SMALL, "a"), "  - b"), 0, undefined, flow("parallel:", "  - a", "  - b")],
])("setEdgeCondition (%#)", (text, port, condition, expected) => {
  expect(setEdgeCondition(text, "s", port, condition)).toBe(expected);
});

test("setEdgeTarget changes one word", () => {
  expect(setEdgeTarget(serial, "s", "next", "c")).toBe(flow("next: c # on"));
  expect(setEdgeTarget(parallel, "s", 0, "c")).toBe(flow("parallel: [c, b] # on"));
  expect(setEdgeTarget(branch, "s", 1, "$end")).toBe(openBranch);
});

test("moveEdge keeps `else` last", () => {
  const [first, second] = [when(SMALL, "a # first"), when(STARTER, "b")];
  const moved = moveEdge(flow("branch:", ...first, ...second, "  - else: c"), "s", 0, 9);
  expect(moved).toBe(flow("branch:", ...second, ...first, "  - else: c"));
});

test.each([
  ["a serial edge to two steps", () => setEdgeKind(parallel, "s", "serial")],
  ["a case without a condition before a real else", () => setEdgeCondition(branch, "s", 0, undefined)],
  ["a condition on an error edge", () => setEdgeCondition(flow("on_error: a"), "s", "error", small)],
  ["two arms to one step", () => setEdgeTarget(parallel, "s", 0, "b")],
  ["an else that is not last", () => moveEdge(branch, "s", 1, 0)],
  ["an edge that is not there", () => disconnect(serial, "s", 0)],
])("refuses %s", (_, gesture) => {
  expect(gesture).toThrow(EditError);
});
