import { replyId } from "@signalbox/shared/language/message";
import { t } from "@signalbox/shared/language/words";
import type { Passage } from "@signalbox/shared/trace/span";
import clsx from "clsx";
import { Mail } from "lucide-react";
import { useRun } from "./run-store.ts";
import { type Traffic, trafficKey } from "./run-view.ts";
import { type Selection, useSelect, useSelection } from "./selection.ts";

function selectionOf(traceId: string, passage: Passage): Partial<Selection> {
  return { span: passage.span_id, message: replyId(traceId, passage.span_id), via: trafficKey(passage) };
}

/** The messages that went along one edge. A click opens the latest. */
export function MessageChip({ traffic: { passages, count, moving } }: { traffic: Traffic }) {
  const traceId = useRun((state) => state.view?.trace.id ?? "");
  const select = useSelect();
  const latest = passages[count - 1];
  const open = useSelection(({ message, span, via }) => {
    if (!latest || !message || (via && via !== trafficKey(latest))) return false;
    return message === replyId(traceId, span ?? "") && passages.some((passage) => passage.span_id === span);
  });
  if (!latest) return null;
  return (
    <button
      type="button"
      data-message={replyId(traceId, latest.span_id)}
      aria-label={
        count === 1
          ? t`1 message from ${latest.from} to ${latest.to}`
          : t`${count} messages from ${latest.from} to ${latest.to}`
      }
      aria-pressed={open}
      onClick={(event) => {
        event.stopPropagation();
        select(selectionOf(traceId, latest));
      }}
      className={clsx(
        "pointer-events-auto flex h-5 shrink-0 items-center gap-1 rounded-full border px-1.5 font-semibold text-xs tabular-nums",
        open
          ? "border-accent-solid bg-accent-solid text-on-accent ring-3 ring-accent/25"
          : "border-accent/50 bg-accent-soft text-accent hover:border-accent",
        moving && count === 1 && "chip-arriving",
      )}
    >
      <Mail size={11} />
      {count}
    </button>
  );
}
