import { t } from "@signalbox/shared/language/words";
import { type Phase, type PhaseKind, phasesOf } from "@signalbox/shared/trace/timing";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { memo } from "react";
import { formatElapsed } from "../../ui/format.ts";
import { attemptStatus } from "../span-details.tsx";
import { detailOf } from "../span-links.tsx";
import { spanTitle } from "../span-title.ts";
import { lookOf, outcomeOf, StatusIcon } from "../status.tsx";
import { usageWords } from "../usage.ts";
import { useOpen } from "../use-open.ts";
import { hasRowsBeneath, type WaterfallRow } from "./waterfall-rows.ts";

export const COLUMNS = "grid grid-cols-[minmax(200px,28%)_var(--usage)_84px_minmax(0,1fr)] items-center pr-4";
const MOST_LOG_MARKS = 50;

const HATCHED = "inset-y-0 bg-[repeating-linear-gradient(135deg,currentColor_0_1.5px,transparent_1.5px_4px)]";

/** Time spent working is solid, and all other time is not, so the two are told apart without colour. */
const PHASES: Record<PhaseKind, { look: string; words(time: string): string }> = {
  working: { look: "inset-y-0 min-w-[3px] bg-current", words: (time) => t`Working for ${time}` },
  queued: { look: `${HATCHED} text-muted`, words: (time) => t`Queued for ${time}` },
  person: { look: `${HATCHED} text-warn`, words: (time) => t`Waiting ${time} for a person` },
  backoff: { look: "inset-y-1 bg-track", words: (time) => t`Waiting ${time} before the next attempt` },
};

interface RowProps extends WaterfallRow {
  /** The stretch of time that the bars are drawn in. */
  start: number;
  length: number;
  /** A span changes in place. These two change with it for as long as it can, so that a finished row is left alone. */
  now: number;
  version: unknown;
  isSelected: boolean;
  isCritical: boolean;
  isOpen: boolean;
  withLogs: boolean;
  onToggle(span: string): void;
}

/** Where a time falls, in percent. */
export const shareOf = (time: number, length: number) => Math.min(Math.max(time / length, 0), 1) * 100;

export const Row = memo(function Row(props: RowProps) {
  const { record, attempt, line, depth, start, length, now, isSelected, isCritical, isOpen, withLogs, onToggle } =
    props;
  const open = useOpen();
  const onSelect = () => open.span(record);
  const share = (time: number) => shareOf(time - start, length);
  const { span } = record;
  const indent = Math.min(depth, 12) * 14 + 6;
  if (line)
    return (
      <button
        type="button"
        onClick={onSelect}
        className="flex size-full items-center gap-2 pr-4 text-left text-muted text-xs hover:bg-sunken"
        style={{ paddingLeft: indent + 20 }}
      >
        <span className="shrink-0 tabular-nums">{`+${formatElapsed(line.at - span.started_at)}`}</span>
        <code className="truncate text-ink">{line.text}</code>
      </button>
    );
  const { started_at, ended_at } = attempt ?? span;
  const outcome = attempt ? { status: attemptStatus(attempt, span) } : outcomeOf(span);
  const whole: Phase[] = [{ kind: "working", from: started_at, to: ended_at ?? now }];
  const phases = attempt ? [] : phasesOf(span, now);
  const marks = attempt ? [] : [...new Map(span.logs.slice(0, MOST_LOG_MARKS).map(({ at, text }) => [at, text]))];
  return (
    <div className={clsx("relative h-full", isSelected ? "bg-accent-soft" : "hover:bg-sunken")}>
      <button
        type="button"
        data-span={attempt ? undefined : span.span_id}
        data-critical={(isCritical && !attempt) || undefined}
        aria-current={isSelected}
        onClick={onSelect}
        className={clsx(COLUMNS, "size-full text-left")}
      >
        {isCritical && (
          <span
            role="img"
            aria-label={t`On the critical path`}
            title={t`On the critical path`}
            className="absolute inset-y-0 left-0 w-[3px] bg-accent"
          />
        )}
        <span className="flex min-w-0 items-center gap-1.5" style={{ paddingLeft: indent + 20 }}>
          <StatusIcon isStill size={13} {...outcome} />
          <span className={clsx("truncate", attempt ? "text-muted" : "font-medium")}>
            {attempt ? t`attempt ${attempt.attempt}` : spanTitle(span.name)}
          </span>
          <span className="shrink-[9] truncate text-muted">{attempt ? attempt.error?.code : detailOf(record)}</span>
        </span>
        <span className="truncate text-right text-muted text-xs tabular-nums">
          {!attempt && span.usage && usageWords(span.usage)}
        </span>
        <span className="pr-4 text-right text-muted tabular-nums">{formatElapsed((ended_at ?? now) - started_at)}</span>
        <span className={clsx("relative h-2.5", lookOf(outcome).tone)}>
          {(phases.length > 0 ? phases : whole).map(({ kind, from, to }) => (
            <span
              key={from}
              data-phase={kind}
              title={PHASES[kind].words(formatElapsed(to - from))}
              className={clsx(
                "absolute rounded-[2px]",
                PHASES[kind].look,
                span.kind === "run" ? "opacity-35" : "opacity-75",
              )}
              style={{ left: `${share(from)}%`, width: `${share(to) - share(from)}%` }}
            />
          ))}
          {marks.map(([at, text]) => (
            <span
              key={at}
              title={text.slice(0, 500)}
              className="absolute -inset-y-0.5 w-0.5 rounded bg-ink"
              style={{ left: `${share(at)}%` }}
            />
          ))}
        </span>
      </button>
      {!attempt && hasRowsBeneath(record, withLogs) && (
        <button
          type="button"
          aria-expanded={isOpen}
          aria-label={t`Spans beneath ${span.name}`}
          onClick={() => onToggle(span.span_id)}
          className="absolute inset-y-0 grid w-5 place-items-center text-muted hover:text-ink"
          style={{ left: indent }}
        >
          <ChevronRight size={13} className={clsx(isOpen && "rotate-90")} />
        </button>
      )}
    </div>
  );
});
