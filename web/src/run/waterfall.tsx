import type { Span } from "@signalbox/shared/trace/span";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { useMemo, useState } from "react";
import { formatElapsed } from "../ui/format.ts";
import { Loading } from "../ui/states.tsx";
import { toggled } from "../ui/toggled.ts";
import { WindowedList } from "../ui/windowed-list.tsx";
import { useRun } from "./run-store.ts";
import { useSelect, useSelection } from "./selection.ts";
import { attemptStatus } from "./span-details.tsx";
import { lookOf, outcomeOf, StatusIcon } from "./status.tsx";
import { useNow } from "./use-now.ts";
import { hasRowsBeneath, ticks, type WaterfallRow, waterfallRows } from "./waterfall-rows.ts";

const COLUMNS = "grid grid-cols-[minmax(200px,28%)_64px_minmax(0,1fr)] items-center gap-x-4 pr-4";
const MOST_LOG_MARKS = 50;

export function Waterfall() {
  const { view, frame } = useRun((state) => state);
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const selection = useSelection((state) => state);
  const select = useSelect();
  const now = useNow();
  const run = view?.run;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the trace changes in place, and `frame` says when
  const rows = useMemo(() => (run ? waterfallRows(run.root, collapsed) : []), [run, collapsed, frame]);
  const selected = selection.span ?? run?.stepSpans.get(selection.steps[0] ?? "")?.at(-1)?.span.span_id;
  const reveal = useMemo(() => rows.findIndex((row) => row.record.span.span_id === selected), [rows, selected]);
  if (!run) return <Loading />;

  const start = run.root.span.started_at;
  const length = Math.max((run.root.span.ended_at ?? now) - start, 1);
  const share = (time: number) => Math.min(Math.max((time - start) / length, 0), 1) * 100;
  const choose = (span: Span) =>
    select({ span: span.span_id, steps: span.kind === "step" && span.run_id === view?.runId ? [span.name] : [] });
  return (
    <div className="flex h-full flex-col text-sm">
      <div className={clsx(COLUMNS, "h-6 shrink-0 border-b text-muted text-xs")}>
        <span className="pl-3.5">Span</span>
        <span className="text-right">Took</span>
        <div className="relative h-full">
          {ticks(length).map((tick) => (
            <span
              key={tick}
              className="absolute inset-y-0 whitespace-nowrap border-l pl-1 tabular-nums leading-6"
              style={{ left: `${share(start + tick)}%` }}
            >
              {formatElapsed(tick)}
            </span>
          ))}
        </div>
      </div>
      <WindowedList
        count={rows.length}
        reveal={reveal}
        row={(index) => {
          const row = rows[index];
          if (!row) return null;
          const id = row.record.span.span_id;
          return (
            <Row
              row={row}
              now={now}
              share={share}
              selected={index === reveal}
              open={!collapsed.has(id)}
              onToggle={() => setCollapsed(toggled(collapsed, id))}
              onSelect={() => choose(row.record.span)}
            />
          );
        }}
      />
    </div>
  );
}

interface RowProps {
  row: WaterfallRow;
  now: number;
  /** Where a time falls, in percent of the run. */
  share(time: number): number;
  selected: boolean;
  open: boolean;
  onToggle(): void;
  onSelect(): void;
}

function Row({ row: { record, attempt, depth }, now, share, selected, open, onToggle, onSelect }: RowProps) {
  const { span } = record;
  const { started_at, ended_at, error } = attempt ?? span;
  const outcome = attempt ? { status: attemptStatus(attempt, span) } : outcomeOf(span);
  const indent = Math.min(depth, 12) * 14 + 6;
  const pass = span.pass?.at(-1);
  const detail =
    error?.code ??
    (attempt ? undefined : pass === undefined ? (span.attempts.at(-1)?.agent ?? span.target) : `pass ${pass}`);
  const marks = attempt ? [] : [...new Set(span.logs.slice(0, MOST_LOG_MARKS).map(({ at }) => at))];
  return (
    <div className={clsx("relative h-full", selected ? "bg-accent-soft" : "hover:bg-sunken")}>
      <button
        type="button"
        data-span={attempt ? undefined : span.span_id}
        aria-current={selected}
        onClick={onSelect}
        className={clsx(COLUMNS, "size-full text-left")}
      >
        <span className="flex min-w-0 items-center gap-1.5" style={{ paddingLeft: indent + 20 }}>
          <StatusIcon size={13} {...outcome} />
          <span className={clsx("truncate", attempt ? "text-muted" : "font-medium")}>
            {attempt ? `attempt ${attempt.attempt}` : span.name}
          </span>
          <span className="shrink-[9] truncate text-muted">{detail}</span>
        </span>
        <span className="text-right text-muted tabular-nums">{formatElapsed((ended_at ?? now) - started_at)}</span>
        <span className="relative h-2.5">
          <span
            className={clsx(
              "absolute inset-y-0 min-w-[3px] rounded-[3px] bg-current",
              lookOf(outcome).tone,
              span.kind === "run" ? "opacity-35" : "opacity-70",
            )}
            style={{ left: `${share(started_at)}%`, width: `${share(ended_at ?? now) - share(started_at)}%` }}
          />
          {marks.map((at) => (
            <span
              key={at}
              title="A line was logged here"
              className="absolute -inset-y-0.5 w-0.5 rounded bg-ink"
              style={{ left: `${share(at)}%` }}
            />
          ))}
        </span>
      </button>
      {!attempt && hasRowsBeneath(record) && (
        <button
          type="button"
          aria-expanded={open}
          aria-label={`Spans beneath ${span.name}`}
          onClick={onToggle}
          className="absolute inset-y-0 grid w-5 place-items-center text-muted hover:text-ink"
          style={{ left: indent }}
        >
          <ChevronRight size={13} className={clsx(open && "rotate-90")} />
        </button>
      )}
    </div>
  );
}
