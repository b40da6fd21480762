import { t } from "@signalbox/shared/language/words";
import { criticalPath } from "@signalbox/shared/trace/timing";
import clsx from "clsx";
import { type LucideIcon, Route, ScrollText } from "lucide-react";
import { useCallback, useMemo, useState } from "react";
import { formatElapsed } from "../../ui/format.ts";
import { Loading } from "../../ui/states.tsx";
import { toggled } from "../../ui/toggled.ts";
import { WindowedList } from "../../ui/windowed-list.tsx";
import { useRun, useRunView } from "../run-store.ts";
import { useSelection } from "../selection.ts";
import { useNow } from "../use-now.ts";
import { COLUMNS, Row, shareOf } from "./waterfall-row.tsx";
import { growingLength, ticks, waterfallRows } from "./waterfall-rows.ts";

export function Waterfall() {
  const run = useRunView()?.run;
  const seq = useRun((state) => state.view?.trace.seq);
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const [withLogs, setWithLogs] = useState(false);
  const [onlyCritical, setOnlyCritical] = useState(false);
  const [selection, now] = [useSelection((state) => state), useNow()];
  const toggle = useCallback((span: string) => setCollapsed((before) => toggled(before, span)), []);
  const finished = run?.tally.finished && run.root;
  const critical = useMemo(() => finished && criticalPath(finished), [finished]);
  const only = onlyCritical ? critical : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the trace changes in place, and `seq` says when
  const rows = useMemo(
    () => (run ? waterfallRows(run.root, { collapsed, withLogs, only }) : []),
    [run, collapsed, withLogs, only, seq],
  );
  const selected = selection.span ?? run?.stepSpans.get(selection.steps[0] ?? "")?.at(-1)?.span.span_id;
  const reveal = useMemo(
    () => (selected ? rows.findIndex((row) => row.record.span.span_id === selected) : -1),
    [rows, selected],
  );
  if (!run) return <Loading />;

  const start = run.root.span.started_at;
  const end = run.root.span.ended_at;
  const length = end === null ? growingLength(now - start) : Math.max(end - start, 1);
  const hasUsage = run.tally.usage !== undefined;
  return (
    <div className={clsx("flex h-full flex-col text-sm", hasUsage ? "[--usage:150px]" : "[--usage:0px]")}>
      <div className={clsx(COLUMNS, "h-6 shrink-0 border-b text-muted text-xs")}>
        <div className="flex gap-1 overflow-hidden pl-2">
          <Toggle
            icon={Route}
            isOn={only !== undefined}
            disabled={!critical}
            hint={t`Show only the spans that decided how long the run took. They are marked at the left.`}
            onChange={setOnlyCritical}
          >
            {t`Critical path`}
          </Toggle>
          <Toggle icon={ScrollText} isOn={withLogs} hint={t`Show each span's log beneath it.`} onChange={setWithLogs}>
            {t`Logs`}
          </Toggle>
        </div>
        <span className="truncate text-right">{hasUsage && t`Usage`}</span>
        <span className="pr-4 text-right">{t`Took`}</span>
        <div className="relative h-full">
          {ticks(length).map((tick) => (
            <span
              key={tick}
              className="absolute inset-y-0 whitespace-nowrap border-l pl-1 tabular-nums leading-6"
              style={{ left: `${shareOf(tick, length)}%` }}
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
          const { span_id: id, ended_at, usage } = row.record.span;
          return (
            <Row
              {...row}
              start={start}
              length={length}
              now={ended_at ?? now}
              version={ended_at === null ? seq : usage}
              isSelected={index === reveal}
              isCritical={critical?.has(row.record) ?? false}
              isOpen={!collapsed.has(id)}
              withLogs={withLogs}
              onToggle={toggle}
            />
          );
        }}
      />
    </div>
  );
}

interface ToggleProps {
  icon: LucideIcon;
  isOn: boolean;
  disabled?: boolean;
  hint: string;
  onChange(isOn: boolean): void;
  children: string;
}

function Toggle({ icon: Icon, isOn, disabled, hint, onChange, children }: ToggleProps) {
  return (
    <button
      type="button"
      aria-pressed={isOn}
      title={hint}
      disabled={disabled}
      onClick={() => onChange(!isOn)}
      className="flex h-5 items-center gap-1 whitespace-nowrap rounded px-1.5 font-medium enabled:hover:bg-sunken disabled:opacity-45 aria-pressed:bg-accent-soft aria-pressed:text-accent"
    >
      <Icon size={11} />
      {children}
    </button>
  );
}
