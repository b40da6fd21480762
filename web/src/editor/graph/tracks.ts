import type { GraphEdge } from "./edges.ts";
import { type Box, ERROR_HANDLE_X, type Point } from "./geometry.ts";
import { type FlowGraph, headOf } from "./graph.ts";
import { type Route, routeEdge } from "./route.ts";

/** The length of an edge's arrowhead, where its line stops short of the card. */
export const ARROW = 7;

/** Keeps the detours of one step's edges apart. */
export const shiftOf = ({ port }: Pick<GraphEdge, "port">) => (typeof port === "number" ? (port % 3) * 8 : 0);

const known = new WeakMap<Map<string, Box>, WeakMap<GraphEdge, Route>>();

/** The way that an edge takes while nothing is being dragged. */
export function trackOf({ boxes }: Pick<FlowGraph, "boxes">, edge: GraphEdge): Route | undefined {
  const [tail, head] = [boxes.get(edge.from), boxes.get(headOf(edge))];
  if (!tail || !head) return undefined;
  const routes = known.get(boxes) ?? new WeakMap();
  known.set(boxes, routes);
  if (!routes.has(edge)) {
    const downwards = edge.kind === "error";
    const from = downwards
      ? { x: tail.x + ERROR_HANDLE_X, y: tail.y + tail.height }
      : { x: tail.x + tail.width, y: tail.y + tail.height / 2 };
    const to = { x: head.x - ARROW, y: head.y + head.height / 2 };
    routes.set(edge, routeEdge({ from, to, downwards }, boxes.values(), shiftOf(edge)));
  }
  return routes.get(edge);
}

function distanceToPart({ x, y }: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = ((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  const along = Math.max(0, Math.min(1, share));
  return Math.hypot(from.x + across * along - x, from.y + down * along - y);
}

/** The edge that passes nearest to a point, if one comes within `reach`. */
export function edgeNear(graph: FlowGraph, point: Point, reach: number): GraphEdge | undefined {
  let best: { edge?: GraphEdge; distance: number } = { distance: reach };
  for (const edge of graph.edges.values()) {
    const points = trackOf(graph, edge)?.points ?? [];
    for (const [index, to] of points.entries()) {
      const distance = distanceToPart(point, points[index - 1] ?? to, to);
      if (distance < best.distance) best = { edge, distance };
    }
  }
  return best.edge;
}
