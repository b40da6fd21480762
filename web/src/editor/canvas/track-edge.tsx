import { isLive } from "@signalbox/shared/trace/report";
import { EdgeLabelRenderer, type EdgeProps } from "@xyflow/react";
import clsx from "clsx";
import { memo, useMemo } from "react";
import { MessageChip } from "../../run/message-chip.tsx";
import { useRun } from "../../run/run-store.ts";
import { trafficKey } from "../../run/run-view.ts";
import { useSelect } from "../../run/selection.ts";
import { useDocument } from "../document/document.ts";
import { wordsOn } from "../graph/edge-words.ts";
import { mayMeetCards, routeEdge } from "../graph/route.ts";
import { ARROW, shiftOf } from "../graph/tracks.ts";
import { CoverageBadge } from "../tests/coverage-badge.tsx";
import { useCoverage } from "../tests/outcomes.ts";
import { useCanvas } from "./canvas-state.ts";

const LABEL = { widest: 128, narrowest: 60 };

export const TrackEdge = memo(function TrackEdge({ id, sourceX, sourceY, targetX, targetY, selected }: EdgeProps) {
  const edge = useDocument((state) => state.graph?.edges.get(id));
  const downwards = edge?.kind === "error";
  const ends = useMemo(
    () => ({ from: { x: sourceX, y: sourceY }, to: { x: targetX - ARROW, y: targetY }, downwards }),
    [sourceX, sourceY, targetX, targetY, downwards],
  );
  const boxes = useDocument((state) => (mayMeetCards(ends) ? state.graph?.boxes : undefined));
  const order = typeof edge?.port === "number" ? edge.port : 0;
  const { path, middle } = useMemo(
    () => routeEdge(ends, boxes?.values() ?? [], shiftOf({ port: order })),
    [ends, boxes, order],
  );
  const numbered = useDocument((state) => {
    const cases = edge && state.graph?.steps.get(edge.from)?.data.branch;
    return edge?.kind === "branch" && !edge.isElse && Array.isArray(cases) && cases.length > 2;
  });
  // While the tests are in view, their coverage takes the place of a run's messages.
  const showsTests = useCoverage(({ edges }) => edges !== undefined);
  const cases = useCoverage(({ edges }) => (edges?.get(id)?.to === edge?.to ? edges?.get(id)?.cases : undefined));
  const isUntested = useCoverage(({ isWhole }) => cases === 0 && isWhole);
  const traffic = useRun((state) => (edge && !showsTests ? state.view?.traffic.get(trafficKey(edge)) : undefined));
  const settled = useRun(({ view, status }) => {
    const sender = edge && view?.steps.get(edge.from)?.status;
    return view !== undefined && !isLive(sender ?? status);
  });
  const isDropTarget = useCanvas((state) => state.dropEdge === id);
  const select = useSelect();
  if (!edge) return null;

  const words = wordsOn(edge);
  // Between two cards that stand close, a label wraps rather than go under them.
  const gap = targetX > sourceX && !downwards ? targetX - sourceX - 12 : Infinity;
  const passedOver = showsTests ? cases === 0 && !isUntested : settled && !traffic;
  const badge = cases !== undefined && !passedOver && <CoverageBadge cases={cases} />;
  return (
    <g
      data-covered={cases === undefined || passedOver ? undefined : cases > 0}
      className={clsx("track", traffic && "track-taken", passedOver && "opacity-40", isDropTarget && "track-drop")}
    >
      <path d={path} className="track-line" />
      {edge.kind === "parallel" && <path d={path} className="track-gap" />}
      <path d={`M${targetX} ${targetY}l${-ARROW - 1} -4.5v9z`} className="track-arrow" />
      <path d={path} className="track-reach" />
      {traffic?.moving && (
        <circle key={traffic.count} r={5} className="track-dot" style={{ offsetPath: `path("${path}")` }} />
      )}
      {(words !== undefined || traffic || badge) && (
        <EdgeLabelRenderer>
          <div
            className="nopan absolute flex flex-col items-center gap-0.5"
            style={{
              transform: `translate(${middle.x}px, ${middle.y}px) translate(-50%, ${traffic || badge ? "calc(10px - 100%)" : "-50%"})`,
            }}
          >
            {words !== undefined && (
              <button
                type="button"
                tabIndex={-1}
                title={words}
                style={{ maxWidth: Math.max(LABEL.narrowest, Math.min(LABEL.widest, gap)) }}
                onClick={(event) => {
                  event.stopPropagation();
                  select({ edges: [id] });
                }}
                className={clsx(
                  "track-label",
                  selected && "border-accent text-accent",
                  passedOver && "border-line border-dashed text-muted",
                )}
              >
                {numbered && <b className="mr-1 font-semibold">{order + 1}.</b>}
                {words}
              </button>
            )}
            {traffic && <MessageChip traffic={traffic} />}
            {badge}
          </div>
        </EdgeLabelRenderer>
      )}
    </g>
  );
});
