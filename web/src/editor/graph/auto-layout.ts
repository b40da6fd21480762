import { Graph, layout } from "@dagrejs/dagre";
import type { GraphEdge } from "./edges.ts";
import { CARD, type Point, snap } from "./geometry.ts";

/** Beyond this, dagre takes many seconds and can run out of stack. */
const MOST_FOR_DAGRE = 1000;
const GAP = { x: 72, y: 56 };
const LABEL = { width: 96, height: 20 };

function inRows(ids: string[]): Map<string, Point> {
  const columns = Math.ceil(Math.sqrt(ids.length / 2));
  return new Map(
    ids.map((id, index) => [
      id,
      { x: (index % columns) * (CARD.width + GAP.x), y: Math.floor(index / columns) * (CARD.height + GAP.y) },
    ]),
  );
}

/** Places steps from left to right, starting at the origin. Edges to other steps are ignored. */
export function autoLayout(ids: string[], edges: Iterable<GraphEdge>): Map<string, Point> {
  if (ids.length > MOST_FOR_DAGRE) return inRows(ids);
  // Dagre keeps nodes in plain objects, where an id such as `constructor` is not safe.
  const keys = new Map(ids.map((id, index) => [id, `n${index}`]));
  const graph = new Graph().setGraph({ rankdir: "LR", ranksep: GAP.x, nodesep: GAP.y });
  for (const key of keys.values()) graph.setNode(key, { ...CARD });
  for (const edge of edges) {
    const [from, to] = [keys.get(edge.from), keys.get(edge.to)];
    if (from && to && from !== to) graph.setEdge(from, to, edge.when === undefined ? {} : { ...LABEL, labelpos: "c" });
  }
  layout(graph);
  return new Map(
    [...keys].map(([id, key]) => [
      id,
      snap({ x: graph.node(key).x - CARD.width / 2, y: graph.node(key).y - CARD.height / 2 }),
    ]),
  );
}
