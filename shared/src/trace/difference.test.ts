import { expect, test } from "vitest";
import { changesBetween } from "./difference.ts";

test("changes are found at their own depth, and null is not the same as missing", () => {
  const before = { same: [1], user: { name: "Ada", age: 1 }, gone: null, shape: [] };
  const after = { same: [1], user: { name: "Ada", age: 2 }, shape: {}, constructor: 1 };
  expect(changesBetween(before, after, 10)).toEqual([
    { path: ["user", "age"], before: 1, after: 2 },
    { path: ["gone"], before: null },
    { path: ["shape"], before: [], after: {} },
    { path: ["constructor"], after: 1 },
  ]);
  expect(changesBetween(before, after, 2)).toHaveLength(2);
});

test("an item put into a list is one change", () => {
  expect(changesBetween([1, 2, 3], [1, 9, 2, 3], 10)).toEqual([{ path: [1], after: 9 }]);
});
