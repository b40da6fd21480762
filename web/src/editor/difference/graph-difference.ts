import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import { END } from "@signalbox/shared/language/schema";
import { autoLayout } from "../graph/auto-layout.ts";
import type { GraphEdge } from "../graph/edges.ts";
import { type Box, CARD, END_MARK, freePlace } from "../graph/geometry.ts";
import { type FlowGraph, readGraph } from "../graph/graph.ts";

export type Change = "added" | "removed" | "changed" | "same";

export interface StepDifference {
  id: string;
  change: Change;
  before: JsonObject | undefined;
  after: JsonObject | undefined;
  /** The keys that differ. Those that are drawn as edges are left out. */
  keys: string[];
}

export interface EdgeDifference extends GraphEdge {
  change: Change;
}

/** Two flows in one picture. */
export interface GraphDifference {
  steps: StepDifference[];
  edges: EdgeDifference[];
  boxes: Map<string, Box>;
  /** The flow's own keys that differ, such as `input`. */
  keys: string[];
}

const EDGE_KEYS = ["next", "parallel", "branch", "on_error"];

const differingKeys = (before: JsonObject, after: JsonObject, besides: string[]) =>
  Object.keys({ ...after, ...before }).filter((key) => !besides.includes(key) && !jsonEqual(before[key], after[key]));

function compareSteps(earlier: FlowGraph, later: FlowGraph): StepDifference[] {
  return [...new Set([...later.steps.keys(), ...earlier.steps.keys()])].map((id) => {
    const [before, after] = [earlier.steps.get(id)?.data, later.steps.get(id)?.data];
    const keys = before && after ? differingKeys(before, after, EDGE_KEYS) : [];
    return {
      id,
      before,
      after,
      keys,
      change: !before ? "added" : !after ? "removed" : keys.length > 0 ? "changed" : "same",
    };
  });
}

/** An edge is known by its ends, since its port changes whenever one is put before it. */
function compareEdges(earlier: FlowGraph, later: FlowGraph): EdgeDifference[] {
  const left = new Map<string, GraphEdge[]>();
  for (const edge of earlier.edges.values()) left.set(wayOf(edge), [...(left.get(wayOf(edge)) ?? []), edge]);
  const isAlike = (one: GraphEdge, other: GraphEdge) =>
    one.kind === other.kind && jsonEqual(one.when, other.when) && !one.isElse === !other.isElse;
  const lastCase = new Map<string, number>();
  const kept = [...later.edges.values()].map((edge): EdgeDifference => {
    const candidates = left.get(wayOf(edge)) ?? [];
    const [was] = candidates.splice(
      Math.max(
        candidates.findIndex((each) => isAlike(each, edge)),
        0,
      ),
      1,
    );
    if (!was) return { ...edge, change: "added" };
    // A branch takes the first case that holds, so their order matters.
    const isOvertaken = was.kind === "branch" && Number(was.port) < (lastCase.get(edge.from) ?? 0);
    if (was.kind === "branch" && !isOvertaken) lastCase.set(edge.from, Number(was.port));
    return { ...edge, change: isAlike(was, edge) && !isOvertaken ? "same" : "changed" };
  });
  const removed = [...left.values()]
    .flat()
    .map((edge): EdgeDifference => ({ ...edge, id: `was ${edge.id}`, change: "removed" }));
  return [...removed, ...kept];
}

const wayOf = ({ from, to, kind }: GraphEdge) => JSON.stringify([from, to, kind === "error"]);

/** Steps stay where the later flow has them, and a removed one goes as near to its old place as there is room. */
function place(earlier: FlowGraph, later: FlowGraph, ids: string[], edges: GraphEdge[]): Map<string, Box> {
  const boxes = new Map<string, Box>();
  if (later.unplaced.size === later.steps.size) {
    const fromStart = ids.toSorted((left, right) => Number(right === later.start) - Number(left === later.start));
    for (const [id, point] of autoLayout(fromStart, edges)) boxes.set(id, { ...point, ...CARD });
  } else
    for (const id of ids) {
      const box = later.steps.has(id) ? later.boxes.get(id) : earlier.boxes.get(id);
      if (box) boxes.set(id, later.steps.has(id) ? box : freePlace(box, [...boxes.values()], 2 * CARD.height));
    }
  for (const edge of edges) {
    const from = edge.to === END ? boxes.get(edge.from) : undefined;
    if (!from) continue;
    const wanted = { x: from.x + CARD.width + 128, y: from.y + (CARD.height - END_MARK.height) / 2, ...END_MARK };
    boxes.set(edge.id, freePlace(wanted, [...boxes.values()]));
  }
  return boxes;
}

/** Undefined if either text cannot be drawn. */
export function compareGraphs(before: string | undefined, after: string | undefined): GraphDifference | undefined {
  const [earlier, later] = [before, after].map((text) =>
    readGraph(text === undefined ? {} : parseFlowSource(text).value),
  );
  if (!earlier || !later) return undefined;
  const [steps, edges] = [compareSteps(earlier, later), compareEdges(earlier, later)];
  const startsElsewhere = earlier.start !== undefined && later.start !== undefined && earlier.start !== later.start;
  const keys =
    before === undefined || after === undefined ? [] : differingKeys(earlier.flow, later.flow, ["steps", "start"]);
  return {
    steps,
    edges,
    boxes: place(
      earlier,
      later,
      steps.map(({ id }) => id),
      edges,
    ),
    keys: startsElsewhere ? ["start", ...keys] : keys,
  };
}
