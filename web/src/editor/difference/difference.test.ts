import { expect, test } from "vitest";
import { overlaps } from "../graph/geometry.ts";
import { compareGraphs } from "./graph-difference.ts";
import { hunksOf } from "./lines.ts";

const flow = (steps, rest = {}) => JSON.stringify({ workflow: "f", ...rest, steps });
const when = (value) => ({ field: "input.x", eq: value });
const changedEdges = (before, after) =>
  compareGraphs(before, after).edges.flatMap(({ from, to, change }) =>
    change === "same" ? [] : `${from}>${to} ${change}`,
  );

test("steps, edges and the flow's own keys are compared, and a removed step gets a free place", () => {
  const before = flow([{ id: "a", next: "b" }, { id: "b", next: "c" }, { id: "c" }], {
    layout: { a: [0, 0], b: [250, 0], c: [500, 0] },
  });
  const after = flow(
    [
      { id: "a", next: "n" },
      { id: "n", next: "c" },
      { id: "c", retry: 2 },
    ],
    { description: "d", layout: { a: [0, 0], n: [250, 0], c: [500, 0] } },
  );
  const { steps, keys, boxes } = compareGraphs(before, after);
  expect(steps.map(({ id, change, keys: own }) => [id, change, ...own].join(" "))).toEqual([
    "a same",
    "n added",
    "c changed retry",
    "b removed",
  ]);
  expect(changedEdges(before, after)).toEqual(["a>b removed", "b>c removed", "a>n added", "n>c added"]);
  expect(keys).toEqual(["description", "layout"]);
  expect(overlaps(boxes.get("b"), boxes.get("n"))).toBe(false);
  expect(compareGraphs(before, "steps: [")).toBeUndefined();
});

test("a case put before others changes only itself, but a new condition or order is a change", () => {
  const branching = (...cases) =>
    flow([{ id: "s", branch: cases.map(([value, next]) => ({ when: when(value), next })) }]);
  const before = branching([1, "a"], [2, "b"]);
  expect(changedEdges(before, branching([0, "z"], [1, "a"], [2, "b"]))).toEqual(["s>z added"]);
  expect(changedEdges(before, branching([1, "a"], [3, "b"]))).toEqual(["s>b changed"]);
  expect(changedEdges(before, branching([2, "b"], [1, "a"]))).toEqual(["s>a changed"]);
});

test("the words that differ are marked, and line endings are no difference", () => {
  const [[same, removed, added]] = hunksOf("\uFEFFa: 1\r\nretry: 2\r\n", "a: 1\nretry: 5");
  expect(same).toMatchObject({ change: "same", before: 1, after: 1 });
  expect([removed, added].map(({ pieces }) => pieces.find(({ differs }) => differs).text)).toEqual(["2", "5"]);
  expect(hunksOf("a\r\nb", "a\nb\n")).toEqual([]);
  expect(hunksOf("", "a\n").flat()).toMatchObject([{ change: "added", after: 1 }]);
});
