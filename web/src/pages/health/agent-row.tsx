import { type Figure, formatFigure, thresholdOf } from "@signalbox/shared/language/health";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { BellRing, ChevronRight } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { canEdit } from "../../api/caller.ts";
import { language } from "../../locales/language.ts";
import { Button } from "../../ui/button.tsx";
import { Locked } from "../../ui/locked.tsx";
import { reveal, SeverityIcon } from "../../ui/states.tsx";
import { Tag } from "../settings/parts.tsx";
import { ConcurrencyField, PauseButton, Weights } from "./agent-controls.tsx";
import { Chart } from "./chart.tsx";
import type { Agent, History, Point, Settings } from "./use-health.ts";

const clockTime = new Intl.DateTimeFormat(language, { timeStyle: "medium" });
const count = (value: number) => formatFigure("backlog", value);
const share = (value: number) => formatFigure("errors", value);
const time = (ms: number | null) => (ms === null ? "–" : formatFigure("latency", ms));

function rate(perSecond: number): string {
  const amount = (value: number) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });
  return perSecond > 0 && perSecond < 1 ? t`${amount(perSecond * 60)}/min` : t`${amount(perSecond)}/s`;
}

const errorShare = (point: Point) => (point.per_second > 0 ? point.errors_per_second / point.per_second : 0);

const presentOf = (agent: Agent): Point => ({
  backlog: agent.backlog.stored + agent.backlog.held,
  in_flight: agent.in_flight,
  per_second: agent.per_second,
  errors_per_second: agent.calls > 0 ? (agent.per_second * agent.errors) / agent.calls : 0,
  queued_p95_ms: agent.queued_ms.p95,
  working_p50_ms: agent.working_ms.p50,
  working_p95_ms: agent.working_ms.p95,
});

interface AgentRowProps {
  agent: Agent;
  settings: Settings;
  history: History | undefined;
  isBottleneck: boolean;
  isOpen: boolean;
  onToggle(): void;
  onThresholds(): void;
}

export function AgentRow({ agent, settings, history, isBottleneck, isOpen, onToggle, onThresholds }: AgentRowProps) {
  const { name, state, crossed } = agent;
  const points = history?.agents.find((each) => each.name === name)?.points ?? [];
  const [pointed, setPointed] = useState<number>();
  const past = pointed === undefined ? undefined : points[pointed];
  const shown = past ?? presentOf(agent);
  const pastTime = history && Date.parse(history.until) - (points.length - (pointed ?? 0)) * history.step_ms;
  const controls = Object.hasOwn(settings.agents, name) ? settings.agents[name] : undefined;
  const threshold = (figure: Figure) => thresholdOf(figure, controls?.alerts?.[figure] ?? settings.alerts[figure]);
  const chart = (scale: (value: number) => string) => ({
    scale: isOpen ? scale : undefined,
    pointed: past && pointed,
    onPoint: setPointed,
  });
  const line = (read: (point: Point) => number | null, className: string) => ({ values: points.map(read), className });
  return (
    <tbody ref={isOpen ? reveal : undefined} aria-label={name} data-agent={name} className="scroll-mt-8 border-b">
      <tr className="align-top *:py-2.5">
        <th scope="row" className="font-normal">
          <button
            type="button"
            aria-expanded={isOpen}
            title={name}
            onClick={onToggle}
            className="flex max-w-full items-center gap-1 rounded font-medium"
          >
            <ChevronRight size={13} className={clsx("text-muted", isOpen && "rotate-90")} />
            <span className="truncate">{name}</span>
          </button>
          <div className="mt-1 flex flex-wrap gap-1 pl-4">
            {past && pastTime ? (
              <span className="text-muted text-xs tabular-nums">{clockTime.format(pastTime)}</span>
            ) : (
              <>
                {isBottleneck && <Tag warns>{t`bottleneck`}</Tag>}
                {state !== "ready" && <Tag>{state === "paused" ? t`paused` : t`offline`}</Tag>}
              </>
            )}
          </div>
        </th>
        <Cell
          figure="backlog"
          value={count(shown.backlog)}
          isCrossed={crossed.includes("backlog")}
          label={t`Backlog of ${name} over time`}
          lines={[{ ...line((point) => point.backlog, "text-accent"), isFilled: true }]}
          threshold={threshold("backlog")}
          {...chart(count)}
        />
        <Cell
          figure="throughput"
          value={rate(shown.per_second)}
          note={shown.in_flight > 0 ? t`${count(shown.in_flight)} in flight` : undefined}
          label={t`Throughput of ${name} over time`}
          lines={[{ ...line((point) => point.per_second, "text-accent"), isFilled: true }]}
          {...chart(rate)}
        />
        <Cell
          figure="latency"
          value={time(shown.working_p95_ms)}
          note={shown.queued_p95_ms ? t`${time(shown.queued_p95_ms)} queued` : undefined}
          isCrossed={crossed.includes("latency") || crossed.includes("queued")}
          label={t`Time working and time queued of ${name} over time`}
          lines={[
            { ...line((point) => point.queued_p95_ms, "text-track"), isDashed: true },
            line((point) => point.working_p95_ms, "text-accent"),
          ]}
          threshold={threshold("latency")}
          {...chart(time)}
        />
        <Cell
          figure="errors"
          value={shown.per_second > 0 ? share(errorShare(shown)) : "–"}
          isCrossed={crossed.includes("errors")}
          label={t`Errors of ${name} over time`}
          lines={[{ ...line(errorShare, "text-bad"), isFilled: true }]}
          threshold={threshold("errors")}
          {...chart(share)}
        />
        <td>
          <div className="mt-2.5 flex gap-2">
            <ConcurrencyField agent={agent} controls={controls} />
            {canEdit() && <PauseButton agent={agent} />}
          </div>
        </td>
      </tr>
      {isOpen && (
        <tr className="align-top text-muted text-sm tabular-nums *:pb-3">
          <td />
          <td>
            <p>{t`${count(agent.backlog.stored)} on disk`}</p>
            <p>{t`${count(agent.backlog.held)} held in memory`}</p>
          </td>
          <td>{t`${count(agent.calls)} in the last minute`}</td>
          <td>
            <Percentiles agent={agent} />
          </td>
          <td>{t`${count(agent.errors)} failed`}</td>
          <td>
            <Button icon={BellRing} onClick={onThresholds} className="w-40 text-base text-ink">
              {t`Its thresholds`}
            </Button>
          </td>
        </tr>
      )}
      <tr className="not-has-[fieldset]:hidden">
        <td />
        <td colSpan={5} className="pb-3">
          <Locked when={!canEdit()}>
            <Weights agent={agent} controls={controls} />
          </Locked>
        </td>
      </tr>
    </tbody>
  );
}

type CellProps = ComponentProps<typeof Chart> & { figure: string; value: string; note?: string; isCrossed?: boolean };

function Cell({ figure, value, note, isCrossed, ...chart }: CellProps) {
  return (
    <td>
      <p className="flex items-center gap-1.5 whitespace-nowrap tabular-nums">
        {isCrossed && <SeverityIcon severity="warning" />}
        <span data-figure={figure} className={clsx("font-medium", isCrossed && "text-warn")}>
          {value}
        </span>
        {note && <span className="truncate text-muted text-xs">{note}</span>}
      </p>
      <Chart {...chart} />
    </td>
  );
}

function Percentiles({ agent }: { agent: Agent }) {
  return (
    <div className="grid grid-cols-[auto_1fr_1fr] gap-x-2 whitespace-nowrap">
      <span />
      <span className="text-accent">{t`working`}</span>
      <span>{t`queued`}</span>
      {(["p50", "p95", "p99"] as const).map((percentile) => (
        <div key={percentile} className="contents">
          <span>{percentile}</span>
          <span className="text-ink">{time(agent.working_ms[percentile])}</span>
          <span className="text-ink">{time(agent.queued_ms[percentile])}</span>
        </div>
      ))}
    </div>
  );
}
