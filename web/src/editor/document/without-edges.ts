import { disconnect } from "@signalbox/shared/language/edits/edge-edits";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject } from "@signalbox/shared/language/json";
import { edgesOf, type GraphEdge } from "../graph/edges.ts";

function currentEdges(text: string, from: string): GraphEdge[] {
  const flow = parseFlowSource(text).value;
  const step =
    isObject(flow) && Array.isArray(flow.steps)
      ? flow.steps.find((each) => isObject(each) && each.id === from)
      : undefined;
  return isObject(step) ? edgesOf(from, step) : [];
}

/** Removing an edge can renumber its siblings, or turn the last of them into `next`, so each is looked up afresh. */
export function withoutEdges(text: string, edges: GraphEdge[]): string {
  return edges.reduce((rest, { from, to, port, kind }) => {
    const alike = currentEdges(rest, from).filter(
      (edge) => edge.to === to && (edge.kind === "error") === (kind === "error"),
    );
    const edge = alike.find((each) => each.port === port) ?? alike[0];
    return edge ? disconnect(rest, from, edge.port) : rest;
  }, text);
}
