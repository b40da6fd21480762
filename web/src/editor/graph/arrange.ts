import { autoLayout } from "./auto-layout.ts";
import { type GraphEdge, hasLabel } from "./edges.ts";
import { type Box, boundsOf, CARD, freePlace, PITCH, type Point, snap } from "./geometry.ts";
import type { FlowGraph } from "./graph.ts";
import { triggerBox } from "./trigger-box.ts";

/** New places, by the id of a step or a note. */
export type Places = Map<string, Point>;

export type Axis = "x" | "y";
const EXTENT = { x: "width", y: "height" } as const;

export const boxOf = (graph: FlowGraph, id: string) => graph.boxes.get(id) ?? graph.notes.get(id)?.box;

export function boxesOf(graph: FlowGraph, ids: Iterable<string>): Map<string, Box> {
  return new Map(
    [...ids].flatMap((id) => {
      const box = boxOf(graph, id);
      return box ? [[id, box] as const] : [];
    }),
  );
}

const placedBoxes = (graph: FlowGraph) => [...graph.boxes.values(), ...[...graph.notes.values()].map(({ box }) => box)];

export const allBoxes = (graph: FlowGraph): Box[] => placedBoxes(graph).concat(triggerBox(graph) ?? []);

/** `share` is 0 for the left or upper sides, 0.5 for the middles and 1 for the far sides. */
export function aligned(boxes: Map<string, Box>, axis: Axis, share: number): Places {
  const bounds = boundsOf([...boxes.values()]);
  const along = (box: Box) => bounds[axis] + (bounds[EXTENT[axis]] - box[EXTENT[axis]]) * share;
  return new Map([...boxes].map(([id, box]) => [id, { x: box.x, y: box.y, [axis]: along(box) }]));
}

/** Equal gaps between the first and the last, which stay. */
export function distributed(boxes: Map<string, Box>, axis: Axis): Places {
  const sorted = [...boxes].sort(([, left], [, right]) => left[axis] - right[axis]);
  const bounds = boundsOf([...boxes.values()]);
  const filled = sorted.reduce((sum, [, box]) => sum + box[EXTENT[axis]], 0);
  const gap = (bounds[EXTENT[axis]] - filled) / (sorted.length - 1);
  const places: Places = new Map();
  let next = bounds[axis];
  for (const [id, box] of sorted) {
    places.set(id, { x: box.x, y: box.y, [axis]: next });
    next += box[EXTENT[axis]] + gap;
  }
  return places;
}

/** Lays steps out afresh from their upper left corner, below anything else that is there. A note follows its nearest step. */
export function tidied(graph: FlowGraph, ids: string[]): Places {
  const chosen = new Set(ids);
  const first = ids.toSorted((left, right) => Number(right === graph.start) - Number(left === graph.start));
  const laid = [...autoLayout(first, graph.edges.values())];
  const before = boxesOf(graph, ids);
  const others = [
    ...boxesOf(
      graph,
      [...graph.steps.keys()].filter((id) => !chosen.has(id)),
    ).values(),
  ];
  const size = boundsOf(laid.map(([, point]) => ({ ...point, ...CARD })));
  const corner = freePlace({ ...size, ...snap(boundsOf([...before.values()])) }, others);
  const places: Places = new Map(laid.map(([id, { x, y }]) => [id, { x: x + corner.x, y: y + corner.y }]));
  if (others.length > 0) return places;

  const taken = [...places.values()].map((point) => ({ ...point, ...CARD }));
  for (const [id, { box }] of graph.notes) {
    const distance = ([, card]: [string, Box]) => Math.hypot(card.x - box.x, card.y - box.y);
    const [step = "", card = box] = [...before].sort((left, right) => distance(left) - distance(right))[0] ?? [];
    const now = places.get(step) ?? card;
    const place = freePlace({ ...box, x: box.x + now.x - card.x, y: box.y + now.y - card.y }, taken);
    taken.push(place);
    places.set(id, place);
  }
  return places;
}

/** Where a new step goes that follows this one: to its right, and beneath the steps that are there. */
export function placeAfter(graph: FlowGraph, id: string, kind: GraphEdge["kind"]): Point {
  const { x = 0, y = 0 } = graph.boxes.get(id) ?? {};
  const wanted = { x: x + (kind === "branch" ? PITCH.labelled : PITCH.x), y: kind === "error" ? y + PITCH.y : y };
  const cards = placedBoxes(graph).filter((box) => box.width >= CARD.width);
  return freePlace({ ...wanted, ...CARD }, cards, PITCH.y);
}

/** The place of a step that goes into an edge, and those of the steps that have to move right to make room for it. */
export function roomInEdge(graph: FlowGraph, edge: GraphEdge, id: string, wanted?: Point): Places {
  const [tail, head] = [graph.boxes.get(edge.from), graph.steps.has(edge.to) ? graph.boxes.get(edge.to) : undefined];
  const others = boxesOf(
    graph,
    [...graph.steps.keys()].filter((other) => other !== id),
  );
  if (!tail || !head || head.x < tail.x + CARD.width) {
    const place = wanted
      ? freePlace({ ...wanted, ...CARD }, [...others.values()])
      : placeAfter(graph, edge.from, edge.kind);
    return new Map([[id, place]]);
  }
  const nearest = tail.x + Math.min(head.x - tail.x, hasLabel(edge) ? PITCH.labelled : PITCH.x);
  const y = [head.y, tail.y].find((row) => Math.abs(row - (wanted?.y ?? row)) < CARD.height) ?? wanted?.y ?? head.y;
  const own = { x: Math.max(nearest, wanted?.x ?? nearest), y };

  const links = new Map([...graph.edges.values()].map((each) => [`${each.from} ${each.to}`, each]));
  const pushed: { id: string; was: Point; now: Point }[] = [];
  for (const [other, box] of [...others].sort(([, left], [, right]) => left.x - right.x)) {
    const isInWay = other === edge.to || (Math.abs(box.y - y) < CARD.height && box.x + CARD.width > own.x);
    let x = isInWay && other !== edge.from ? Math.max(box.x, own.x + PITCH.x) : box.x;
    for (const { id: before, was, now } of pushed) {
      const link = links.get(`${before} ${other}`);
      if (link ? box.x > was.x : Math.abs(box.y - was.y) < CARD.height)
        x = Math.max(x, now.x + Math.min(box.x - was.x, link && hasLabel(link) ? PITCH.labelled : PITCH.x));
    }
    if (x > box.x) pushed.push({ id: other, was: box, now: { x, y: box.y } });
  }
  return new Map([[id, own], ...pushed.map(({ id: other, now }) => [other, now] as const)]);
}

/** A line that shows what a dragged card has been lined up with. */
export type Guide = [from: Point, to: Point];

/** Pulls a card into line with the nearest of the others that is within `reach` of it, on each axis. */
export function linedUp(place: Point, others: readonly Box[], reach: number): { place: Point; guides: Guide[] } {
  const distance = (box: Box) => Math.hypot(box.x - place.x, box.y - place.y);
  const partner = (axis: Axis) =>
    others
      .filter((box) => Math.abs(box[axis] - place[axis]) <= reach)
      .sort((left, right) => distance(left) - distance(right))[0];
  const [column, row] = [partner("x"), partner("y")];
  const pulled = { x: column?.x ?? place.x, y: row?.y ?? place.y };
  const middle = ({ x, y }: Point) => ({ x: x + CARD.width / 2, y: y + CARD.height / 2 });
  const guides = [column && { x: pulled.x, y: column.y }, row && { x: row.x, y: pulled.y }];
  return {
    place: pulled,
    guides: guides.flatMap((other) => (other ? [[middle(pulled), middle(other)] as Guide] : [])),
  };
}

/** The step that lies next in a direction, such as `{ x: 1, y: 0 }`. One straight ahead wins over a nearer one to the side. */
export function neighbour(graph: FlowGraph, id: string, direction: Point): string | undefined {
  const { x = 0, y = 0 } = boxOf(graph, id) ?? {};
  let best: { id: string; cost: number } | undefined;
  for (const [other, box] of boxesOf(graph, graph.steps.keys())) {
    const ahead = (box.x - x) * direction.x + (box.y - y) * direction.y;
    const cost = ahead + 2 * Math.abs((box.x - x) * direction.y + (box.y - y) * direction.x);
    if (ahead > 0 && cost < (best?.cost ?? Infinity)) best = { id: other, cost };
  }
  return best?.id;
}
