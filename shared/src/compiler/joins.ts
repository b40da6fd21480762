import { armsOf, type Edge, forward, type Graph, type Node } from "./graph.ts";

/** An arm of the fork, or the join at which arms last met. Steps on different strands can run at the same time. */
export type Strand = Edge | Node;

/**
 * Follows a fork's arms forward and gives each step its strand. Where edges of two strands arrive, two paths
 * that share no step have met: that step is a join, and begins a strand of its own.
 */
export function strandsOf(
  graph: Graph,
  fork: Node,
  ignored: ReadonlySet<Edge>,
  untilMerged: boolean,
): Map<Node, Strand> {
  const strands = new Map<Node, Strand>();
  const arriving = new Map<Node, Strand[]>();
  const openEdges = new Map<Strand, number>();
  const send = (edge: Edge, strand: Strand) => {
    if (edge.isLoop || ignored.has(edge)) return;
    const earlier = arriving.get(edge.to);
    if (earlier) earlier.push(strand);
    else arriving.set(edge.to, [strand]);
    openEdges.set(strand, (openEdges.get(strand) ?? 0) + 1);
  };
  for (const arm of armsOf(fork)) send(arm, arm);
  for (let rank = fork.rank + 1; rank <= graph.end.rank && openEdges.size > (untilMerged ? 1 : 0); rank++) {
    const node = graph.order[rank] ?? graph.end;
    const arrivals = arriving.get(node);
    if (!arrivals?.[0]) continue;
    for (const strand of arrivals) {
      const left = (openEdges.get(strand) ?? 0) - 1;
      if (left > 0) openEdges.set(strand, left);
      else openEdges.delete(strand);
    }
    const strand = arrivals.every((other) => other === arrivals[0]) ? arrivals[0] : node;
    strands.set(node, strand);
    for (const edge of forward(node.outgoing)) send(edge, strand);
  }
  return strands;
}

export const forksOf = (graph: Graph) => graph.order.filter((node) => armsOf(node).length > 1);

/** Rule 3: each step where arms meet, with the forks whose arms those are. */
export function findJoins(graph: Graph, dropped: ReadonlySet<Edge>): Map<Node, Node[]> {
  const joins = new Map<Node, Node[]>();
  for (const fork of forksOf(graph))
    for (const [node, strand] of strandsOf(graph, fork, dropped, true))
      if (strand === node) joins.set(node, [...(joins.get(node) ?? []), fork]);
  return joins;
}
