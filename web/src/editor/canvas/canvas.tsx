import { setStart } from "@signalbox/shared/language/edits/step-edits";
import { Background, Panel, ReactFlow, useReactFlow } from "@xyflow/react";
import { Maximize, Minus, Plus, Workflow } from "lucide-react";
import { type DragEvent, useState } from "react";
import { useSelect } from "../../run/selection.ts";
import { IconButton } from "../../ui/button.tsx";
import { Empty } from "../../ui/states.tsx";
import { useDocument } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import { GRID } from "../graph/geometry.ts";
import { TargetsContext, useTargets } from "../targets.ts";
import { EndNode, START_DRAG, StepNode } from "./step-node.tsx";
import { TrackEdge } from "./track-edge.tsx";
import { TARGET_DRAG, useAddStep } from "./use-add-step.ts";
import { useConnecting } from "./use-connecting.tsx";
import { useElements } from "./use-elements.ts";
import { FIT, useStayingInView } from "./use-staying-in-view.ts";

const NODE_TYPES = { step: StepNode, end: EndNode };
const EDGE_TYPES = { track: TrackEdge };
const SNAP: [number, number] = [GRID, GRID];

/** React Flow's credit has a `data-message` of its own, and scripts find a message's chip by that attribute. */
function freeMessageHook(canvas: HTMLDivElement | null): void {
  canvas?.querySelector(".react-flow__attribution")?.removeAttribute("data-message");
}

export function Canvas() {
  const elements = useElements();
  const readOnly = useDocument((state) => state.readOnly);
  const { onConnectEnd, question } = useConnecting();
  const [addStep, edit, select, targets] = [useAddStep(), useEdit(), useSelect(), useTargets()];
  const { zoomIn, zoomOut, fitView } = useReactFlow();
  useStayingInView();
  // An empty canvas must not jump to the first step that is dropped on it.
  const [fitAtFirst] = useState(elements.nodes.length > 0);

  function onDrop(event: DragEvent<HTMLElement>) {
    event.preventDefault();
    const at = { x: event.clientX, y: event.clientY };
    const step = event.dataTransfer.getData(TARGET_DRAG);
    const under = (event.target as Element).closest<HTMLElement>("[data-step]")?.dataset.step;
    if (step) addStep(JSON.parse(step), at);
    else if (under !== undefined) edit((text) => setStart(text, under), { at });
  }

  return (
    <TargetsContext value={targets}>
      <ReactFlow
        {...elements}
        ref={freeMessageHook}
        aria-label="Canvas"
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        nodesDraggable={!readOnly}
        nodesConnectable={!readOnly}
        connectOnClick={false}
        onConnectEnd={onConnectEnd}
        onPaneClick={() => select({})}
        onDragOver={(event) =>
          event.dataTransfer.types.some((type) => type === TARGET_DRAG || type === START_DRAG) && event.preventDefault()
        }
        onDrop={onDrop}
        deleteKeyCode={null}
        zIndexMode="manual"
        snapToGrid
        snapGrid={SNAP}
        panOnScroll
        zoomOnDoubleClick={false}
        minZoom={0.1}
        fitView={fitAtFirst}
        fitViewOptions={FIT}
      >
        <Background gap={3 * GRID} size={1.4} />
        <Panel position="bottom-left" className="m-2.5 flex rounded-lg border bg-raised p-0.5 shadow-card">
          <IconButton icon={Minus} label="Zoom out" onClick={() => zoomOut()} />
          <IconButton icon={Plus} label="Zoom in" onClick={() => zoomIn()} />
          <IconButton icon={Maximize} label="Fit the flow to the view" onClick={() => fitView(FIT)} />
        </Panel>
        {elements.nodes.length === 0 && (
          <div className="pointer-events-none absolute inset-0">
            <Empty
              icon={Workflow}
              title="Add the first step"
              text="Drag one from the palette, or click it there. Then draw an edge from its right side to the next step."
            />
          </div>
        )}
      </ReactFlow>
      {question}
    </TargetsContext>
  );
}
