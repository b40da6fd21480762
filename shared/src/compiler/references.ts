import type { Problem } from "../language/diagnostics.ts";
import { formatPath, type Path } from "../language/json.ts";
import type { Reference } from "../language/variables.ts";
import { t } from "../language/words.ts";
import { type Graph, type Node, unknownStep } from "./graph.ts";
import type { Precedence } from "./precedence.ts";

/** Where a template or condition stands, which decides what it may read. */
export interface Place {
  /** Undefined in the flow's `output`. */
  node?: Node;
  /** In `branch` and `parallel`, where the step has its output. */
  afterOutput?: boolean;
  /** Decided once for the whole of a `for_each`. */
  once?: boolean;
  takesSecrets?: boolean;
}

export interface Use extends Reference, Place {
  path: Path;
}

export function placementProblem({ segments, path, once, takesSecrets, node }: Use): Problem | undefined {
  const [root] = segments;
  if (root === "secrets" && !takesSecrets)
    return {
      code: "invalid_value",
      message: t`A secret would be stored with the run here. Use secrets only in the settings of an http or a2a step.`,
      path,
    };
  if ((root === "item" || root === "index") && once && node?.step.for_each !== undefined)
    return {
      code: "invalid_value",
      message: t`This is decided once for the whole list, so it cannot read ${root}. Filter the items in for_each instead.`,
      path,
    };
  return undefined;
}

/** Checks a read of `steps.ID` or `history.ID`. Without `precedence`, only that the step exists. */
export function stepReferenceProblem(
  use: Use,
  graph: Graph,
  precedence: (() => Precedence) | undefined,
): Problem | undefined {
  const { segments, path, node: reader } = use;
  const [root, id] = segments;
  if ((root !== "steps" && root !== "history") || id === undefined) return undefined;
  const source = graph.byId.get(String(id));
  const read = `${root}.${id}`;
  const where = formatPath(reader && path[0] === "steps" ? path.slice(2) : path);
  if (!source) {
    const problem = unknownStep(String(id), graph.byId.keys(), path);
    return { ...problem, message: `${t`${where} reads ${read}.`} ${problem.message}` };
  }
  if (!reader || reader.rank < 0 || !precedence || (source === reader && use.afterOutput)) return undefined;

  const refuse = (message: string): Problem => ({ code: "not_upstream", message, path });
  const order = precedence();
  if (source !== reader && source.rank >= 0 && order.canOverlap(source, reader))
    return refuse(
      t`${where} reads ${read}, but "${id}" can run at the same time as this step. Read it after the arms have joined.`,
    );
  if (source.rank < 0 || !order.hasPath(source, reader))
    return refuse(
      source === reader
        ? t`${where} reads ${read}, but a step has an earlier output only in a loop. Use payload.`
        : t`${where} reads ${read}, but no path leads from "${id}" to this step. Connect them, or read another step.`,
    );
  if (root === "history" || use.guarded || order.isCertainBefore(source, reader)) return undefined;
  return {
    code: "maybe_absent",
    message: t`${where} reads steps.${id}, but "${id}" may not have run by then. Add "| default: …", or test it first.`,
    path,
  };
}
