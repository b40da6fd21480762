import { isObject, type Json, type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { END } from "@signalbox/shared/language/schema";
import { autoLayout } from "./auto-layout.ts";
import { edgesOf, type GraphEdge } from "./edges.ts";
import { type Box, boundsOf, CARD, END_MARK, freePlace, PITCH, type Point } from "./geometry.ts";
import { type GraphNote, readNotes } from "./notes.ts";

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
  notes: Map<string, GraphNote>;
}

/** The earlier object if it is equal, so that only what changed is rendered again. */
const reuse = <Value>(value: Value, earlier: Value | undefined): Value =>
  earlier && jsonEqual(value, earlier) ? earlier : value;

function pointOf(layout: Json | undefined, id: string): Point | undefined {
  const entry = isObject(layout) && Object.hasOwn(layout, id) ? layout[id] : undefined;
  const [x, y] = Array.isArray(entry) ? entry : [];
  return typeof x === "number" && typeof y === "number" ? { x, y } : undefined;
}

/** Steps without a place go after the placed step that leads to them, or else beneath the rest. */
function placeLoose(loose: string[], edges: GraphEdge[], boxes: Map<string, Box>): Map<string, Point> {
  const laid = [...autoLayout(loose, edges)];
  const taken = [...boxes.values()];
  const sender = boxes.get(edges.find(({ from, to }) => to === loose[0] && boxes.has(from))?.from ?? "");
  const placed = boundsOf(taken);
  const wanted = sender
    ? { x: sender.x + PITCH.x, y: sender.y }
    : { x: placed.x, y: taken.length > 0 ? placed.y + placed.height + PITCH.y - CARD.height : 0 };
  const corner = freePlace(
    { ...boundsOf(laid.map(([, point]) => ({ ...point, ...CARD }))), ...wanted },
    taken,
    PITCH.y,
  );
  return new Map(laid.map(([id, { x, y }]) => [id, { x: x + corner.x, y: y + corner.y }]));
}

function place(
  { flow, steps, edges, start }: Pick<FlowGraph, "flow" | "steps" | "edges" | "start">,
  earlier?: FlowGraph,
): Pick<FlowGraph, "boxes" | "unplaced"> {
  const boxes = new Map<string, Box>();
  const put = (id: string, box: Box) => boxes.set(id, reuse(box, earlier?.boxes.get(id)));
  const loose: string[] = [];
  for (const id of steps.keys()) {
    const point = pointOf(flow.layout, id);
    if (point) put(id, { ...point, ...CARD });
    else if (id === start) loose.unshift(id);
    else loose.push(id);
  }

  // Steps stay where they were put until there is a new one to place.
  let unplaced = new Map([...(earlier?.unplaced ?? [])].filter(([id]) => steps.has(id) && !boxes.has(id)));
  if (unplaced.size < loose.length) unplaced = placeLoose(loose, [...edges.values()], boxes);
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
  // The same map for as long as no edge changes, so that a keystroke in a form does not route them all again.
  const sameEdges =
    earlier?.edges.size === edges.size && [...edges].every(([id, edge]) => earlier.edges.get(id) === edge);
  return {
    flow,
    steps,
    edges: sameEdges ? earlier.edges : edges,
    start,
    notes: readNotes(flow),
    ...place({ flow, steps, edges, start }, earlier),
  };
}

/** The key in `boxes` of what the edge points at. */
export const headOf = (edge: GraphEdge) => (edge.to === END ? edge.id : edge.to);
