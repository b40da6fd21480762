import { armsOf, type Edge, forward, type Node } from "./graph.ts";
import { forksOf, type Strand, strandsOf } from "./joins.ts";
import type { Structure } from "./structure.ts";

// Sets of steps are bits in a bigint, which keeps unions cheap at 10,000 steps.
type StepSet = bigint;
const only = (node: Node): StepSet => 1n << BigInt(node.rank);
const holds = (set: StepSet | undefined, node: Node) => ((set ?? 0n) & only(node)) !== 0n;

/** Answers what has happened, and what may be happening, when a step starts. */
export class Precedence {
  private readonly onward = new Map<Node, StepSet>();
  private readonly strands = new Map<Node, Map<Node, Strand>>();
  private certain: Map<Node, StepSet> | undefined;

  constructor(private readonly structure: Structure) {
    for (const node of structure.graph.order.toReversed())
      this.onward.set(
        node,
        forward(node.outgoing).reduce((set, edge) => set | (this.onward.get(edge.to) ?? 0n), only(node)),
      );
  }

  /** Whether a path with no loop edge leads from one step to the other, or they are the same. */
  leadsTo(from: Node, to: Node): boolean {
    return holds(this.onward.get(from), to);
  }

  /** Whether any path of one edge or more does. */
  hasPath(from: Node, to: Node): boolean {
    return (
      (from !== to && this.leadsTo(from, to)) ||
      this.structure.loops.some(({ head, body }) => body.has(from) && this.leadsTo(head, to))
    );
  }

  canOverlap(first: Node, second: Node): boolean {
    if (this.settlesBefore(first, second) || this.settlesBefore(second, first)) return false;
    const { graph, dropped } = this.structure;
    return forksOf(graph).some((fork) => {
      if (!this.leadsTo(fork, first) || !this.leadsTo(fork, second)) return false;
      const strands = this.strands.get(fork) ?? strandsOf(graph, fork, dropped, false);
      this.strands.set(fork, strands);
      return strands.has(first) && strands.has(second) && strands.get(first) !== strands.get(second);
    });
  }

  /** Whether `earlier` has an output whenever `later` starts. */
  isCertainBefore(earlier: Node, later: Node): boolean {
    this.certain ??= this.findCertain();
    return earlier !== later && this.leadsTo(earlier, later) && holds(this.certain.get(later), earlier);
  }

  /** What follows a loop waits for its last pass, and so for every step in it. */
  private settlesBefore(first: Node, second: Node): boolean {
    return (
      this.leadsTo(first, second) ||
      this.structure.loops.some(
        ({ head, members }) => members.has(first) && !members.has(second) && this.leadsTo(head, second),
      )
    );
  }

  /** For each step, the steps that are bound to succeed in any pass that starts it and goes on. */
  private findCertain(): Map<Node, StepSet> {
    const { graph, dominators, guards } = this.structure;
    const lossyJoins = new Map(
      guards.filter(({ wait, partial }) => partial || wait !== "all").map(({ fork, join }) => [fork, join]),
    );
    const onStart = new Map<Node, StepSet>();
    const onSuccess = new Map<Node, StepSet>();
    const across = (edge: Edge) => (edge.isLoop ? 0n : (onStart.get(edge.to) ?? 0n));
    // Going round only puts off the choice among the other edges.
    const whicheverOf = (sets: StepSet[]) => (sets.length > 0 ? sets.reduce((left, right) => left & right) : 0n);
    const errorEdge = (node: Node) => forward(node.outgoing).find((edge) => edge.kind === "error");

    for (const node of graph.order.toReversed()) {
      const arms = armsOf(node);
      const lossyJoin = lossyJoins.get(node);
      let after: StepSet;
      if (lossyJoin) after = onStart.get(lossyJoin) ?? 0n;
      else if (arms.length > 0) after = arms.filter((edge) => !edge.when).reduce((set, edge) => set | across(edge), 0n);
      else
        after = whicheverOf(
          forward(node.outgoing)
            .filter((edge) => edge.kind !== "error")
            .map(across),
        );
      const success = after | only(node);
      const rescue = errorEdge(node);
      onSuccess.set(node, success);
      onStart.set(node, rescue ? success & across(rescue) : success);
    }

    const certain = new Map<Node, StepSet>();
    for (const node of graph.order.slice(1)) {
      const above = dominators.immediate(node);
      const rescue = errorEdge(above);
      const promised = rescue && this.leadsTo(rescue.to, node) ? onStart : onSuccess;
      certain.set(node, (certain.get(above) ?? 0n) | (promised.get(above) ?? 0n));
    }
    return certain;
  }
}
