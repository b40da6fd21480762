import { getViewportForBounds, useReactFlow, useReactFlowStoreApi } from "@xyflow/react";
import { useMemo } from "react";
import { useSelect, useSelectionStore } from "../../run/selection.ts";
import { useControl } from "../debug/control.ts";
import { useDocumentStore } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import { allBoxes } from "../graph/arrange.ts";
import { type Box, boundsOf, contains, grown, middleOf, type Point } from "../graph/geometry.ts";
import type { FlowGraph } from "../graph/graph.ts";
import { usePanelsStore } from "../panels.ts";

export const LEAST_ZOOM = 0.02;
const FIT_PADDING = { x: "28px", y: "48px" } as const;

/** The part of the flow that is in view. */
export function viewOf({
  width,
  height,
  transform: [left, top, zoom],
}: {
  width: number;
  height: number;
  transform: [number, number, number];
}): Box {
  return { x: -left / zoom, y: -top / zoom, width: width / zoom, height: height / zoom };
}

const NO_GRAPH: FlowGraph = {
  flow: {},
  steps: new Map(),
  edges: new Map(),
  start: undefined,
  boxes: new Map(),
  unplaced: new Map(),
  notes: new Map(),
};

export type Board = ReturnType<typeof useBoard>;

/** All that a gesture works on. It reads the present state each time, so holding it renders nothing again. */
export function useBoard() {
  const [document, selection, select, edit] = [useDocumentStore(), useSelectionStore(), useSelect(), useEdit()];
  const { viewportStore, optionsStore } = useReactFlowStoreApi();
  const [flow, panels, control] = [useReactFlow(), usePanelsStore(), useControl()];
  // biome-ignore lint/correctness/useExhaustiveDependencies: `select` is new each time, but depends only on `selection`
  return useMemo(() => {
    const graph = () => document.getState().graph ?? NO_GRAPH;
    const view = () => viewOf(viewportStore.getState());
    const zoom = () => viewportStore.getState().transform[2];
    const element = () => optionsStore.getState().domNode;

    function selected() {
      const { steps: ids, edges } = selection.getState();
      return {
        steps: ids.flatMap((id) => graph().steps.get(id) ?? []),
        notes: ids.flatMap((id) => graph().notes.get(id) ?? []),
        edges: edges.flatMap((id) => graph().edges.get(id) ?? []),
        /** Of the steps and the notes. */
        ids: ids.filter((id) => graph().steps.has(id) || graph().notes.has(id)),
      };
    }

    /** Pans no further than it takes to show the box. */
    function reveal(box: Box | undefined): void {
      const seen = view();
      const wanted = box && grown(box, 24 / zoom());
      if (!box || !wanted || contains(seen, box)) return;
      const shift = (axis: "x" | "y", extent: "width" | "height") =>
        Math.min(wanted[axis] - seen[axis], Math.max(0, wanted[axis] + wanted[extent] - seen[axis] - seen[extent]));
      const { x, y } = middleOf(seen);
      void flow.setCenter(x + shift("x", "width"), y + shift("y", "height"), { zoom: zoom() });
    }

    /** React Flow's own would fit only the steps that are nodes. */
    function fit(): void {
      const [boxes, { width, height }] = [allBoxes(graph()), viewportStore.getState()];
      if (boxes.length > 0 && width > 0)
        void flow.setViewport(getViewportForBounds(boundsOf(boxes), width, height, LEAST_ZOOM, 1, FIT_PADDING));
    }

    /** Gives the keys back to the canvas, and to the selected step once it is drawn. With no canvas, to the text. */
    function focus(): void {
      if (panels.getState().view === "yaml")
        return window.document.querySelector<HTMLElement>("#yaml .cm-content")?.focus();
      const canvas = element();
      canvas?.focus({ preventScroll: true });
      requestAnimationFrame(() => {
        const [id, another] = selected().ids;
        if (id !== undefined && another === undefined && canvas?.matches(":focus"))
          canvas
            .querySelector<HTMLElement>(`.react-flow__node[data-id="${CSS.escape(id)}"]`)
            ?.focus({ preventScroll: true });
      });
    }

    return {
      document,
      selection,
      select,
      edit,
      flow,
      panels,
      control,
      graph,
      view,
      zoom,
      element,
      selected,
      reveal,
      fit,
      focus,
      toFlow: (at: Point) => flow.screenToFlowPosition(at, { snapToGrid: false }),
      /** The point of the window where a question about this box is asked. */
      beside: (box: Box | undefined) => flow.flowToScreenPosition(middleOf(box ?? view())),
    };
  }, [document, selection, edit, flow, panels, control, viewportStore, optionsStore]);
}
