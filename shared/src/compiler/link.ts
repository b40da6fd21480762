import { forward, type Node } from "./graph.ts";
import type { Plan, PlanEdge, PlanStep, Region } from "./plan.ts";
import type { Behaviour } from "./steps.ts";
import { isJoin, type Structure } from "./structure.ts";

function lookup<Key, Value>(map: Map<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error("The compiler lost track of a step.");
  return value;
}

function chainOf(region: Region): Region[] {
  const chain = [];
  for (let outer: Region | undefined = region; outer; outer = outer.parent) chain.push(outer);
  return chain;
}

/** Turns a checked graph into the steps, edges and regions that the engine walks. */
export function link(
  structure: Structure,
  behaviours: Map<Node, Behaviour>,
): Pick<Plan, "steps" | "start" | "end" | "root"> {
  const { graph, loops, guards, dropped } = structure;
  const newRegion = (kind: Region["kind"]): Region => ({ kind, members: [], size: 0, exits: [] });
  const root = newRegion("flow");
  const steps = new Map<Node, PlanStep>();
  for (const node of [...graph.order, graph.end]) {
    const { edgeTests: _, ...behaviour } = behaviours.get(node) ?? { disabled: false, optional: false, edgeTests: [] };
    const awaits = forward(node.incoming).filter((edge) => !dropped.has(edge)).length;
    steps.set(node, {
      ...behaviour,
      id: node.id,
      index: node.index,
      edges: [],
      awaits,
      isJoin: isJoin(structure, node),
      region: root,
    });
  }
  const stepOf = (node: Node) => lookup(steps, node);

  const regions: { region: Region; nodes: Set<Node>; anchor: Node }[] = [];
  for (const { fork, join, arms, wait, timeoutMs, partial } of guards) {
    const armRegions = arms.map((nodes) => ({ region: newRegion("arm"), nodes, anchor: fork }));
    regions.push(...armRegions);
    stepOf(fork).guard = { join: stepOf(join), arms: armRegions.map(({ region }) => region), wait, timeoutMs, partial };
  }
  for (const { head, members } of loops) {
    const region = newRegion("loop");
    regions.push({ region, nodes: members, anchor: head });
    stepOf(head).heads = region;
  }
  // Larger regions go first, so a step ends up in the innermost. An arm that is just one loop is outside it.
  for (const { region, nodes, anchor } of regions.sort((left, right) => right.nodes.size - left.nodes.size)) {
    region.parent = stepOf(anchor).region;
    region.parent.size++;
    region.members = [...nodes].map(stepOf);
    for (const member of region.members) member.region = region;
  }

  for (const node of graph.order) {
    const from = stepOf(node);
    const around = chainOf(from.region);
    from.region.size++;
    from.edges = node.outgoing.map((written, position) => {
      const to = stepOf(written.to);
      const loop = written.isLoop ? to.heads : undefined;
      const edge: PlanEdge = {
        from,
        to,
        kind: written.kind,
        port: written.port,
        when: behaviours.get(node)?.edgeTests[position],
        loop,
        level: root,
        dropped: dropped.has(written),
      };
      // An arm's first edge starts inside the arm, so that an empty arm has an exit like any other.
      const arm = written.kind === "parallel" ? from.guard?.arms[Number(written.port)] : undefined;
      edge.level = loop ?? (to.heads?.parent || to.region);
      if (!edge.dropped)
        for (const region of arm ? [arm, ...around] : around) {
          if (region === edge.level) break;
          region.exits.push(edge);
        }
      return edge;
    });
  }
  return { steps: graph.order.map(stepOf), start: stepOf(graph.start), end: stepOf(graph.end), root };
}
