import { t } from "@signalbox/shared/language/words";
import { Background, ReactFlow, SelectionMode } from "@xyflow/react";
import clsx from "clsx";
import { Workflow } from "lucide-react";
import { memo, useEffect } from "react";
import { canEdit } from "../../api/caller.ts";
import { useSelection } from "../../run/selection.ts";
import { Empty } from "../../ui/states.tsx";
import { useDocument } from "../document/document.ts";
import { GRID } from "../graph/geometry.ts";
import { TargetsContext, useTargets } from "../targets.ts";
import { TriggerNode } from "../triggers/trigger-node.tsx";
import { Backdrop } from "./backdrop.tsx";
import { type Board, LEAST_ZOOM, useBoard } from "./board.ts";
import { useCanvas } from "./canvas-state.ts";
import { Questions } from "./commands/questions.tsx";
import { useKeys } from "./commands/use-keys.ts";
import { Controls } from "./controls.tsx";
import { useIsFar } from "./detail.ts";
import { usePointer } from "./gestures/use-pointer.ts";
import { Guides } from "./guides.tsx";
import { NoteNode } from "./note-node.tsx";
import { EndNode, StepNode } from "./step-node.tsx";
import { TrackEdge } from "./track-edge.tsx";
import { useElements } from "./use-elements.ts";
import { useStayingInView } from "./use-staying-in-view.ts";

const NODE_TYPES = { step: StepNode, end: EndNode, note: NoteNode, triggers: TriggerNode };
const EDGE_TYPES = { track: TrackEdge };
const SNAP: [number, number] = [GRID, GRID];
const SPOKEN = {
  "node.a11yDescription.default": t`Press Enter to select it, and again to edit it. Press ? for all keys.`,
  "node.a11yDescription.keyboardDisabled": t`Press Enter to select it, and again to edit it. Press ? for all keys.`,
  "edge.a11yDescription.default": t`Press Enter to select it, and again to edit it. Press ? for all keys.`,
};

/** React Flow's credit has a `data-message` of its own, and scripts find a message's chip by that attribute. */
function freeMessageHook(canvas: HTMLDivElement | null): void {
  canvas?.querySelector(".react-flow__attribution")?.removeAttribute("data-message");
}

export const Canvas = memo(function Canvas() {
  const board = useBoard();
  useKeys(board);
  useStayingInView(board);
  useEffect(() => () => useCanvas.setState(useCanvas.getInitialState(), true), []);
  return (
    <TargetsContext value={useTargets()}>
      <Flow board={board} />
      <Questions board={board} />
    </TargetsContext>
  );
});

function Flow({ board }: { board: Board }) {
  const { plain, sketched, ...elements } = useElements(board);
  const readOnly = useDocument((state) => state.readOnly);
  const connecting = useCanvas((state) => state.connecting);
  const [isFar, hasSeveral] = [useIsFar(), useSelection((state) => state.steps.length > 1)];
  return (
    <ReactFlow
      {...elements}
      {...usePointer(board, readOnly)}
      ref={freeMessageHook}
      aria-label={t`Canvas`}
      ariaLabelConfig={SPOKEN}
      tabIndex={0}
      className={clsx(
        "@container",
        connecting && "canvas-connecting",
        isFar && "canvas-far",
        hasSeveral && "canvas-several",
      )}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      nodesDraggable={!readOnly}
      nodesConnectable={!readOnly}
      connectOnClick={false}
      selectionMode={SelectionMode.Partial}
      deleteKeyCode={null}
      zIndexMode="manual"
      snapToGrid
      snapGrid={SNAP}
      panOnScroll
      zoomOnDoubleClick={false}
      minZoom={LEAST_ZOOM}
    >
      {plain.length + sketched.length > 0 && <Backdrop steps={plain} edges={sketched} />}
      <Furniture board={board} isEmpty={elements.nodes.length + plain.length === 0} />
    </ReactFlow>
  );
}

/** All that a drag, which renders the flow for each move, leaves alone. */
const Furniture = memo(function Furniture({ board, isEmpty }: { board: Board; isEmpty: boolean }) {
  const hasDots = !useIsFar();
  return (
    <>
      {hasDots && <Background gap={3 * GRID} size={1.4} />}
      <Guides />
      <Controls board={board} />
      {isEmpty && canEdit() && (
        <div className="pointer-events-none absolute inset-0">
          <Empty
            icon={Workflow}
            title={t`Add the first step`}
            text={t`Drag one from the palette, double-click here, or press A. Then drag from its right side to add the next.`}
          />
        </div>
      )}
    </>
  );
});
