import { t } from "@signalbox/shared/language/words";
import {
  Background,
  type Node,
  type NodeProps,
  Panel,
  ReactFlow,
  useReactFlow,
  useViewportStore,
  ViewportPortal,
} from "@xyflow/react";
import clsx from "clsx";
import { Bot, Maximize, Minus, Pencil, Plus, X } from "lucide-react";
import { use, useEffect, useMemo, useState } from "react";
import { stringify } from "yaml";
import { IconButton } from "../../ui/button.tsx";
import { wordsOn } from "../graph/edge-words.ts";
import { type Box, GRID, middleOf } from "../graph/geometry.ts";
import { ARROW, trackOf } from "../graph/tracks.ts";
import { summaryOf, TargetsContext, textOf, useTargets } from "../targets.ts";
import type { Change, EdgeDifference, GraphDifference, StepDifference } from "./graph-difference.ts";
import { TextDifference } from "./text-difference.tsx";

const LOOKS = {
  added: { icon: Plus, word: t`Added`, line: "text-good", card: "border-good ring-3 ring-good/15" },
  removed: { icon: Minus, word: t`Removed`, line: "text-bad", card: "border-bad border-dashed bg-bad-soft" },
  changed: { icon: Pencil, word: t`Changed`, line: "text-warn", card: "border-warn ring-3 ring-warn/15" },
};
const FIT = { padding: "32px", maxZoom: 1 } as const;
/** React Flow's own hints are about moving and deleting, which cannot be done here. */
const UNSPOKEN = {
  "node.a11yDescription.default": "",
  "node.a11yDescription.keyboardDisabled": "",
  "edge.a11yDescription.default": "",
};

type StepData = { step: StepDifference; isOpen: boolean; onOpen(id: string): void };

function StepCard({ data: { step, isOpen, onOpen } }: NodeProps<Node<StepData>>) {
  const { id, change, keys } = step;
  const data = step.after ?? step.before ?? {};
  const target = use(TargetsContext).get(textOf(data.target));
  const Icon = target?.icon ?? Bot;
  const look = change === "same" ? undefined : LOOKS[change];
  const Card = look ? "button" : "div";
  return (
    <Card
      data-step={id}
      data-change={change}
      {...(look && { type: "button" as const, "aria-pressed": isOpen, onClick: () => onOpen(id) })}
      className={clsx(
        "step pointer-events-auto text-left",
        look?.card ?? "border-line text-muted shadow-none",
        isOpen && "outline-2 outline-accent outline-offset-2",
      )}
    >
      <span className="flex w-full items-center gap-1.5">
        <Icon size={14} className="text-muted" />
        <span className={clsx("step-label", change === "removed" && "line-through")}>{textOf(data.name) || id}</span>
      </span>
      <span className="w-full truncate text-muted text-sm">
        {change === "changed" ? keys.join(", ") : summaryOf(data, target)}
      </span>
      {look && (
        <span className={clsx("step-badge absolute -top-[11px] right-2 border-current", look.line)}>
          <look.icon size={10} />
          {look.word}
        </span>
      )}
    </Card>
  );
}

const EndMark = () => (
  <div className="grid size-full place-items-center rounded-full border border-line-strong bg-sunken font-medium text-muted text-xs">
    {t`End`}
  </div>
);

const NODE_TYPES = { step: StepCard, end: EndMark };

function Track({ edge, boxes }: { edge: EdgeDifference; boxes: GraphDifference["boxes"] }) {
  const route = trackOf({ boxes }, edge);
  const end = route?.points.at(-1);
  if (!route || !end) return null;
  const look = edge.change === "same" ? undefined : LOOKS[edge.change];
  const words = wordsOn(edge);
  return (
    <div data-kind={edge.kind} data-change={edge.change} className={`track-${edge.kind}`}>
      <svg aria-hidden className={clsx("absolute size-px overflow-visible", look?.line ?? "text-track opacity-70")}>
        <path d={route.path} className="track-line" />
        {edge.kind === "parallel" && <path d={route.path} className="track-gap" />}
        <path d={`M${end.x + ARROW} ${end.y}l${-ARROW - 1} -4.5v9z`} className="track-arrow" />
      </svg>
      {(look || words !== undefined) && (
        <span
          title={words}
          style={{ transform: `translate(${route.middle.x}px, ${route.middle.y}px) translate(-50%, -50%)` }}
          className={clsx(
            "track-label absolute z-1 flex! w-max max-w-32 items-center gap-1",
            look && ["border-current", look.line],
            words === undefined && "rounded-full p-0.5",
          )}
        >
          {look && <look.icon size={10} role="img" aria-label={look.word} />}
          {words !== undefined && (
            <span className={clsx("line-clamp-3", edge.change === "removed" && "line-through")}>{words}</span>
          )}
        </span>
      )}
    </div>
  );
}

function Tools({ open }: { open: Box | undefined }) {
  const { zoomIn, zoomOut, fitView, getViewport, setViewport } = useReactFlow();
  const height = useViewportStore((state) => state.height);
  // The settings open beneath the canvas, and must not cover the step that they are of.
  useEffect(() => {
    if (!open) return;
    const { x, y, zoom } = getViewport();
    if (y + (open.y + 2 * open.height) * zoom > height)
      void setViewport({ x, y: height / 2 - middleOf(open).y * zoom, zoom });
  }, [open, height, getViewport, setViewport]);
  return (
    <Panel
      position="bottom-left"
      role="toolbar"
      aria-label={t`Canvas tools`}
      className="m-2.5 flex rounded-lg border bg-raised p-0.5 shadow-card"
    >
      <IconButton icon={Minus} label={t`Zoom out`} onClick={() => zoomOut()} />
      <IconButton icon={Plus} label={t`Zoom in`} onClick={() => zoomIn()} />
      <IconButton icon={Maximize} label={t`Fit the flow to the view`} onClick={() => fitView(FIT)} />
    </Panel>
  );
}

function Summary({ difference: { steps, edges, keys }, isSame }: { difference: GraphDifference; isSame: boolean }) {
  const count = (items: { change: Change }[], change: Change) => items.filter((item) => item.change === change).length;
  const counts = (["added", "changed", "removed"] as const)
    .map((change) => ({ ...LOOKS[change], steps: count(steps, change), edges: count(edges, change) }))
    .filter((each) => each.steps + each.edges > 0);
  return (
    <p className="flex flex-wrap gap-x-4 border-b px-4 py-1.5 text-muted text-sm">
      {counts.map(({ icon: Icon, word, line, steps: stepCount, edges: edgeCount }) => (
        <span key={word} className="flex items-center gap-1">
          <Icon size={12} className={line} />
          <b className={clsx("font-medium", line)}>{word}</b>
          {[
            stepCount === 1 ? t`1 step` : stepCount > 0 && t`${stepCount} steps`,
            edgeCount === 1 ? t`1 edge` : edgeCount > 0 && t`${edgeCount} edges`,
          ]
            .filter(Boolean)
            .join(", ")}
        </span>
      ))}
      {keys.length > 0 && <span>{t`Changed outside the steps: ${keys.join(", ")}`}</span>}
      {counts.length + keys.length === 0 &&
        (isSame ? t`This flow's own text is the same.` : t`Only comments, order or formatting differ.`)}
    </p>
  );
}

/** Both flows on one canvas. A step that differs opens its settings beneath. */
export function CanvasDifference({ difference, isSame }: { difference: GraphDifference; isSame: boolean }) {
  const { steps, edges, boxes } = difference;
  const [openId, setOpenId] = useState<string>();
  const open = steps.find(({ id }) => id === openId);
  const nodes = useMemo(() => {
    const byId = new Map(steps.map((step) => [step.id, step]));
    return [...boxes].map(([id, { x, y, width, height }]): Node => {
      const step = byId.get(id);
      const data = { step, isOpen: id === openId, onOpen: setOpenId };
      return {
        id,
        type: step ? "step" : "end",
        position: { x, y },
        width,
        height,
        measured: { width, height },
        zIndex: 1,
        data,
      };
    });
  }, [steps, boxes, openId]);
  return (
    <TargetsContext value={useTargets()}>
      <Summary difference={difference} isSame={isSame} />
      <div className="min-h-0 flex-1">
        <ReactFlow
          aria-label={t`Canvas`}
          ariaLabelConfig={UNSPOKEN}
          nodes={nodes}
          nodeTypes={NODE_TYPES}
          nodesDraggable={false}
          nodesFocusable={false}
          elementsSelectable={false}
          onlyRenderVisibleElements
          panOnScroll
          minZoom={0.05}
          fitView
          fitViewOptions={FIT}
        >
          <Background gap={3 * GRID} size={1.4} />
          <ViewportPortal>
            {edges.map((edge) => (
              <Track key={edge.id} edge={edge} boxes={boxes} />
            ))}
          </ViewportPortal>
          <Tools open={open && boxes.get(open.id)} />
        </ReactFlow>
      </div>
      {open && (
        <section aria-label={open.id} className="flex max-h-[40%] shrink-0 flex-col border-t">
          <p className="flex items-center justify-between border-b py-1 pr-2 pl-4 font-medium">
            {open.id}
            <IconButton small icon={X} label={t`Close`} onClick={() => setOpenId(undefined)} />
          </p>
          <div className="overflow-y-auto">
            <TextDifference
              whole
              before={open.before ? stringify(open.before) : ""}
              after={open.after ? stringify(open.after) : ""}
            />
          </div>
        </section>
      )}
    </TargetsContext>
  );
}
