import type { Problem } from "../language/diagnostics.ts";
import { t } from "../language/words.ts";
import { forward, type Graph, type Node } from "./graph.ts";
import type { Precedence } from "./precedence.ts";
import { isJoin, type Structure } from "./structure.ts";

export function unreachableSteps({ byId, start }: Graph): Problem[] {
  return [...byId.values()]
    .filter((node) => node.rank < 0)
    .map((node) => ({
      code: "unreachable_step",
      message: t`No path leads from "${start.id}" to "${node.id}", so it never runs. Connect it, or remove it.`,
      path: [...node.path, "id"],
    }));
}

function bypassReachesJoin(node: Node, structure: Structure): Problem[] {
  const key = node.step.disabled ? "disabled" : node.step.condition && "condition";
  const fork = node.incoming.find((edge) => edge.kind === "parallel")?.from;
  const join = node.outgoing.find(
    (edge) => edge.kind !== "error" && edge.to !== structure.graph.end && isJoin(structure, edge.to),
  )?.to;
  if (!key || !fork || !join) return [];
  const message = t`When "${node.id}" is bypassed, the join "${join.id}" gets its input as if it were an answer. Put a when on the arm in "${fork.id}" instead.`;
  return [{ code: "bypass_reaches_join", message, path: [...node.path, key] }];
}

function errorBypassesJoin(node: Node, { graph, joins, guards }: Structure, precedence: () => Precedence): Problem[] {
  const rescue = forward(node.outgoing).find((edge) => edge.kind === "error");
  if (!rescue) return [];
  for (const [join, forks] of joins) {
    // A guarded join says what is missing, or fails.
    if (join === node || join === graph.end || guards.some((guard) => guard.join === join)) continue;
    const order = precedence();
    const isInArm = order.leadsTo(node, join) && forks.some((fork) => fork !== node && order.leadsTo(fork, node));
    if (!isInArm || order.leadsTo(rescue.to, join)) continue;
    const message = t`When "${node.id}" fails, the join "${join.id}" goes on without it. Lead "${rescue.to.id}" to the join, or give the join partial: true and read missing.`;
    return [{ code: "error_bypasses_join", message, path: rescue.path }];
  }
  return [];
}

export function joinWarnings(structure: Structure, precedence: () => Precedence): Problem[] {
  return structure.graph.order.flatMap((node) => [
    ...bypassReachesJoin(node, structure),
    ...errorBypassesJoin(node, structure, precedence),
  ]);
}
