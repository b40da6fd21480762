import type { Edge, EdgeChangeset, Node, NodeChangeset } from "@xyflow/react";
import { useMemo, useRef, useState } from "react";
import { useSelect, useSelection, useSelectionStore } from "../../run/selection.ts";
import { useDocument, useDocumentStore } from "../document/document.ts";
import { withPlaces } from "../document/placing.ts";
import { useEdit } from "../document/use-edit.ts";
import type { Point } from "../graph/geometry.ts";
import { type FlowGraph, headOf } from "../graph/graph.ts";

/** Nodes and edges read the document by their id, so their objects hold nothing that an edit would change. */
const NO_DATA = {};
const NOT_DRAGGING = new Map<string, Point>();

/** Builds a list whose items keep their identity for as long as their `signature` stays the same. */
function useStableItems<Item extends { id: string }>(items: Item[], signature: (item: Item) => string): Item[] {
  const cache = useRef(new Map<string, Item>());
  return useMemo(() => {
    cache.current = new Map(items.map((item) => [signature(item), cache.current.get(signature(item)) ?? item]));
    return [...cache.current.values()];
  }, [items, signature]);
}

const nodeSignature = ({ id, position, selected }: Node) => `${id} ${position.x} ${position.y} ${selected}`;
const edgeSignature = ({ id, target, className, selected }: Edge) => `${id} ${target} ${className} ${selected}`;

function nodesOf({ steps, edges, boxes }: FlowGraph, selected: Set<string>, dragged: Map<string, Point>): Node[] {
  const nodes = [...boxes].map(([id, { x, y, width, height }]): Node => {
    const common = { id, data: NO_DATA, width, height, measured: { width, height } };
    if (steps.has(id))
      return {
        ...common,
        type: "step",
        ariaLabel: id,
        position: dragged.get(id) ?? { x, y },
        selected: selected.has(id),
      };
    const parentId = edges.get(id)?.from ?? "";
    const parent = boxes.get(parentId) ?? { x, y };
    return {
      ...common,
      type: "end",
      parentId,
      position: { x: x - parent.x, y: y - parent.y },
      selectable: false,
      draggable: false,
      focusable: false,
    };
  });
  return nodes;
}

function edgesOf({ edges, boxes }: FlowGraph, selected: Set<string>): Edge[] {
  return [...edges.values()]
    .filter((edge) => boxes.has(headOf(edge)))
    .map((edge) => ({
      id: edge.id,
      type: "track",
      source: edge.from,
      sourceHandle: edge.kind === "error" ? "error" : "out",
      target: headOf(edge),
      selected: selected.has(edge.id),
      className: `track-${edge.kind}`,
      domAttributes: { "data-kind": edge.kind } as Edge["domAttributes"],
    }));
}

/** The document and the selection as React Flow's props, and its changes as edits. */
export function useElements() {
  const [document, selection, select, edit] = [useDocumentStore(), useSelectionStore(), useSelect(), useEdit()];
  const graph = useDocument((state) => state.graph);
  const selectedSteps = useSelection((state) => state.steps);
  const selectedEdges = useSelection((state) => state.edges);
  // A drag reaches the text once, when it ends.
  const [dragged, setDragged] = useState(NOT_DRAGGING);
  const nodes = useMemo(
    () => (graph ? nodesOf(graph, new Set(selectedSteps), dragged) : []),
    [graph, selectedSteps, dragged],
  );
  const edges = useMemo(() => (graph ? edgesOf(graph, new Set(selectedEdges)) : []), [graph, selectedEdges]);

  function changeSelection(key: "steps" | "edges", changes: { id: string; selected: boolean }[]): void {
    if (changes.length === 0) return;
    const { steps, edges, [key]: before } = selection.getState();
    const { graph } = document.getState();
    const ids = new Set(before.filter((id) => graph?.[key].has(id)));
    for (const { id, selected } of changes) ids[selected ? "add" : "delete"](id);
    select({ steps, edges, [key]: [...ids] });
  }

  function onNodesChange(changes: NodeChangeset): void {
    changeSelection("steps", changes.getByType("select"));
    const moves = changes.getByType("position");
    if (moves.length === 0) return;
    const places = new Map(moves.flatMap(({ id, position }) => (position ? [[id, position] as const] : [])));
    if (moves.some((move) => move.dragging)) return setDragged(places);
    edit((text) => withPlaces(text, document.getState().graph, places));
    setDragged(NOT_DRAGGING);
  }

  return {
    nodes: useStableItems(nodes, nodeSignature),
    edges: useStableItems(edges, edgeSignature),
    onNodesChange,
    onEdgesChange: (changes: EdgeChangeset) => changeSelection("edges", changes.getByType("select")),
  };
}
