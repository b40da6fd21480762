import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { Handle, type NodeProps, Position } from "@xyflow/react";
import clsx from "clsx";
import { Bot, CirclePause, Funnel, Layers, LifeBuoy, type LucideIcon, Merge, Play, RotateCw } from "lucide-react";
import { memo, use } from "react";
import { useShallow } from "zustand/react/shallow";
import { useRun } from "../../run/run-store.ts";
import { StatusIcon } from "../../run/status.tsx";
import { StepProgress } from "../../run/step-progress.tsx";
import { showInline } from "../../ui/forms/inline-value.ts";
import { SeverityIcon } from "../../ui/states.tsx";
import { useDocument } from "../document/document.ts";
import { conditionWords } from "../graph/condition-words.ts";
import { ERROR_HANDLE_X } from "../graph/geometry.ts";
import { summaryOf, TargetsContext, textOf } from "../targets.ts";

export const START_DRAG = "application/x-signalbox-start";

const NO_SENDERS: string[] = [];

type Badge = { icon: LucideIcon; title: string; text?: string };

function badgesOf(step: JsonObject, isJoin: boolean): Badge[] {
  const join: Partial<JsonObject> = isObject(step.join) ? step.join : { wait: step.join };
  const wait = [showInline(join.wait) || "all", showInline(join.timeout)].filter(Boolean).join(" or ");
  const badges = [
    (isJoin || step.join !== undefined) && { icon: Merge, title: `Join: waits for ${wait}`, text: wait },
    step.for_each !== undefined && { icon: Layers, title: "Runs for each item", text: "each" },
    step.retry !== undefined && {
      icon: RotateCw,
      title: "Retries",
      text: showInline(isObject(step.retry) ? step.retry.times : step.retry),
    },
    step.fallback !== undefined && { icon: LifeBuoy, title: "Has a fallback" },
    step.condition !== undefined && { icon: Funnel, title: `Only if ${conditionWords(step.condition)}` },
    step.disabled === true && { icon: CirclePause, title: "Disabled", text: "off" },
  ];
  return badges.filter((badge) => badge !== false);
}

export const StepNode = memo(function StepNode({ id, selected, isConnectable }: NodeProps) {
  const step = useDocument((state) => state.graph?.steps.get(id)?.data);
  const isStart = useDocument((state) => state.graph?.start === id);
  const senders = useDocument(useShallow((state) => state.joins.get(id) ?? NO_SENDERS));
  const [severity, problems] = useDocument(
    useShallow(({ diagnostics }) => {
      const own = diagnostics.filter((diagnostic) => diagnostic.step === id);
      return [
        (own.find((each) => each.severity === "error") ?? own[0])?.severity,
        own.map(({ message }) => message).join("\n"),
      ] as const;
    }),
  );
  const view = useRun((state) => state.view?.steps.get(id));
  const inRun = useRun((state) => state.view !== undefined);
  const targets = use(TargetsContext);
  if (!step) return null;

  const target = targets.get(textOf(step.target));
  const Icon = target?.icon ?? Bot;
  const status = inRun ? (view?.status ?? "pending") : undefined;
  const label = textOf(step.name) || id;
  return (
    <div
      data-step={id}
      data-status={status}
      data-problem={severity}
      className={clsx("step", selected && "step-selected", step.disabled === true && "border-dashed")}
    >
      <div className="flex items-center gap-1.5">
        <Icon size={14} className="text-muted" />
        <span title={label} className="min-w-0 flex-1 truncate font-semibold text-[14px]">
          {label}
        </span>
        {severity && (
          <span title={problems}>
            <SeverityIcon severity={severity} />
          </span>
        )}
        {status && <StatusIcon size={15} status={status} degraded={view?.degraded} />}
      </div>
      <p className="truncate text-muted text-sm">{summaryOf(step, target)}</p>
      <div className="absolute inset-x-2 -top-[11px] flex justify-end gap-1">
        {isStart && (
          <span
            role="img"
            aria-label="Start"
            title={isConnectable ? "The run starts here. Drag this mark to another step to move it." : undefined}
            draggable={isConnectable}
            onDragStart={({ dataTransfer }) => dataTransfer.setData(START_DRAG, id)}
            className="step-badge nodrag mr-auto border-ink bg-ink text-panel"
          >
            <Play size={8} fill="currentColor" />
            Start
          </span>
        )}
        {badgesOf(step, senders.length > 0).map(({ icon: BadgeIcon, title, text }) => (
          <span key={title} role="img" aria-label={title} title={title} className="step-badge">
            <BadgeIcon size={10} />
            {text}
          </span>
        ))}
      </div>
      {inRun && <StepProgress step={id} view={view} senders={senders} />}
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
        title="Drag to the next step"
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
        title="Drag to the step that handles a failure"
        style={{ left: ERROR_HANDLE_X }}
        className={clsx("handle-error", step.on_error !== undefined && "handle-used")}
      />
    </div>
  );
});

export function EndNode() {
  return (
    <div className="grid size-full place-items-center rounded-full border border-line-strong bg-sunken font-medium text-muted text-xs">
      End
      <Handle type="target" position={Position.Left} isConnectable={false} className="handle-in" />
    </div>
  );
}
