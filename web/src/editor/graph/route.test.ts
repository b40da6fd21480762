import { expect, test } from "vitest";
import { CARD, overlaps } from "./geometry.ts";
import { routeEdge } from "./route.ts";

const card = (x, y) => ({ x, y, ...CARD });

/** The cards that the straight parts of a route pass through. */
function crossed(tail, head, others) {
  const cards = [tail, head, ...others];
  const ends = {
    from: { x: tail.x + CARD.width, y: tail.y + 28 },
    to: { x: head.x, y: head.y + 28 },
    downwards: false,
  };
  const points = [...routeEdge(ends, cards).path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => [
    Number(x),
    Number(y),
  ]);
  const parts = points.slice(1).map(([x, y], n) => ({
    x: Math.min(x, points[n][0]),
    y: Math.min(y, points[n][1]),
    width: Math.abs(x - points[n][0]),
    height: Math.abs(y - points[n][1]),
  }));
  return cards.filter((each) => parts.some((part) => overlaps(each, part)));
}

test("a loop goes round the cards between its ends", () => {
  expect(crossed(card(512, 0), card(0, 0), [card(256, -80), card(256, 0), card(256, 80)])).toEqual([]);
});

test("an edge from a step to itself goes round it", () => {
  expect(crossed(card(0, 0), card(0, 0), [])).toEqual([]);
});

test("an edge that skips a step goes round it", () => {
  expect(crossed(card(0, 0), card(512, 0), [card(256, 0)])).toEqual([]);
});
