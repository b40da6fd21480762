import { t } from "@signalbox/shared/language/words";
import { isLive } from "@signalbox/shared/trace/report";
import clsx from "clsx";
import { useShallow } from "zustand/react/shallow";
import { language } from "../locales/language.ts";
import { formatElapsed } from "../ui/format.ts";
import { type RunState, useRun } from "./run-store.ts";
import type { StepView } from "./run-view.ts";
import type { ShownMark } from "./status.tsx";
import { dollars, tokenWords } from "./usage.ts";

type Note = { text: string; tone?: string };

const list = new Intl.ListFormat(language, { style: "narrow" });

const MARK_NOTES: Record<ShownMark, Note> = {
  drilled: { text: t`drilled`, tone: "text-warn" },
  pinned: { text: t`pinned`, tone: "text-warn" },
  edited: { text: t`edited`, tone: "text-warn" },
  reused: { text: t`reused` },
  degraded: { text: t`degraded`, tone: "text-warn" },
  stale: { text: t`stale`, tone: "text-warn" },
  partial: { text: t`partial`, tone: "text-warn" },
  cached: { text: t`cached`, tone: "text-good" },
};

function notesOn({
  status,
  elapsed,
  passes,
  attempt,
  pausing,
  items,
  mark,
  missing,
  usage,
  errorCode,
}: StepView): Note[] {
  const notes = [
    errorCode && { text: errorCode, tone: "text-bad" },
    status === "waiting" && { text: t`waits for a person`, tone: "text-warn" },
    mark && MARK_NOTES[mark],
    status === "bypassed" ? { text: t`bypassed` } : elapsed !== undefined && { text: formatElapsed(elapsed) },
    passes > 1 && { text: t`pass ${passes}` },
    items && { text: t`${items.done}/${items.total} items` },
    items && items.failed > 0 && { text: t`${items.failed} failed`, tone: "text-bad" },
    pausing
      ? { text: t`attempt ${attempt} failed, retrying`, tone: "text-warn" }
      : attempt > 1 && { text: t`attempt ${attempt}`, tone: "text-warn" },
    missing.length > 0 && { text: t`without ${list.format(missing)}`, tone: "text-warn" },
    usage && { text: tokenWords(usage) },
    usage && { text: dollars(usage) ?? t`cost unknown` },
  ];
  return notes.filter((note) => typeof note === "object");
}

/** The senders that a join still waits for, once the run has reached one of them. */
function awaited({ view, status }: RunState, step: string, senders: readonly string[]): string[] {
  if (!view || !isLive(status) || senders.length === 0) return [];
  const statusOf = (id: string) => view.steps.get(id)?.status ?? "pending";
  if (statusOf(step) !== "pending")
    return statusOf(step) === "running" ? [] : senders.filter((id) => statusOf(id) === "running");
  return senders.every((id) => statusOf(id) === "pending")
    ? []
    : senders.filter((id) => statusOf(id) === "pending" || isLive(statusOf(id)));
}

/** The line beneath a step's card. `senders` is empty unless the step is a join. */
export function StepProgress({
  step,
  view,
  senders,
}: {
  step: string;
  view: StepView | undefined;
  senders: readonly string[];
}) {
  const waitsFor = useRun(useShallow((state) => awaited(state, step, senders)));
  const notes: Note[] =
    waitsFor.length > 0
      ? [{ text: t`waits for ${list.format(waitsFor)}`, tone: "text-accent" }]
      : view
        ? notesOn(view)
        : [];
  return (
    <p className="pointer-events-none absolute top-full right-5 left-1 mt-1 flex max-h-9 flex-wrap gap-x-2 overflow-hidden text-muted text-sm tabular-nums">
      {notes.map(({ text, tone }) => (
        <span key={text} className={clsx("wrap-anywhere", tone)}>
          {text}
        </span>
      ))}
    </p>
  );
}
