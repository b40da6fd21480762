import { expect, test } from "vitest";
import { AidFollower, NO_AIDS } from "./aids.ts";

const steps = (...all) =>
  new Map(
    all.map((each, index) => (each.id ? [each.id, { index, data: each }] : [each, { index, data: { id: each } }])),
  );
const aids = (id) => ({
  breakpoints: [{ step: id }, { step: "z", when: { field: `steps.${id}.total`, gt: 1 } }],
  pins: [{ step: id, output: null }],
});

test("aids follow a rename, in conditions too", () => {
  expect(new AidFollower().follow(aids("a"), steps("a", "z"), steps("b", "z"))).toEqual(aids("b"));
});

test("moving steps about changes nothing", () => {
  expect(new AidFollower().follow(aids("a"), steps("a", "z"), steps("z", "a"))).toEqual(aids("a"));
});

test("a step of another kind in the same place is no rename", () => {
  const after = steps({ id: "b", target: "flow" }, "z");
  expect(new AidFollower().follow(aids("a"), steps("a", "z"), after).pins).toEqual([]);
});

test.each([
  ["come back with an undo", "a", { breakpoints: [{ step: "a" }], pins: [{ step: "a", output: 1 }] }],
  ["do not pass to a new step of that name", { id: "a", target: "llm" }, NO_AIDS],
])("a deleted step's aids go, and %s", (_, again, expected) => {
  const follower = new AidFollower();
  const given = { breakpoints: [{ step: "a" }], pins: [{ step: "a", output: 1 }] };
  const left = follower.follow(given, steps("a", "z"), steps("z"));
  expect(left).toEqual(NO_AIDS);
  expect(follower.follow(left, steps("z"), steps(again, "z"))).toEqual(expected);
});
