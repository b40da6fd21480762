import type { Problem } from "../language/diagnostics.ts";
import { LIMITS } from "../language/limits.ts";
import { t } from "../language/words.ts";
import { Dominators } from "./dominators.ts";
import { armsOf, type Edge, forward, type Graph, type Node, walk } from "./graph.ts";

export interface Loop {
  head: Node;
  /** The head, and the steps that can get back to it. */
  body: Set<Node>;
  /** The body with its side tasks: all that a pass waits for. */
  members: Set<Node>;
}

export interface Loops {
  /** Inner loops come before the loops around them. */
  loops: Loop[];
  /** Edges to the flow's end from a side task, whose result goes nowhere. */
  dropped: Set<Edge>;
}

/** Rule 6. Undefined when a cycle is not a loop, since nothing more can then be said about the graph. */
export function findLoops(graph: Graph, dominators: Dominators<Node>, problems: Problem[]): Loops | undefined {
  const loops = naturalLoops(graph, dominators, problems);
  if (!loops) return undefined;
  const dropped = new Set<Edge>();
  const claimed = new Set<Node>();
  for (const [position, loop] of loops.entries()) {
    const sideTasks = new SideTasks(graph, loop, dropped, problems);
    for (const node of loop.body) if (!claimed.has(node) && armsOf(node).length > 0) sideTasks.examine(node);
    for (const node of loop.body) claimed.add(node);
    const outer = loops.find((other, index) => index > position && other.body.has(loop.head));
    for (const member of loop.members) outer?.members.add(member);
    if (!hasExit(loop, dropped))
      problems.push({
        code: "loop_without_exit",
        message: t`Nothing leaves the loop that starts at "${loop.head.id}". Add a branch case that goes on, or goes to $end.`,
        path: [...loop.head.path, "id"],
      });
  }
  return { loops, dropped };
}

function naturalLoops(graph: Graph, dominators: Dominators<Node>, problems: Problem[]): Loop[] | undefined {
  const loops: Loop[] = [];
  const depths = new Map<Node, number>();
  for (const head of graph.order) {
    const returning = head.incoming.filter((edge) => edge.isLoop);
    if (returning.length === 0) continue;
    const stray = returning.find((edge) => !dominators.dominates(head, edge.from));
    if (stray) {
      const chooser = dominators.common([head, stray.from]);
      problems.push({
        code: "loop_entries",
        message: t`The cycle through "${head.id}" and "${stray.from.id}" can be entered at more than one step. Send the returning edge to "${chooser.id}", which chooses between them.`,
        path: stray.path,
      });
      return undefined;
    }
    const body = walk([head, ...returning.map((edge) => edge.from)], (node) =>
      node === head ? [] : node.incoming.map((edge) => edge.from),
    );
    for (const node of body) depths.set(node, (depths.get(node) ?? 0) + 1);
    if ((depths.get(head) ?? 0) > LIMITS.nesting) {
      problems.push({
        code: "too_large",
        message: t`Loops are nested more than ${LIMITS.nesting} deep. Move some into a sub-flow.`,
        path: [...head.path, "id"],
      });
      return undefined;
    }
    loops.push({ head, body, members: new Set(body) });
  }
  return loops.reverse();
}

function hasExit({ body, members }: Loop, dropped: Set<Edge>): boolean {
  return [...body].some((node) => {
    if (node.outgoing.some((edge) => !members.has(edge.to) && !dropped.has(edge))) return true;
    // A path also ends where every arm that could go on has a `when`.
    const arms = armsOf(node).filter((edge) => body.has(edge.to));
    return arms.length > 0 && arms.every((edge) => edge.when);
  });
}

/** Sorts the arms of a loop's forks into side tasks and arms that must meet again. */
class SideTasks {
  private waysBack: Dominators<Node> | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly loop: Loop,
    private readonly dropped: Set<Edge>,
    private readonly problems: Problem[],
  ) {}

  examine(fork: Node): void {
    const arms = armsOf(fork).filter((edge) => !this.adopt(edge));
    if (arms.length < 2) return;
    const { head, body } = this.loop;
    const refuse = (sentence: string, edge?: Edge) => {
      const message = `${sentence} ${t`Let the arms meet in one step, and go round or leave from there.`}`;
      this.problems.push({ code: "loop_leaves_parallel", message, path: edge?.path ?? [...fork.path, "parallel"] });
    };
    const leaving = arms.find((edge) => !body.has(edge.to));
    if (leaving)
      return refuse(
        t`This arm leaves the loop of "${head.id}" while another arm of "${fork.id}" may still run.`,
        leaving,
      );
    const meeting = this.meetingOf(arms);
    const between = walk(
      arms.map((edge) => edge.to).filter((node) => node !== meeting && node !== head),
      (node) =>
        forward(node.outgoing)
          .map((edge) => edge.to)
          .filter((other) => other !== meeting && body.has(other)),
    );
    const edges = [...arms, ...[...between].flatMap((node) => node.outgoing)];
    if (meeting === this.graph.end)
      return refuse(
        t`This edge goes round to "${head.id}" while another arm of "${fork.id}" may still run.`,
        edges.find((edge) => edge.to === head),
      );
    for (const edge of edges)
      if (!body.has(edge.to) && !this.adopt(edge))
        refuse(t`This edge leaves the loop of "${head.id}" while another arm of "${fork.id}" may still run.`, edge);
  }

  /** The first step that all these arms pass on their way back. The flow's end stands for going round. */
  private meetingOf(arms: Edge[]): Node {
    const { head, body } = this.loop;
    const { end } = this.graph;
    const onward = (edge: Edge) => (edge.to === head ? end : edge.to);
    if (!this.waysBack) {
      const senders = (node: Node) =>
        node === head
          ? []
          : (node === end ? head : node).incoming.map((edge) => edge.from).filter((from) => body.has(from));
      this.waysBack = new Dominators([...walk([end], senders)], (node) =>
        node.outgoing.filter((edge) => body.has(edge.to)).map(onward),
      );
    }
    return this.waysBack.common(arms.map(onward));
  }

  /** Makes the path that this edge begins a side task, if it never gets back and shares no step. */
  private adopt(edge: Edge): boolean {
    const { end } = this.graph;
    if (this.loop.body.has(edge.to)) return false;
    if (edge.to === end) return Boolean(this.dropped.add(edge));
    const task = walk([edge.to], (node) => node.outgoing.map((next) => next.to).filter((other) => other !== end));
    const isShared = (entry: Edge) => !task.has(entry.from) && !(entry.from === edge.from && entry.to === edge.to);
    if (task.has(this.loop.head) || [...task].some((node) => node.incoming.some(isShared))) return false;
    for (const node of task) {
      this.loop.members.add(node);
      for (const next of node.outgoing) if (next.to === end) this.dropped.add(next);
    }
    return true;
  }
}
