import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { ViewportPortal } from "@xyflow/react";
import clsx from "clsx";
import { memo, type PointerEvent, useMemo } from "react";
import { flushSync } from "react-dom";
import { useRunView } from "../../run/run-store.ts";
import { useControlState } from "../debug/control.ts";
import { useDocument } from "../document/document.ts";
import type { GraphEdge } from "../graph/edges.ts";
import type { Box } from "../graph/geometry.ts";
import { trackOf } from "../graph/tracks.ts";
import { useCanvas } from "./canvas-state.ts";

interface PlainCardProps {
  id: string;
  status: string | undefined;
  severity: Diagnostic["severity"] | undefined;
  selected?: boolean;
  /** Left out inside a node, which has the place already. */
  box?: Box;
}

/** A step of a large flow that is out of sight, or too small to read. Its colour still tells its state. */
export const PlainCard = memo(function PlainCard({ id, status, severity, selected, box }: PlainCardProps) {
  return (
    <div
      data-step={id}
      data-status={status}
      data-problem={severity}
      title={id}
      style={box && { left: box.x, top: box.y, width: box.width, height: box.height }}
      className={clsx("plain-step", selected && "step-selected")}
    />
  );
});

/** The card becomes a node before a button can go down on it, so that it is clicked and dragged like any other. */
function onPointerOver({ target, buttons }: PointerEvent): void {
  const pointed = (target as HTMLElement).dataset.step;
  if (pointed !== undefined && buttons === 0) flushSync(() => useCanvas.setState({ pointed }));
}

/** What React Flow is spared in a large flow: the steps that nobody is working on, and from afar their edges, as one path. */
export const Backdrop = memo(function Backdrop({ steps, edges }: { steps: string[]; edges: GraphEdge[] }) {
  const [boxes, diagnostics] = [useDocument((state) => state.graph?.boxes), useDocument((state) => state.diagnostics)];
  const view = useRunView();
  const held = new Set(useControlState((state) => state.holds).map(({ card }) => card));
  const path = useMemo(
    () => edges.map((edge) => (boxes && trackOf({ boxes }, edge)?.path) ?? "").join(""),
    [edges, boxes],
  );
  const severities = new Map<string | null, Diagnostic["severity"]>();
  for (const { step, severity } of diagnostics) if (severities.get(step) !== "error") severities.set(step, severity);
  return (
    <ViewportPortal>
      <div className="pointer-events-auto absolute -z-1" onPointerOver={onPointerOver}>
        <svg aria-hidden className="canvas-overlay">
          <path d={path} className="fill-none stroke-5 stroke-track" />
        </svg>
        {steps.map((id) => (
          <PlainCard
            key={id}
            id={id}
            box={boxes?.get(id)}
            status={held.has(id) ? "waiting" : view && (view.steps.get(id)?.status ?? "pending")}
            severity={severities.get(id)}
          />
        ))}
      </div>
    </ViewportPortal>
  );
});
