import { bottleneckSentence } from "@signalbox/shared/language/health";
import { t } from "@signalbox/shared/language/words";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { BellRing, CircleCheck, HeartPulse, Hourglass } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "wouter";
import { replaceQuery } from "../../api/addresses.ts";
import { trpc } from "../../api/client.ts";
import { retold } from "../../locales/retold.ts";
import { Button } from "../../ui/button.tsx";
import { Segments } from "../../ui/segments.tsx";
import { Empty, Failed, Loading, Notice } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { AgentRow } from "./agent-row.tsx";
import { AlertList } from "./alert-list.tsx";
import { DegradeControl } from "./degrade-control.tsx";
import { MemberList } from "./member-list.tsx";
import { ThresholdsDialog } from "./thresholds-dialog.tsx";
import type { Report } from "./use-health.ts";

const PERIODS = { "5m": t`5 minutes`, "30m": t`30 minutes`, "6h": t`6 hours` };
type Period = keyof typeof PERIODS;

export function HealthPage() {
  const [query] = useSearchParams();
  const period = (Object.keys(PERIODS) as Period[]).find((each) => each === query.get("period")) ?? "5m";
  const { data, error, refetch } = useQuery(trpc.health.report.queryOptions(undefined, { refetchInterval: 1000 }));
  const [editing, setEditing] = useState<{ agent?: string }>();
  return (
    <>
      <PageHeader
        title={t`Health`}
        details={
          data && (
            <span className="truncate text-muted">
              {t`Runs: ${data.runs.running.toLocaleString("en")} running, ${data.runs.waiting.toLocaleString("en")} waiting`}
            </span>
          )
        }
      >
        <Segments label={t`Period`} value={period} options={PERIODS} onChange={(period) => replaceQuery({ period })} />
        <Button data-command="" icon={BellRing} disabled={!data} onClick={() => setEditing({})}>
          {t`Thresholds`}
        </Button>
      </PageHeader>
      {!data &&
        (error ? <Failed title={t`The figures could not be loaded`} error={error} onRetry={refetch} /> : <Loading />)}
      {data && (
        <div className="flex min-h-0 flex-1">
          <div className="flex min-w-0 flex-1 flex-col">
            {data.problems.map(({ file, line, column, message, severity }) => (
              <Notice key={`${file}:${line}:${column}`} severity={severity}>
                {t`${file}, line ${line}: ${retold(message)}`}
              </Notice>
            ))}
            {data.agents.length === 0 ? (
              <Empty
                icon={HeartPulse}
                title={t`No agent has been called yet`}
                text={t`Run a flow or send a message, and each agent's backlog, throughput, latency and errors appear here.`}
              />
            ) : (
              <Agents report={data} period={period} onThresholds={(agent) => setEditing({ agent })} />
            )}
          </div>
          <aside className="w-68 shrink-0 overflow-y-auto border-l *:last:border-b-0">
            <DegradeControl report={data} />
            {data.members && <MemberList members={data.members} />}
            <AlertList alerts={data.alerts} />
          </aside>
        </div>
      )}
      {data && editing && (
        <ThresholdsDialog {...editing} settings={data.settings} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}

function Agents({
  report,
  period,
  onThresholds,
}: {
  report: Report;
  period: Period;
  onThresholds(agent: string): void;
}) {
  const { agents, bottleneck, settings } = report;
  const open = useSearchParams()[0].get("agent");
  const history = useQuery(
    trpc.health.history.queryOptions({ period }, { refetchInterval: 2500, placeholderData: keepPreviousData }),
  );
  const isJammed = bottleneck !== null && "backlog" in bottleneck;
  const Icon = isJammed ? Hourglass : CircleCheck;
  return (
    <>
      <section aria-label={t`Bottleneck`} className="flex min-h-14 shrink-0 items-center gap-2.5 border-b px-4 py-1.5">
        <Icon size={16} className={clsx(isJammed ? "text-warn" : "text-good")} />
        <p className={clsx("wrap-anywhere", isJammed && "font-medium")}>
          {bottleneck ? bottleneckSentence(bottleneck) : t`Nothing waits, so there is no bottleneck.`}
        </p>
        {isJammed && open !== bottleneck.agent && (
          <Button onClick={() => replaceQuery({ agent: bottleneck.agent })}>{t`Show its figures`}</Button>
        )}
      </section>
      <div className="min-h-0 flex-1 overflow-auto">
        <table className="w-full min-w-220 table-fixed text-left [&_td]:px-2.5 [&_th]:px-2.5">
          <thead className="caption sticky top-0 z-20 h-8 bg-canvas shadow-[0_1px_var(--color-line)] **:font-medium">
            <tr>
              <th className="w-[18%] pl-7!">{t`Agent`}</th>
              <th className="w-[14%]">{t`Backlog`}</th>
              <th>{t`Throughput`}</th>
              <th className="w-[20%]">{t`Latency, p95`}</th>
              <th className="w-[11%]">{t`Errors`}</th>
              <th className="w-46">{t`Concurrency`}</th>
            </tr>
          </thead>
          {agents.map((agent) => (
            <AgentRow
              key={agent.name}
              agent={agent}
              settings={settings}
              history={history.data}
              isBottleneck={isJammed && bottleneck.agent === agent.name}
              isOpen={open === agent.name}
              onToggle={() => replaceQuery({ agent: open === agent.name ? undefined : agent.name })}
              onThresholds={() => onThresholds(agent.name)}
            />
          ))}
        </table>
      </div>
    </>
  );
}
