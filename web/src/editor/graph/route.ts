import { type Box, overlaps, type Point } from "./geometry.ts";

export interface Route {
  /** An SVG path. */
  path: string;
  /** Where its label and its messages sit. */
  middle: Point;
  /** Straight lines between these come close to the path. */
  points: Point[];
}

export interface Ends {
  from: Point;
  to: Point;
  /** It leaves the card's lower side, not its right. */
  downwards: boolean;
}

const STUB = 20;
/** Between a card and an edge that passes it. The card's badges and notes stand there. */
const CLEARANCE = { above: 36, below: 48 };
const CORNER = 12;
/** How much further a loop goes to pass beneath its steps. */
const OVER_LOOP = 200;
/** From the middle of a card up to an edge that comes back to it from a higher row. */
const FOLD_ABOVE = 88;

/** Only an edge that goes back or down, or is long enough to hold a card, has to look at the cards. */
export const mayMeetCards = ({ from, to, downwards }: Ends) => downwards || to.x - from.x < STUB || to.x - from.x > 200;

function curveBetween({ from, to, downwards }: Ends): Route & { at(t: number): Point } {
  const reach = Math.max((to.x - from.x) / 2, STUB);
  const first = downwards ? { x: from.x, y: Math.max(to.y, from.y + 2 * STUB) } : { x: from.x + reach, y: from.y };
  const second = { x: to.x - reach, y: to.y };
  const at = (t: number) => {
    const along = (axis: "x" | "y") =>
      (1 - t) ** 3 * from[axis] +
      3 * t * (1 - t) ** 2 * first[axis] +
      3 * t ** 2 * (1 - t) * second[axis] +
      t ** 3 * to[axis];
    return { x: along("x"), y: along("y") };
  };
  return {
    path: `M${from.x} ${from.y}C${first.x} ${first.y} ${second.x} ${second.y} ${to.x} ${to.y}`,
    // Further down, the label of an edge that goes down would lie on the next row of cards.
    middle: at(downwards ? ([0.1, 0.15, 0.2, 0.3, 0.4].find((t) => at(t).y >= from.y + 26) ?? 0.5) : 0.5),
    points: [from, at(0.25), at(0.5), at(0.75), to],
    at,
  };
}

const spanning = (a: Point, b: Point): Box => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

function rounded(points: Point[]): string {
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${point.x} ${point.y}`;
    const towards = (other: Point) => {
      const length = Math.hypot(other.x - point.x, other.y - point.y) || 1;
      const share = Math.min(CORNER, length / 2) / length;
      return `${point.x + (other.x - point.x) * share} ${point.y + (other.y - point.y) * share}`;
    };
    return `L${towards(before)}Q${point.x} ${point.y} ${towards(after)}`;
  });
  return parts.join("");
}

/** Goes up or down to a level lane, along it, and on to the target: by the shortest lane that crosses the fewest cards. */
function detour({ from, to, downwards }: Ends, cards: Box[], shift: number): Route {
  const out = downwards ? from.x : from.x + STUB;
  const back = to.x - STUB - shift;
  const near = cards.filter(
    (card) => card.x < Math.max(out, back) + STUB && card.x + card.width > Math.min(out, back) - STUB,
  );
  const [isForward, isLoop] = [back > out, back <= out && to.y <= from.y];
  const foldLane = to.y - FOLD_ABOVE;
  // Edges that would share the gap between two rows are kept apart: one that goes on stays in its own row, a loop from a
  // lower row goes round beneath, and one that goes back to a lower row passes high above that row.
  function cost(lane: number): number {
    const length = Math.abs(lane - from.y) + Math.abs(lane - to.y);
    if (isLoop) return length + (to.y < from.y && lane < from.y ? OVER_LOOP : 0);
    return length + Math.abs(lane - (isForward ? from.y : foldLane)) / 100;
  }
  const beside = near.flatMap((card) => [
    card.y - CLEARANCE.above - shift,
    card.y + card.height + CLEARANCE.below + shift,
  ]);
  const lanes = [...new Set([...beside, ...(isForward ? [from.y, to.y] : isLoop ? [] : [foldLane])])]
    .filter((lane) => !downwards || lane >= from.y + STUB)
    .sort((a, b) => cost(a) - cost(b));

  let best = { lane: from.y + CLEARANCE.below, crossings: Infinity };
  for (const lane of lanes) {
    const level = spanning({ x: out, y: lane }, { x: back, y: lane });
    const uprights = [
      spanning({ x: out, y: downwards ? from.y + STUB : from.y }, { x: out, y: lane }),
      spanning({ x: back, y: lane }, { x: back, y: to.y }),
    ];
    const crossings = near.filter(
      (card) => overlaps(card, level, STUB) || uprights.some((upright) => overlaps(card, upright)),
    ).length;
    if (crossings < best.crossings) best = { lane, crossings };
    if (crossings === 0) break;
  }
  const { lane } = best;
  const points = [from, { x: out, y: from.y }, { x: out, y: lane }, { x: back, y: lane }, { x: back, y: to.y }, to];
  return { path: rounded(points), middle: { x: (out + back) / 2, y: lane }, points };
}

/** A curve where one is free, and otherwise a way round the cards. `shift` keeps two detours apart. */
export function routeEdge(ends: Ends, boxes: Iterable<Box>, shift = 0): Route {
  const curve = curveBetween(ends);
  if (!mayMeetCards(ends)) return curve;
  const cards = [...boxes];
  if (ends.to.x - ends.from.x >= STUB) {
    const span = spanning(ends.from, ends.to);
    const between = cards.filter((card) => overlaps(card, span, 1));
    const samples = Array.from({ length: 31 }, (_, index) => ({ ...curve.at((index + 1) / 32), width: 0, height: 0 }));
    if (!between.some((card) => samples.some((sample) => overlaps(card, sample)))) return curve;
  }
  return detour(ends, cards, shift);
}
