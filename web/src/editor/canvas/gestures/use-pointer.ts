import { setStart } from "@signalbox/shared/language/edits/step-edits";
import type { ReactFlowProps } from "@xyflow/react";
import { type DragEvent, useMemo } from "react";
import type { Point } from "../../graph/geometry.ts";
import type { Board } from "../board.ts";
import { ask, useCanvas } from "../canvas-state.ts";
import { addStepAt, askStep, askStepAfter, edgeUnder, TARGET_DRAG } from "./adding.ts";
import { drawEdge, reconnect } from "./connecting.ts";
import { writeNote } from "./notes.ts";
import { openSubFlow } from "./sub-flows.ts";

export const START_DRAG = "application/x-signalbox-start";

type PointerLike = { clientX: number; clientY: number };

function pointOf(event: PointerLike | TouchEvent): Point {
  const pointer = "changedTouches" in event ? event.changedTouches[0] : event;
  return { x: pointer?.clientX ?? 0, y: pointer?.clientY ?? 0 };
}

/** Anywhere on a card will do, also under a selected edge. */
const stepAt = ({ x, y }: Point) =>
  document
    .elementsFromPoint(x, y)
    .map((element) => element.closest<HTMLElement>("[data-step]"))
    .find(Boolean)?.dataset.step;

const carries = ({ dataTransfer }: DragEvent, type: string) => dataTransfer.types.includes(type);

function menuHandlers(board: Board): ReactFlowProps {
  function open(event: PointerLike & { preventDefault(): void }) {
    event.preventDefault();
    ask({ about: "menu", at: pointOf(event) });
  }
  return {
    onSelectionContextMenu: open,
    onPaneContextMenu(event) {
      board.select({});
      open(event);
    },
    onNodeContextMenu(event, { id, selected }) {
      if (useCanvas.getState().writing) return;
      if (!selected) board.select({ steps: [id] });
      open(event);
    },
    onEdgeContextMenu(event, { id }) {
      board.select({ edges: [id] });
      open(event);
    },
  };
}

function editingHandlers(board: Board): ReactFlowProps {
  // React Flow reports the end of a reconnection as that of a new edge too.
  let isReconnecting = false;
  return {
    onConnectStart: () => useCanvas.setState({ connecting: true }),
    onConnectEnd(event, { fromHandle, toNode }) {
      useCanvas.setState({ connecting: false });
      const at = pointOf(event);
      const under = document.elementFromPoint(at.x, at.y);
      if (isReconnecting || !fromHandle || !under || !board.element()?.contains(under)) return;
      // Let go on the handle where it began, it is a click on that handle.
      if (under.matches(`.source[data-nodeid="${CSS.escape(fromHandle.nodeId)}"]`)) return;
      const tail = { from: fromHandle.nodeId, isError: fromHandle.id === "error" };
      const to = stepAt(at) ?? toNode?.id;
      if (to !== undefined && board.graph().steps.has(to)) drawEdge(board, tail, to, at);
      else askStepAfter(board, tail, at);
    },
    // Without it React Flow offers no reconnection, but it is called only for a drop right on a handle.
    onReconnect() {},
    onReconnectStart() {
      isReconnecting = true;
    },
    onReconnectEnd(event, { id }, fixedEnd, { toNode }) {
      isReconnecting = false;
      const at = pointOf(event);
      const [edge, step] = [board.graph().edges.get(id), stepAt(at) ?? toNode?.id];
      if (edge && step !== undefined) reconnect(board, edge, fixedEnd === "source" ? "head" : "tail", step, at);
    },
    onDragOver(event) {
      if (carries(event, TARGET_DRAG)) useCanvas.setState({ dropEdge: edgeUnder(board, pointOf(event))?.id });
      if (carries(event, TARGET_DRAG) || carries(event, START_DRAG)) event.preventDefault();
    },
    onDragLeave: () => useCanvas.setState({ dropEdge: undefined }),
    onDrop(event) {
      const at = pointOf(event);
      const under = carries(event, START_DRAG) ? stepAt(at) : undefined;
      useCanvas.setState({ dropEdge: undefined });
      if (under !== undefined) board.edit((text) => setStart(text, under), { at });
      if (!carries(event, TARGET_DRAG)) return;
      event.preventDefault();
      addStepAt(board, JSON.parse(event.dataTransfer.getData(TARGET_DRAG)), at);
      board.focus();
    },
    onDoubleClick(event) {
      if ((event.target as Element).matches(".react-flow__pane, .track-reach")) askStep(board, pointOf(event));
    },
  };
}

/** What the mouse does on the canvas, as React Flow's props. */
export function usePointer(board: Board, readOnly: boolean): ReactFlowProps {
  return useMemo(
    () => ({
      ...menuHandlers(board),
      ...(!readOnly && editingHandlers(board)),
      onPaneClick: () => board.select({}),
      onNodeDoubleClick(_, { id, type }) {
        if (type !== "note") openSubFlow(board, id);
        else if (!readOnly) writeNote(id);
      },
    }),
    [board, readOnly],
  );
}
