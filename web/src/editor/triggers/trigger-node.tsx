import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Ellipsis } from "lucide-react";
import { TRIGGER_ICONS } from "../../run/trigger.tsx";
import { useDocument } from "../document/document.ts";
import { TRIGGER_MARK, triggerBox, triggersIn } from "../graph/trigger-box.ts";
import { textOf } from "../targets.ts";
import { liveWords, usePublishedTriggers } from "./published.ts";
import { useShowTriggers } from "./show.ts";

const { width, height, gap, link, most } = TRIGGER_MARK;

function wordsOf({ webhook, cron }: JsonObject): { kind: "cron" | "webhook"; text: string; title: string } {
  if (webhook === undefined) return { kind: "cron", text: textOf(cron), title: t`Schedule ${textOf(cron)}` };
  const name = isObject(webhook) ? textOf(webhook.name) : "";
  return { kind: "webhook", text: name || t`Webhook`, title: name ? t`Webhook ${name}` : t`Webhook` };
}

/** From each mark to the start step's side. */
function links(count: number, stack: number, isAbove: boolean): string {
  if (isAbove) return `M${width / 2} ${height}V${stack + link}`;
  const curve = (y: number) => `M${width} ${y}c${link / 2} 0 ${link / 2} ${stack / 2 - y} ${link} ${stack / 2 - y}`;
  return Array.from({ length: count }, (_, index) => curve(index * (height + gap) + height / 2)).join("");
}

/** The flow's triggers, before its start step. */
export function TriggerNode() {
  const flow = useDocument((state) => state.graph?.flow);
  const isAbove = useDocument((state) => Boolean(state.graph && triggerBox(state.graph)?.isAbove));
  const diagnostics = useDocument((state) => state.diagnostics);
  const [published, show] = [usePublishedTriggers(), useShowTriggers()];
  const triggers = triggersIn(flow ?? {});
  const shown = triggers.slice(0, most);
  return (
    <div className="relative flex flex-col" style={{ width, gap }}>
      <svg aria-hidden className="absolute -z-1 overflow-visible" width={1} height={1}>
        <path
          d={links(shown.length, shown.length * (height + gap) - gap, isAbove)}
          fill="none"
          strokeWidth={1.5}
          className="stroke-track"
        />
      </svg>
      {shown.map((trigger, index) => {
        const isRest = index === most - 1 && triggers.length > most;
        const { kind, text, title } = wordsOf(trigger);
        const Icon = isRest ? Ellipsis : TRIGGER_ICONS[kind];
        const isLive = isRest ? undefined : published?.has(trigger);
        const rest = t`${triggers.length - index} more triggers`;
        const label = isRest ? rest : isLive === undefined ? title : `${title} · ${liveWords(isLive)}`;
        const isFaulty = diagnostics.some(
          ({ severity, path }) => severity === "error" && path[0] === "triggers" && path[1] === index,
        );
        return (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: triggers have no other identity
            key={index}
            type="button"
            data-trigger={kind}
            data-live={isLive}
            aria-label={label}
            title={label}
            style={{ height }}
            onClick={(event) => {
              event.stopPropagation();
              show(index);
            }}
            className={clsx(
              "nodrag pointer-events-auto flex items-center gap-1 rounded-full border bg-raised px-2 text-xs hover:bg-sunken",
              isFaulty ? "border-bad" : "border-line-strong",
              isLive === false ? "border-dashed text-muted" : "shadow-card",
            )}
          >
            <Icon size={12} className="text-muted" />
            <span className="min-w-0 flex-1 truncate text-left">{isRest ? rest : text}</span>
            {isLive && <span className="size-1.5 shrink-0 rounded-full bg-good" />}
          </button>
        );
      })}
    </div>
  );
}
