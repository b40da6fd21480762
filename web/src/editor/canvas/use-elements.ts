import {
  type Edge,
  type EdgeChangeset,
  type Node,
  type NodeChangeset,
  useSelectionStore as useFlowSelection,
  useReactFlowStoreApi,
} from "@xyflow/react";
import { useEffect, useMemo, useRef } from "react";
import { useSelection } from "../../run/selection.ts";
import { useDocument } from "../document/document.ts";
import type { GraphEdge } from "../graph/edges.ts";
import type { Board } from "./board.ts";
import { useCanvas } from "./canvas-state.ts";
import { useDetail } from "./detail.ts";
import { edgeOf, liveEdges, liveSteps, nodesOf } from "./elements.ts";
import { useDragging } from "./gestures/use-dragging.ts";

const NO_EDGES: GraphEdge[] = [];

/** Keeps each item's identity, and the list's own, for as long as `isSame` holds. */
function useStableItems<Item extends { id: string }>(
  items: Item[],
  isSame: (left: Item, right: Item) => boolean,
): Item[] {
  const last = useRef<Item[]>([]);
  return useMemo(() => {
    const earlier = new Map(last.current.map((item) => [item.id, item]));
    const stable = items.map((item) => {
      const before = earlier.get(item.id);
      return before && isSame(before, item) ? before : item;
    });
    if (stable.length !== earlier.size || stable.some((item, index) => item !== last.current[index]))
      last.current = stable;
    return last.current;
  }, [items, isSame]);
}

const sameNode = (left: Node, right: Node) =>
  left.position.x === right.position.x &&
  left.position.y === right.position.y &&
  left.height === right.height &&
  left.selected === right.selected &&
  left.data === right.data;

const sameEdge = (left: Edge, right: Edge) =>
  left.target === right.target && left.className === right.className && left.selected === right.selected;

/** The document and the selection as React Flow's props, and its changes as edits. */
export function useElements(board: Board) {
  const graph = useDocument((state) => state.graph);
  const [selectedSteps, selectedEdges] = [useSelection((state) => state.steps), useSelection((state) => state.edges)];
  const selected = useMemo(() => new Set([...selectedSteps, ...selectedEdges]), [selectedSteps, selectedEdges]);
  const writing = useCanvas((state) => state.writing);
  const detail = useDetail(graph?.steps.size ?? 0);
  const { dragged, onMoves } = useDragging(board);
  const { selectionStore, optionsStore } = useReactFlowStoreApi();
  // The frame that a box leaves round its steps covers them, so it goes with the next change of selection.
  useEffect(
    () => board.selection.subscribe(() => optionsStore.setState({ nodesSelectionActive: false })),
    [board, optionsStore],
  );

  const [allEdges, boxes] = [graph?.edges, graph?.boxes];
  const { linking, edges, sketched } = useMemo(() => {
    const live = allEdges && boxes ? liveEdges({ edges: allEdges, boxes }, selected, detail) : [];
    const isLive = new Set(live);
    return {
      linking: live,
      edges: live.map((edge) => edgeOf(edge, selected.has(edge.id))),
      sketched: detail === "nowhere" ? [...(allEdges?.values() ?? [])].filter((edge) => !isLive.has(edge)) : NO_EDGES,
    };
  }, [allEdges, boxes, selected, detail]);

  const pointed = useCanvas((state) => state.pointed);
  // A box finds only nodes, and from afar it can take in any step.
  const needsAll = useFlowSelection((state) => state.userSelectionRect !== null) && detail === "nowhere";
  const { live, plain } = useMemo(() => {
    if (!boxes) return { live: new Set<string>(), plain: [] };
    const ids = liveSteps(boxes, linking, needsAll ? boxes.keys() : [...selected, pointed ?? ""], detail);
    return { live: ids, plain: [...boxes.keys()].filter((id) => !ids.has(id) && !allEdges?.has(id)) };
  }, [boxes, allEdges, linking, selected, pointed, needsAll, detail]);

  const resting = useStableItems(
    useMemo(
      () => (graph ? nodesOf(graph, live, selected, detail, writing) : []),
      [graph, live, selected, detail, writing],
    ),
    sameNode,
  );
  const nodes = useMemo(() => {
    const moved = (node: Node) => ({ ...node, position: dragged.get(node.id) ?? node.position });
    return dragged.size === 0 ? resting : resting.map((node) => (dragged.has(node.id) ? moved(node) : node));
  }, [resting, dragged]);

  function changeSelection(key: "steps" | "edges", changes: { id: string; selected: boolean }[]): void {
    if (changes.length === 0) return;
    const present = board.selected();
    const before = { steps: present.ids, edges: present.edges.map(({ id }) => id) };
    const ids = new Set(before[key]);
    for (const { id, selected: isIn } of changes) ids[isIn ? "add" : "delete"](id);
    board.select({ ...before, [key]: [...ids] });
  }

  return {
    nodes,
    edges: useStableItems(edges, sameEdge),
    sketched,
    plain,
    onNodesChange(changes: NodeChangeset) {
      changeSelection("steps", changes.getByType("select"));
      onMoves(changes.getByType("position"));
    },
    onEdgesChange(changes: EdgeChangeset) {
      // A box takes steps and notes. React Flow would add every edge that touches one.
      const isBoxing = selectionStore.getState().userSelectionRect !== null;
      changeSelection(
        "edges",
        changes.getByType("select").filter(({ selected: isIn }) => !(isIn && isBoxing)),
      );
    },
  };
}
