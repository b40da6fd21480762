import { ViewportPortal } from "@xyflow/react";
import { useCanvas } from "./canvas-state.ts";

export function Guides() {
  const path = useCanvas(({ guides }) => guides.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join(""));
  if (!path) return null;
  return (
    <ViewportPortal>
      <svg aria-hidden data-guides className="canvas-overlay -z-1">
        <path d={path} strokeDasharray="3 3" className="stroke-accent" />
      </svg>
    </ViewportPortal>
  );
}
