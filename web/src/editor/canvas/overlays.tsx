import { ViewportPortal } from "@xyflow/react";
import { memo, useMemo } from "react";
import { useDocument } from "../document/document.ts";
import type { GraphEdge } from "../graph/edges.ts";
import { trackOf } from "../graph/tracks.ts";
import { useCanvas } from "./canvas-state.ts";

/** From afar, a large flow's edges are one path. */
export const Sketch = memo(function Sketch({ edges }: { edges: GraphEdge[] }) {
  const boxes = useDocument((state) => state.graph?.boxes);
  const path = useMemo(
    () => edges.map((edge) => (boxes && trackOf({ boxes }, edge)?.path) ?? "").join(""),
    [edges, boxes],
  );
  if (edges.length === 0) return null;
  return (
    <ViewportPortal>
      <svg aria-hidden className="canvas-overlay -z-1">
        <path d={path} className="fill-none stroke-5 stroke-track" />
      </svg>
    </ViewportPortal>
  );
});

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
