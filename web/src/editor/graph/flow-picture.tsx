import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { Workflow } from "lucide-react";
import { memo } from "react";
import { boundsOf } from "./geometry.ts";
import { readGraph } from "./graph.ts";
import { trackOf } from "./tracks.ts";

const MOST_STEPS = 150;
const STROKES = {
  serial: {},
  parallel: { strokeWidth: 9 },
  branch: { strokeDasharray: "16 12" },
  error: { strokeDasharray: "1 12", strokeLinecap: "round", strokeWidth: 6 },
} as const;

/** A flow in miniature. */
export const FlowPicture = memo(function FlowPicture({ text }: { text: string | null }) {
  const flow = text === null ? undefined : parseFlowSource(text).value;
  const graph = readGraph(flow);
  if (!graph || graph.steps.size === 0 || graph.steps.size > MOST_STEPS)
    return <Workflow size={28} className="m-auto text-line-strong" />;
  const bounds = boundsOf([...graph.boxes.values()]);
  const [width, height] = [Math.max(bounds.width, 1000) + 200, bounds.height + 160];
  return (
    <svg
      aria-hidden
      viewBox={`${bounds.x - (width - bounds.width) / 2} ${bounds.y - 80} ${width} ${height}`}
      className="size-full"
    >
      {[...graph.edges.values()].map((edge) => {
        const path = trackOf(graph, edge)?.path;
        return (
          <path key={edge.id} d={path} strokeWidth={4} {...STROKES[edge.kind]} className="fill-none stroke-track" />
        );
      })}
      {[...graph.boxes].map(([id, box]) => (
        <g key={id}>
          <rect
            {...box}
            rx={14}
            strokeWidth={4}
            className={id === graph.start ? "fill-accent-soft stroke-accent" : "fill-raised stroke-line-strong"}
          />
          {graph.steps.has(id) && (
            <rect
              x={box.x + 22}
              y={box.y + 23}
              width={Math.min(id.length * 11, 130)}
              height={10}
              rx={5}
              className={id === graph.start ? "fill-accent" : "fill-track opacity-60"}
            />
          )}
        </g>
      ))}
    </svg>
  );
});
