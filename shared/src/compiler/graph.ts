import type { Condition } from "../language/condition-schema.ts";
import type { Problem } from "../language/diagnostics.ts";
import type { Port } from "../language/events.ts";
import type { Path } from "../language/json.ts";
import { END, type Flow, type Step } from "../language/schema.ts";
import { withSuggestion } from "../language/suggest.ts";
import { t } from "../language/words.ts";
import type { EdgeKind } from "./plan.ts";

export interface Node {
  id: string;
  /** Its place in the file. */
  index: number;
  step: Step;
  path: Path;
  outgoing: Edge[];
  /** Only edges from reachable steps. */
  incoming: Edge[];
  /** Its place in an order in which every edge but loop edges points forward. -1 when unreachable. */
  rank: number;
}

export interface Edge {
  from: Node;
  to: Node;
  kind: EdgeKind;
  port: Port;
  when?: Condition;
  /** Where it is written. */
  path: Path;
  /** It goes back to a step that comes before it. */
  isLoop: boolean;
}

export interface Graph {
  byId: Map<string, Node>;
  start: Node;
  /** Stands after every path's end. */
  end: Node;
  /** The reachable steps by rank, without `end`. */
  order: Node[];
}

export const forward = (edges: Edge[]) => edges.filter((edge) => !edge.isLoop);
export const armsOf = (node: Node) => node.outgoing.filter((edge) => edge.kind === "parallel");

type WrittenEdge = Pick<Edge, "kind" | "port" | "when" | "path"> & { to: string };

function writtenEdges({ step, path }: Node, problems: Problem[]): WrittenEdge[] {
  const keys = (["next", "parallel", "branch"] as const).filter((key) => step[key] !== undefined);
  if (keys[1])
    problems.push({
      code: "mixed_edges",
      message:
        keys.length === 2
          ? t`A step has only one of next, parallel and branch, and this has ${String(keys[0])} and ${String(keys[1])}. Keep one, or add a step between.`
          : t`A step has only one of next, parallel and branch, and this has next and parallel and branch. Keep one, or add a step between.`,
      path: [...path, keys[1]],
    });
  const edges = [...armEdges(step, path, problems), ...caseEdges(step, path, problems)];
  if (step.next !== undefined || edges.length === 0)
    edges.push({ kind: "serial", port: "next", to: step.next ?? END, path: [...path, "next"] });
  if (step.on_error !== undefined)
    edges.push({ kind: "error", port: "error", to: step.on_error, path: [...path, "on_error"] });
  return edges;
}

function armEdges(step: Step, stepPath: Path, problems: Problem[]): WrittenEdge[] {
  const seen = new Set<string>();
  return (step.parallel ?? []).map((arm, port) => {
    const path = [...stepPath, "parallel", port];
    const { next, when } = typeof arm === "string" ? { next: arm, when: undefined } : arm;
    if (seen.has(next))
      problems.push({
        code: "invalid_value",
        message: t`"${next}" is in this parallel twice. Remove one, or use for_each to call it several times.`,
        path,
      });
    seen.add(next);
    return { kind: "parallel", port, to: next, when, path: typeof arm === "string" ? path : [...path, "next"] };
  });
}

function caseEdges({ branch }: Step, stepPath: Path, problems: Problem[]): WrittenEdge[] {
  if (!branch) return [];
  if (!branch.some((entry) => entry.else !== undefined))
    problems.push({
      code: "missing_else",
      message: t`A message that matches no case would vanish. End the branch with "- else: STEP", or "- else: ${END}".`,
      path: [...stepPath, "branch"],
    });
  return branch.flatMap(({ when, next, else: otherwise }, port): WrittenEdge[] => {
    const path = [...stepPath, "branch", port];
    if (when && next !== undefined && otherwise === undefined)
      return [{ kind: "branch", port, to: next, when, path: [...path, "next"] }];
    const isElse = otherwise !== undefined && !when && next === undefined;
    if (isElse && port === branch.length - 1) return [{ kind: "branch", port, to: otherwise, path: [...path, "else"] }];
    problems.push({
      code: "invalid_value",
      message: isElse
        ? t`The cases after else would never be tried. Move else to the end.`
        : t`A case is { when, next }, or { else } for the last.`,
      path,
    });
    return [];
  });
}

/** Ranks the reachable steps by a depth-first walk, and marks the edges that go back. */
function rank(start: Node, end: Node): Node[] {
  const finished: Node[] = [];
  const isOpen = new Map<Node, boolean>([
    [start, true],
    [end, false],
  ]);
  // Later edges are walked first, so that the reversed result follows the order of the file.
  const stack = [{ node: start, left: [...start.outgoing] }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const edge = top.left.pop();
    if (!edge) {
      isOpen.set(top.node, false);
      finished.push(top.node);
      stack.pop();
    } else if (isOpen.has(edge.to)) edge.isLoop = isOpen.get(edge.to) === true;
    else {
      isOpen.set(edge.to, true);
      stack.push({ node: edge.to, left: [...edge.to.outgoing] });
    }
  }
  const order = finished.reverse();
  for (const [position, node] of [...order, end].entries()) {
    node.rank = position;
    for (const edge of node.outgoing) edge.to.incoming.push(edge);
  }
  return order;
}

export function unknownStep(id: string, ids: Iterable<string>, path: Path): Problem {
  return {
    code: "unknown_step",
    ...withSuggestion(t`There is no step "${id}".`, id, ids, t`Add it, or remove this reference.`),
    path,
  };
}

/** Edges that cannot be followed are reported and lead to the end, so that the other checks can go on. */
export function buildGraph(flow: Flow, problems: Problem[]): Graph {
  const toNode = (step: Step, index: number): Node => ({
    id: step.id,
    index,
    step,
    path: ["steps", index],
    outgoing: [],
    incoming: [],
    rank: -1,
  });
  const nodes = flow.steps.map(toNode);
  const end = toNode({ id: END }, nodes.length);
  const byId = new Map<string, Node>();
  for (const node of nodes) {
    if (!byId.has(node.id)) byId.set(node.id, node);
    else
      problems.push({
        code: "duplicate_id",
        message: t`An earlier step is already called "${node.id}". Give this one another id.`,
        path: [...node.path, "id"],
      });
  }
  const find = (id: string, path: Path) => {
    if (id !== END && !byId.has(id)) problems.push(unknownStep(id, problems.length < 100 ? byId.keys() : [], path));
    return byId.get(id);
  };
  for (const from of nodes)
    from.outgoing = writtenEdges(from, problems).map((edge) => ({
      ...edge,
      from,
      to: find(edge.to, edge.path) ?? end,
      isLoop: false,
    }));
  const start = (flow.start === undefined ? undefined : find(flow.start, ["start"])) ?? nodes[0] ?? end;
  return { byId, start, end, order: rank(start, end) };
}

/** Every step that can be reached from these along the edges that `next` offers, these included. */
export function walk(first: Node[], next: (node: Node) => Node[]): Set<Node> {
  const seen = new Set(first);
  for (const node of seen) for (const other of next(node)) seen.add(other);
  return seen;
}
