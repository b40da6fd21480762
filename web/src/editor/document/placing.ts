import { moveSteps } from "@signalbox/shared/language/edits/step-edits";
import type { Point } from "../graph/geometry.ts";
import type { FlowGraph } from "../graph/graph.ts";

/** Writes places to `layout`. Steps that were placed automatically are written too, or they would jump when the flow is next opened. */
export function withPlaces(text: string, graph: FlowGraph | undefined, moved: Iterable<[string, Point]> = []): string {
  const places = [...(graph?.unplaced ?? []), ...moved];
  return places.length === 0
    ? text
    : moveSteps(
        text,
        Object.fromEntries(places.map(([id, { x, y }]) => [id, [Math.round(x), Math.round(y)] as [number, number]])),
      );
}
