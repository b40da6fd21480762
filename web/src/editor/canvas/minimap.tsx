import { t } from "@signalbox/shared/language/words";
import { Panel, useViewportStore } from "@xyflow/react";
import { type PointerEvent, useMemo } from "react";
import { useRun } from "../../run/run-store.ts";
import { useSelection } from "../../run/selection.ts";
import { useDocument } from "../document/document.ts";
import { type Box, boundsOf, contains, grown } from "../graph/geometry.ts";
import { type Board, viewOf } from "./board.ts";
import { useCanvas } from "./canvas-state.ts";

const SIZE = { width: 144, height: 92 };
/** A smaller flow is never far out of sight. */
const FEWEST_STEPS = 12;

const outline = (boxes: (Box | undefined)[]) =>
  boxes.map((box) => (box ? `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z` : "")).join("");

function useBounds(): Box {
  const boxes = useDocument((state) => state.graph?.boxes);
  return useMemo(() => boundsOf([...(boxes?.values() ?? [])]), [boxes]);
}

export function useIsMinimapShown(): boolean {
  const bounds = useBounds();
  const isLarge = useDocument((state) => (state.graph?.steps.size ?? 0) >= FEWEST_STEPS);
  const isInSight = useViewportStore((viewport) => contains(viewOf(viewport), bounds));
  return useCanvas((state) => state.minimap) ?? (isLarge && !isInSight);
}

/** The flow's bounds, widened to the shape of the minimap. */
function frameOf(bounds: Box): Box {
  const { x, y, width, height } = grown(bounds, 40 + Math.max(bounds.width, bounds.height) / 20);
  const scale = Math.max(width / SIZE.width, height / SIZE.height);
  const [across, down] = [SIZE.width * scale, SIZE.height * scale];
  return { x: x - (across - width) / 2, y: y - (down - height) / 2, width: across, height: down };
}

/** A few paths, where React Flow's own minimap has a component for each node. */
export function Minimap({ board }: { board: Board }) {
  const boxes = useDocument((state) => state.graph?.boxes);
  const selected = useSelection((state) => state.steps);
  const frame = frameOf(useBounds());
  const cards = useMemo(() => outline([...(boxes?.values() ?? [])]), [boxes]);
  const failed = useRun(({ view }) =>
    outline([...(view?.steps ?? [])].filter(([, { status }]) => status === "failed").map(([id]) => boxes?.get(id))),
  );

  function pan(event: PointerEvent<HTMLElement>) {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const scale = frame.width / SIZE.width;
    void board.flow.setCenter(frame.x + (event.clientX - left) * scale, frame.y + (event.clientY - top) * scale, {
      zoom: board.zoom(),
    });
  }

  return (
    <Panel
      position="bottom-right"
      className="m-2.5 mb-6 overflow-hidden rounded-lg border bg-raised shadow-card @max-[500px]:mb-13"
    >
      <div
        role="img"
        aria-label={t`Map of the flow`}
        className="relative cursor-pointer touch-none"
        onPointerDown={pan}
        onPointerMove={pan}
      >
        <svg
          aria-hidden
          {...SIZE}
          viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
          className="will-change-transform"
        >
          <path d={cards} className="fill-track/60" />
          <path d={failed} className="fill-bad" />
          <path d={outline(selected.map((id) => boxes?.get(id)))} className="fill-accent" />
        </svg>
        <ViewMark frame={frame} />
      </div>
    </Panel>
  );
}

function ViewMark({ frame }: { frame: Box }) {
  const view = viewOf(useViewportStore());
  const scale = SIZE.width / frame.width;
  const translate = `${(view.x - frame.x) * scale}px ${(view.y - frame.y) * scale}px`;
  return (
    <div
      style={{ translate, width: view.width * scale, height: view.height * scale }}
      className="absolute top-0 left-0 rounded-xs border border-accent bg-accent/8 will-change-transform"
    />
  );
}
