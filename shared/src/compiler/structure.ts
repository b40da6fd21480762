import type { Problem } from "../language/diagnostics.ts";
import { t } from "../language/words.ts";
import { Dominators } from "./dominators.ts";
import { forward, type Graph, type Node } from "./graph.ts";
import { findGuardedJoins, type GuardedJoin } from "./guards.ts";
import { findJoins } from "./joins.ts";
import { findLoops, type Loops } from "./loops.ts";

/** What the shape of a graph means. */
export interface Structure extends Loops {
  graph: Graph;
  dominators: Dominators<Node>;
  /** Each step where arms meet, with the forks whose arms those are. */
  joins: Map<Node, Node[]>;
  guards: GuardedJoin[];
}

export const isJoin = ({ joins }: Pick<Structure, "joins">, node: Node) =>
  joins.has(node) || node.step.join !== undefined;

export function analyse(graph: Graph, problems: Problem[]): Structure | undefined {
  const dominators = new Dominators(graph.order, (node) => forward(node.incoming).map((edge) => edge.from));
  const loops = findLoops(graph, dominators, problems);
  if (!loops) return undefined;
  const joins = findJoins(graph, loops.dropped);
  for (const { head } of loops.loops) {
    if (!isJoin({ joins }, head)) continue;
    const path = [...head.path, head.step.join === undefined ? "id" : "join"];
    problems.push({
      code: "invalid_value",
      message: t`"${head.id}" is a join and also the head of a loop, so its payload would have two shapes. Put a step between them.`,
      path,
    });
  }
  return { graph, dominators, joins, guards: findGuardedJoins(graph, dominators, problems), ...loops };
}
