import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { expect, test } from "vitest";
import { overlaps } from "./geometry.ts";
import { readGraph } from "./graph.ts";

const read = (text, earlier?) => readGraph(parseFlowSource(text).value, earlier);

test("a flow with errors is drawn as far as it can be", () => {
  const graph = read(
    "steps: [{ id: a, parallel: [b, 7, {}], nxt: b }, 5, { name: x }, { id: b, branch: x }, { id: a }]\nlayout: { a: here }",
  );
  expect([...graph.steps.keys()]).toEqual(["a", "b"]);
  expect([...graph.edges.values()].map(({ to }) => to)).toEqual(["b", "7"]);
});

test.each(["", "- a", "steps: 5", "a: ["])("%j cannot be drawn", (text) => {
  expect(read(text)).toBeUndefined();
});

test("steps without a layout, whatever their ids, cover no other", () => {
  const { boxes } = read(
    "steps: [{ id: a, parallel: [constructor, __proto__] }, { id: constructor, branch: [{ else: $end }] }, { id: __proto__ }, { id: d }]\nlayout: { d: [0, 0] }",
  );
  const all = [...boxes.values()];
  expect(all).toHaveLength(5);
  expect(all.filter((box) => all.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
});

test("an edit leaves the objects of the other steps, the edges and the places as they were", () => {
  const before = read("steps: [{ id: a, next: b }, { id: b }]");
  const after = read("steps: [{ id: a, next: b }, { id: b, name: B }]", before);
  expect(after.steps.get("a")).toBe(before.steps.get("a"));
  expect(after.steps.get("b")).not.toBe(before.steps.get("b"));
  expect(after.edges.get("a:next")).toBe(before.edges.get("a:next"));
  expect(after.boxes).toBe(before.boxes);
});

test("the longest flow allowed is placed", () => {
  const steps = Array.from({ length: 10_000 }, (_, n) => ({ id: `s${n}`, next: `s${n + 1}` }));
  expect(readGraph({ steps }).boxes.size).toBe(10_000);
  expect(readGraph({ steps: steps.slice(0, 1000) }).boxes.size).toBe(1000);
});
