import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { Handle, type NodeProps, Position } from "@xyflow/react";
import clsx from "clsx";
import {
  Bot,
  CirclePause,
  ExternalLink,
  Funnel,
  Layers,
  LifeBuoy,
  type LucideIcon,
  Merge,
  Play,
  RotateCw,
} from "lucide-react";
import { memo, use } from "react";
import { Link } from "wouter";
import { useShallow } from "zustand/react/shallow";
import { flowAddress } from "../../api/addresses.ts";
import { useRun } from "../../run/run-store.ts";
import { StatusIcon } from "../../run/status.tsx";
import { StepLine } from "../../run/step-line.tsx";
import { StepProgress } from "../../run/step-progress.tsx";
import { showInline } from "../../ui/forms/inline-value.ts";
import { SeverityIcon } from "../../ui/states.tsx";
import { BreakpointDot, HoldNote, PinBadge, useHoldAt } from "../debug/card-marks.tsx";
import { useDocument } from "../document/document.ts";
import { conditionWords } from "../graph/condition-words.ts";
import { ERROR_HANDLE_X } from "../graph/geometry.ts";
import { summaryOf, TargetsContext, textOf } from "../targets.ts";
import { PlainCard } from "./backdrop.tsx";
import { useBoard } from "./board.ts";
import { askStepAfter } from "./gestures/adding.ts";
import { subFlowOf } from "./gestures/sub-flows.ts";
import { START_DRAG } from "./gestures/use-pointer.ts";

const NO_SENDERS: string[] = [];

type Badge = { icon: LucideIcon; title: string; text?: string };

function badgesOf(step: JsonObject, isJoin: boolean): Badge[] {
  const join: Partial<JsonObject> = isObject(step.join) ? step.join : { wait: step.join };
  const [arms, timeout] = [showInline(join.wait) || "all", showInline(join.timeout)];
  const count = arms === "all" ? t`all` : arms === "any" ? t`any` : arms;
  const wait = timeout ? t`${count} or ${timeout}` : count;
  const badges = [
    (isJoin || step.join !== undefined) && { icon: Merge, title: t`Join: waits for ${wait}`, text: wait },
    step.for_each !== undefined && { icon: Layers, title: t`Runs for each item`, text: t`each` },
    step.retry !== undefined && {
      icon: RotateCw,
      title: t`Retries`,
      text: showInline(isObject(step.retry) ? step.retry.times : step.retry),
    },
    step.fallback !== undefined && { icon: LifeBuoy, title: t`Has a fallback` },
    step.condition !== undefined && { icon: Funnel, title: t`Only if ${conditionWords(step.condition)}` },
    step.disabled === true && { icon: CirclePause, title: t`Disabled`, text: t`off` },
  ];
  return badges.filter((badge) => badge !== false);
}

function problemsOf(diagnostics: Diagnostic[], id: string) {
  const own = diagnostics.filter((diagnostic) => diagnostic.step === id);
  const worst = own.find((each) => each.severity === "error") ?? own[0];
  return [worst?.severity, own.map(({ message }) => message).join("\n")] as const;
}

export function StepNode({ id, data, selected, isConnectable }: NodeProps) {
  return data.plain ? (
    <PlainNode id={id} selected={selected} />
  ) : (
    <Card id={id} selected={selected} isConnectable={isConnectable} />
  );
}

function PlainNode({ id, selected }: Pick<NodeProps, "id" | "selected">) {
  const status = useRun(({ view }) => view && (view.steps.get(id)?.status ?? "pending"));
  const severity = useDocument(({ diagnostics }) => problemsOf(diagnostics, id)[0]);
  return <PlainCard {...{ id, severity, selected }} status={useHoldAt(id) ? "waiting" : status} />;
}

const Card = memo(function Card({ id, selected, isConnectable }: Pick<NodeProps, "id" | "selected" | "isConnectable">) {
  const board = useBoard();
  const step = useDocument((state) => state.graph?.steps.get(id)?.data);
  const isStart = useDocument((state) => state.graph?.start === id);
  const senders = useDocument(useShallow((state) => state.joins.get(id) ?? NO_SENDERS));
  const [severity, problems] = useDocument(useShallow(({ diagnostics }) => problemsOf(diagnostics, id)));
  const view = useRun((state) => state.view?.steps.get(id));
  const inRun = useRun((state) => state.view !== undefined);
  const targets = use(TargetsContext);
  if (!step) return null;

  const target = targets.get(textOf(step.target));
  const Icon = target?.icon ?? Bot;
  const status = inRun ? (view?.status ?? "pending") : undefined;
  const label = textOf(step.name) || id;
  const subFlow = subFlowOf(step);
  return (
    <div
      data-step={id}
      data-status={status}
      data-problem={severity}
      data-mark={view?.mark}
      className={clsx("step", selected && "step-selected", step.disabled === true && "border-dashed")}
    >
      <div className="flex items-center gap-1.5">
        <Icon size={14} className="text-muted" />
        <span title={label} className="step-label">
          {label}
        </span>
        {subFlow && (
          <Link
            href={flowAddress(subFlow)}
            aria-label={t`Open ${subFlow}`}
            title={t`Open ${subFlow}`}
            className="nodrag -m-1 grid size-6 place-items-center rounded-md text-muted hover:bg-sunken hover:text-ink"
            onClick={(event) => event.stopPropagation()}
          >
            <ExternalLink size={13} />
          </Link>
        )}
        {severity && (
          <span title={problems}>
            <SeverityIcon severity={severity} />
          </span>
        )}
        {status && <StatusIcon size={15} status={status} mark={view?.mark} />}
      </div>
      <StepLine step={id}>{summaryOf(step, target)}</StepLine>
      <div className="absolute inset-x-2 -top-[11px] flex justify-end gap-1">
        {isStart && (
          <span
            role="img"
            aria-label={t`Start`}
            title={isConnectable ? t`The run starts here. Drag this mark to another step to move it.` : undefined}
            draggable={isConnectable}
            onDragStart={({ dataTransfer }) => dataTransfer.setData(START_DRAG, id)}
            className="step-badge nodrag mr-auto border-ink bg-ink text-panel"
          >
            <Play size={8} fill="currentColor" />
            {t`Start`}
          </span>
        )}
        <PinBadge step={id} />
        {badgesOf(step, senders.length > 0).map(({ icon: BadgeIcon, title, text }) => (
          <span key={title} role="img" aria-label={title} title={title} className="step-badge">
            <BadgeIcon size={10} />
            {text}
          </span>
        ))}
      </div>
      {inRun && <StepProgress step={id} view={view} senders={senders} />}
      <BreakpointDot step={id} />
      <HoldNote step={id} />
      <Handle
        type="target"
        position={Position.Left}
        isConnectable={isConnectable}
        isConnectableStart={false}
        className="handle-in"
      />
      <Handle
        type="source"
        id="out"
        position={Position.Right}
        isConnectable={isConnectable}
        title={isConnectable ? t`Drag to the next step, or click to add one` : undefined}
        onClick={() => isConnectable && askStepAfter(board, { from: id, isError: false })}
        className={clsx(
          "handle-out",
          step.parallel !== undefined && "handle-fork",
          step.branch !== undefined && "handle-switch",
        )}
      />
      <Handle
        type="source"
        id="error"
        position={Position.Bottom}
        isConnectable={isConnectable}
        title={isConnectable ? t`Drag to the step that handles a failure, or click to add one` : undefined}
        onClick={() => isConnectable && askStepAfter(board, { from: id, isError: true })}
        style={{ left: ERROR_HANDLE_X }}
        className={clsx("handle-error", step.on_error !== undefined && "handle-used")}
      />
    </div>
  );
});

export function EndNode() {
  return (
    <div className="grid size-full place-items-center rounded-full border border-line-strong bg-sunken font-medium text-muted text-xs">
      {t`End`}
      <Handle type="target" position={Position.Left} isConnectable={false} className="handle-in" />
    </div>
  );
}
