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

test("an arm, a loop and a fold that pass the same rows take different lanes", () => {
  const cards = [0, 248, 496, 744].flatMap((x) => [card(x, 0), card(x, 312)]).concat(card(0, 120), card(744, 120));
  const lane = (from, to) =>
    routeEdge({ from: { x: from[0] + 176, y: from[1] + 28 }, to: { x: to[0], y: to[1] + 28 }, downwards: false }, cards)
      .middle.y;
  expect([lane([0, 120], [744, 0]), lane([744, 120], [248, 0]), lane([744, 0], [0, 312])]).toEqual([148, 224, 252]);
});
