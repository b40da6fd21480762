import { t } from "@signalbox/shared/language/words";
import { type Edge, type Node, Position } from "@xyflow/react";
import type { GraphEdge } from "../graph/edges.ts";
import { type Box, boundsOf, CARD, END_MARK, ERROR_HANDLE_X, grown, overlaps } from "../graph/geometry.ts";
import { type FlowGraph, headOf } from "../graph/graph.ts";
import { noteBox } from "../graph/notes.ts";
import { triggerBox } from "../graph/trigger-box.ts";
import type { CanvasState } from "./canvas-state.ts";
import type { Detail } from "./detail.ts";

/** Nodes and edges read the document by their id, so their objects hold nothing that an edit would change. */
const [IN_FULL, PLAIN] = [{ plain: false }, { plain: true }];

/** Given here, React Flow need not measure them, and a plain card needs no elements for them. */
const handle = (id: string | null, type: "source" | "target", position: Position, x: number, y: number) => ({
  id,
  type,
  position,
  x,
  y,
  width: 0,
  height: 0,
});
const STEP_HANDLES = [
  handle(null, "target", Position.Left, 0, CARD.height / 2),
  handle("out", "source", Position.Right, CARD.width, CARD.height / 2),
  handle("error", "source", Position.Bottom, ERROR_HANDLE_X, CARD.height),
];
const END_HANDLES = [handle(null, "target", Position.Left, 0, END_MARK.height / 2)];

const isDetailed = (box: Box, detail: Detail) =>
  typeof detail === "string" ? detail === "everywhere" : overlaps(box, detail);

function nodeAt(id: string, { x, y, width, height }: Box): Node {
  return { id, data: IN_FULL, position: { x, y }, width, height, measured: { width, height } };
}

export function nodesOf(
  graph: FlowGraph,
  live: Set<string>,
  selected: Set<string>,
  detail: Detail,
  writing: CanvasState["writing"],
): Node[] {
  const { steps, edges, boxes } = graph;
  // Notes lie under the edges, and what is selected over all else.
  const stacked = (id: string, zIndex: number) => ({
    selected: selected.has(id),
    zIndex: selected.has(id) ? 2 : zIndex,
  });
  const noteBoxes = [...graph.notes].map(([id, { box }]) => [id, box] as const);
  if (writing?.at) noteBoxes.push([writing.id, noteBox("", writing.at)]);
  const notes = noteBoxes.map(
    ([id, box]): Node => ({
      ...nodeAt(id, box),
      type: "note",
      ariaLabel: t`Note`,
      handles: [],
      ...stacked(id, -1),
    }),
  );
  const cards = [...steps.keys()]
    .filter((id) => live.has(id))
    .map((id): Node => {
      const box = boxes.get(id) as Box;
      const data = isDetailed(box, detail) ? IN_FULL : PLAIN;
      return { ...nodeAt(id, box), type: "step", ariaLabel: id, data, handles: STEP_HANDLES, ...stacked(id, 0) };
    });
  const ends = [...edges.values()].flatMap(({ id, from }): Node[] => {
    const [box, parent] = [boxes.get(id), boxes.get(from)];
    if (!box || !parent || !live.has(from)) return [];
    const node = nodeAt(id, { ...box, x: box.x - parent.x, y: box.y - parent.y });
    return [
      {
        ...node,
        type: "end",
        parentId: from,
        handles: END_HANDLES,
        selectable: false,
        draggable: false,
        focusable: false,
      },
    ];
  });
  return [...notes, ...cards, ...ends, ...triggerNodes(graph, live)];
}

/** A child of the start step, so that it follows a drag. */
function triggerNodes(graph: FlowGraph, live: Set<string>): Node[] {
  const { start = "", boxes } = graph;
  const [box, parent] = [triggerBox(graph), boxes.get(start)];
  if (!box || !parent || !live.has(start)) return [];
  const node = nodeAt(`$triggers ${start}`, { ...box, x: box.x - parent.x, y: box.y - parent.y });
  return [
    { ...node, type: "triggers", parentId: start, handles: [], selectable: false, draggable: false, focusable: false },
  ];
}

/** How far a detour may lie from the two cards that it links. */
const DETOUR = 400;

/** The edges that are elements of their own: those in the detailed area, and those that a drag of the selection would move. */
export function liveEdges(
  { edges, boxes }: Pick<FlowGraph, "edges" | "boxes">,
  selected: Set<string>,
  detail: Detail,
): GraphEdge[] {
  return [...edges.values()].filter((edge) => {
    const [tail, head] = [boxes.get(edge.from), boxes.get(headOf(edge))];
    if (!tail || !head) return false;
    if (selected.has(edge.id) || selected.has(edge.from) || selected.has(edge.to)) return true;
    return isDetailed(
      grown(boundsOf([tail, head]), head.x - tail.x > 0 && head.x - tail.x < DETOUR ? 0 : DETOUR),
      detail,
    );
  });
}

/** The steps that are nodes: those in the detailed area, those at the ends of live edges, and those that are `wanted`. */
export function liveSteps(
  boxes: FlowGraph["boxes"],
  edges: GraphEdge[],
  wanted: Iterable<string>,
  detail: Detail,
): Set<string> {
  const live = new Set([...wanted, ...edges.flatMap(({ from, to }) => [from, to])]);
  for (const [id, box] of boxes) if (isDetailed(box, detail)) live.add(id);
  return live;
}

export function edgeOf(edge: GraphEdge, selected: boolean): Edge {
  return {
    id: edge.id,
    type: "track",
    source: edge.from,
    sourceHandle: edge.kind === "error" ? "error" : "out",
    target: headOf(edge),
    selected,
    // Several edges share one end. The selected one lies on top there, and only it can be taken by its tail.
    zIndex: selected ? 1 : 0,
    reconnectable: selected || "target",
    ariaLabel:
      edge.kind === "error" ? t`Error edge from ${edge.from} to ${edge.to}` : t`Edge from ${edge.from} to ${edge.to}`,
    className: `track-${edge.kind}`,
    domAttributes: { "data-kind": edge.kind } as Edge["domAttributes"],
  };
}
