import { readdirSync, readFileSync } from "node:fs";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { describe, expect, test } from "vitest";
import { aligned, boxesOf, distributed, linedUp, neighbour, roomInEdge, tidied } from "./arrange.ts";
import { hasLabel } from "./edges.ts";
import { boundsOf, CARD, overlaps } from "./geometry.ts";
import { readGraph } from "./graph.ts";
import { edgeNear, trackOf } from "./tracks.ts";

const read = (text) => readGraph(parseFlowSource(text).value);
const pairs = (places) => Object.fromEntries([...places].map(([id, { x, y }]) => [id, [x, y]]));
const CASES = new URL("../../../../e2e/conformance/cases/", import.meta.url);

describe("automatic layout", () => {
  test("keeps the first path straight, and puts arms side by side in their order", () => {
    const { boxes } = read(
      "start: f\nsteps: [{ id: j }, { id: f, parallel: [b, a] }, { id: a, next: a2 }, { id: a2, next: j }, { id: b, next: j }]",
    );
    expect(pairs(boxes)).toEqual({ f: [0, 0], b: [248, 0], a: [248, 120], a2: [496, 120], j: [744, 0] });
  });

  test.each(readdirSync(CASES).filter((name) => /^(basic|join|loop|failure)-/.test(name)))(
    "of %s leaves cards and labels clear, and no edge through a card",
    (name) => {
      const graph = read(readFileSync(new URL(name, CASES), "utf8"));
      const cards = [...graph.boxes.values()];
      expect(cards.filter((card) => cards.some((other) => other !== card && overlaps(card, other)))).toEqual([]);
      for (const edge of graph.edges.values()) {
        const { middle, points } = trackOf(graph, edge);
        const width = edge.kind === "error" ? 60 : 112;
        const label = { x: middle.x - width / 2, y: middle.y - 10, width, height: 20 };
        if (hasLabel(edge))
          expect(
            cards.filter((card) => overlaps(card, label)),
            edge.id,
          ).toEqual([]);
        const along = points.slice(1).flatMap((to, index) =>
          [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => {
            const between = (axis) => points[index][axis] + (to[axis] - points[index][axis]) * share;
            return { x: between("x"), y: between("y"), width: 0, height: 0 };
          }),
        );
        expect(
          cards.filter((card) => along.some((point) => overlaps(card, point))),
          edge.id,
        ).toEqual([]);
      }
    },
  );

  test("folds a long flow into a shape that fits a screen", () => {
    const steps = Array.from({ length: 200 }, (_, n) => ({ id: `s${n}`, next: `s${n + 1}` }));
    const { width, height } = boundsOf([...readGraph({ steps }).boxes.values()]);
    expect(width / height).toBeGreaterThan(1);
    expect(width / height).toBeLessThan(2.5);
  });

  test("takes a note along with its step", () => {
    const graph = read(
      "steps: [{ id: a, next: b }, { id: b }]\nlayout: { a: [0, 0], b: [800, 400], $notes: [{ text: x, at: [800, 280] }] }",
    );
    expect(pairs(tidied(graph, ["a", "b"]))).toEqual({ a: [0, 0], b: [248, 0], "$note:0": [248, -120] });
  });
});

const ROW = read(
  "steps: [{ id: a, next: b }, { id: b, next: c }, { id: c, next: far }, { id: far }, { id: aside }]\nlayout: { a: [0, 0], b: [248, 0], c: [496, 100], far: [2000, 0], aside: [496, 400] }",
);

test("a step in an edge pushes aside only the steps that are in its way", () => {
  const edge = edgeNear(ROW, { x: 210, y: 40 }, 24);
  expect(pairs(roomInEdge(ROW, edge, "x", { x: 120, y: 8 }))).toEqual({ x: [248, 0], b: [496, 0], c: [744, 100] });
  expect(edgeNear(ROW, { x: 210, y: 90 }, 24)).toBeUndefined();
});

test("cards are aligned, spaced, pulled into line and walked between", () => {
  const boxes = boxesOf(ROW, ["a", "c", "far"]);
  expect(pairs(aligned(boxes, "y", 0.5))).toEqual({ a: [0, 50], c: [496, 50], far: [2000, 50] });
  expect(pairs(distributed(boxes, "x"))).toEqual({ a: [0, 0], c: [1000, 100], far: [2000, 0] });
  expect(linedUp({ x: 800, y: 96 }, [{ x: 496, y: 100, ...CARD }], 8).place).toEqual({ x: 800, y: 100 });
  expect([neighbour(ROW, "b", { x: 1, y: 0 }), neighbour(ROW, "c", { x: 0, y: 1 })]).toEqual(["c", "aside"]);
});
