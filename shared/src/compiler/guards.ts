import type { Problem } from "../language/diagnostics.ts";
import { parseDuration } from "../language/duration.ts";
import type { Step } from "../language/schema.ts";
import { t } from "../language/words.ts";
import type { Dominators } from "./dominators.ts";
import { armsOf, forward, type Graph, type Node, walk } from "./graph.ts";
import type { Guard } from "./plan.ts";

export type JoinPolicy = Pick<Guard, "wait" | "timeoutMs" | "partial">;

export interface GuardedJoin extends JoinPolicy {
  fork: Node;
  join: Node;
  /** The steps of each arm, in the order of `parallel`. An edge straight to the join is an empty arm. */
  arms: Set<Node>[];
}

/** Undefined for a join that simply waits for all its edges. */
function policyOf({ join }: Step): JoinPolicy | undefined {
  const { wait = "all", timeout, partial = false } = typeof join === "object" ? join : { wait: join };
  if (wait === "all" && timeout === undefined && !partial) return undefined;
  return { wait: wait === "any" ? 1 : wait, timeoutMs: parseDuration(timeout), partial };
}

/** The arms that a join closes, or why it closes none. */
function findArms(graph: Graph, fork: Node, join: Node): Set<Node>[] | string {
  const edges = armsOf(fork);
  if (edges.length < 2 || fork === join)
    return t`its incoming edges are not the arms of one parallel with two or more arms`;
  const arms: Set<Node>[] = [];
  for (const edge of edges) {
    const arm = walk(edge.to === join ? [] : [edge.to], (node) =>
      node.outgoing.map((next) => next.to).filter((other) => other !== join && other !== graph.end),
    );
    if (edge.to !== join && !join.incoming.some((entry) => arm.has(entry.from)))
      return t`the arm "${edge.to.id}" of "${fork.id}" never reaches it`;
    if (arm.has(fork)) return t`the arm "${edge.to.id}" goes back round "${fork.id}" without passing it`;
    const entry = [...arm].flatMap((node) => node.incoming).find((other) => other !== edge && !arm.has(other.from));
    if (entry) return t`"${entry.to.id}" is in the arm "${edge.to.id}" and is also entered from "${entry.from.id}"`;
    arms.push(arm);
  }
  const inside = new Set(arms.flatMap((arm) => [...arm]));
  const stray = forward(join.incoming).find(
    (edge) => !inside.has(edge.from) && !(edge.from === fork && edge.kind === "parallel"),
  );
  return stray ? t`the edge from "${stray.from.id}" is in no arm of "${fork.id}"` : arms;
}

/** Rule 5. */
export function findGuardedJoins(graph: Graph, dominators: Dominators<Node>, problems: Problem[]): GuardedJoin[] {
  return graph.order.flatMap((join) => {
    const policy = policyOf(join.step);
    if (!policy) return [];
    const path = [...join.path, "join"];
    const fork = dominators.immediate(join);
    const arms = findArms(graph, fork, join);
    if (typeof arms === "string") {
      problems.push({
        code: "join_arms",
        message: t`This join cancels arms, so it must close one parallel whose arms keep apart, but ${arms}. Give each arm its own steps and an edge to the join, or use join: all.`,
        path,
      });
      return [];
    }
    if (policy.wait !== "all" && policy.wait > arms.length)
      problems.push({
        code: "join_count",
        message: t`This join waits for ${policy.wait} arms, but "${fork.id}" has only ${arms.length}. Lower the count, or add arms.`,
        path,
      });
    return [{ ...policy, fork, join, arms }];
  });
}
