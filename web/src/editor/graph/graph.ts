import { isObject, type Json, type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { END } from "@signalbox/shared/language/schema";
import { autoLayout } from "./auto-layout.ts";
import { edgesOf, type GraphEdge } from "./edges.ts";
import { type Box, boundsOf, CARD, END_MARK, freePlace, type Point } from "./geometry.ts";

export interface GraphStep {
  id: string;
  /** Its place in `steps`. */
  index: number;
  data: JsonObject;
}

/** A flow as it is drawn. It is read from unchecked data, so a flow with errors has one too. */
export interface FlowGraph {
  flow: JsonObject;
  steps: Map<string, GraphStep>;
  edges: Map<string, GraphEdge>;
  start: string | undefined;
  /** By step id; for the mark at the end of an edge to `$end`, by that edge's id. */
  boxes: Map<string, Box>;
  /** The places of the steps that `layout` does not name. */
  unplaced: Map<string, Point>;
}

/** The earlier object if it is equal, so that only what changed is rendered again. */
const reuse = <Value>(value: Value, earlier: Value | undefined): Value =>
  earlier && jsonEqual(value, earlier) ? earlier : value;

function pointOf(layout: Json | undefined, id: string): Point | undefined {
  const entry = isObject(layout) && Object.hasOwn(layout, id) ? layout[id] : undefined;
  const [x, y] = Array.isArray(entry) ? entry : [];
  return typeof x === "number" && typeof y === "number" ? { x, y } : undefined;
}

function place(
  { flow, steps, edges }: Pick<FlowGraph, "flow" | "steps" | "edges">,
  earlier?: FlowGraph,
): Pick<FlowGraph, "boxes" | "unplaced"> {
  const boxes = new Map<string, Box>();
  const put = (id: string, box: Box) => boxes.set(id, reuse(box, earlier?.boxes.get(id)));
  const loose: string[] = [];
  for (const id of steps.keys()) {
    const point = pointOf(flow.layout, id);
    if (point) put(id, { ...point, ...CARD });
    else loose.push(id);
  }

  // Steps stay where they were put until there is a new one to place.
  let unplaced = new Map([...(earlier?.unplaced ?? [])].filter(([id]) => steps.has(id) && !boxes.has(id)));
  if (unplaced.size < loose.length) {
    const placed = boundsOf([...boxes.values()]);
    const top = boxes.size > 0 ? placed.y + placed.height + CARD.height : 0;
    unplaced = new Map(
      [...autoLayout(loose, edges.values())].map(([id, { x, y }]) => [id, { x: x + placed.x, y: y + top }]),
    );
  }
  for (const [id, point] of unplaced) put(id, { ...point, ...CARD });

  for (const edge of edges.values()) {
    const from = edge.to === END ? boxes.get(edge.from) : undefined;
    if (from)
      put(
        edge.id,
        freePlace({ x: from.x + CARD.width + 128, y: from.y + (CARD.height - END_MARK.height) / 2, ...END_MARK }, [
          ...boxes.values(),
        ]),
      );
  }
  const same = earlier?.boxes.size === boxes.size && [...boxes].every(([id, box]) => earlier.boxes.get(id) === box);
  return { boxes: same ? earlier.boxes : boxes, unplaced };
}

/** Undefined when the data is nothing that could be drawn. */
export function readGraph(flow: Json | undefined, earlier?: FlowGraph): FlowGraph | undefined {
  if (!isObject(flow)) return undefined;
  const listed = flow.steps ?? [];
  if (!Array.isArray(listed) || listed.length > LIMITS.steps) return undefined;
  const steps = new Map<string, GraphStep>();
  const edges = new Map<string, GraphEdge>();
  for (const [index, data] of listed.entries()) {
    if (!isObject(data) || typeof data.id !== "string" || data.id === "" || steps.has(data.id)) continue;
    steps.set(data.id, reuse({ id: data.id, index, data }, earlier?.steps.get(data.id)));
    for (const edge of edgesOf(data.id, data)) edges.set(edge.id, reuse(edge, earlier?.edges.get(edge.id)));
  }
  const start = typeof flow.start === "string" ? flow.start : steps.keys().next().value;
  return { flow, steps, edges, start, ...place({ flow, steps, edges }, earlier) };
}

/** The key in `boxes` of what the edge points at. */
export const headOf = (edge: GraphEdge) => (edge.to === END ? edge.id : edge.to);
