import { t } from "@signalbox/shared/language/words";
import type { ListedRun } from "@signalbox/shared/trace/report";
import { isLive } from "@signalbox/shared/trace/report";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Activity, GitCompareArrows } from "lucide-react";
import { memo } from "react";
import { Link, useSearchParams } from "wouter";
import { compareAddress, replaceQuery, runAddress } from "../../api/addresses.ts";
import { trpc } from "../../api/client.ts";
import { retold } from "../../locales/retold.ts";
import { outcomeOf, StatusLabel } from "../../run/status.tsx";
import { TriggerChip } from "../../run/trigger.tsx";
import { dollars, tokenCount } from "../../run/usage.ts";
import { Button, buttonClass } from "../../ui/button.tsx";
import { formatAgo, formatElapsed, formatMoment } from "../../ui/format.ts";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { OpenSavedRun } from "./open-saved-run.tsx";
import { RunFilters, useRunFilter } from "./run-filters.tsx";

const tickedIn = (query: URLSearchParams) => query.get("compare")?.split(" ").filter(Boolean) ?? [];

/** A third tick replaces the second. */
function tick(id: string): void {
  const ticked = tickedIn(new URLSearchParams(location.search));
  const next = ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked.slice(0, 1), id];
  replaceQuery({ compare: next.join(" ") || undefined });
}

export function RunsPage() {
  const filter = useRunFilter();
  const ticked = tickedIn(useSearchParams()[0]);
  const runs = useInfiniteQuery(
    trpc.runs.list.infiniteQueryOptions(
      { ...filter, limit: 50 },
      { getNextPageParam: (page) => page.next_cursor ?? undefined, placeholderData: keepPreviousData },
    ),
  );
  const items = runs.data?.pages.flatMap((page) => page.items);

  function content() {
    if (!items)
      return runs.isError ? (
        <Failed title={t`The runs could not be loaded`} error={runs.error} onRetry={runs.refetch} />
      ) : (
        <Loading />
      );
    if (items.length === 0)
      return Object.values(filter).some(Boolean) ? (
        <Empty
          icon={Activity}
          title={t`No run matches`}
          text={filter.text && t`The search reads the first 500 characters of each run's input, output and error.`}
        />
      ) : (
        <Empty
          icon={Activity}
          title={t`Nothing has run yet`}
          text={t`Runs from the designer, the command line and the API all appear here.`}
        >
          <Link href="/" className={buttonClass()}>{t`Go to the flows`}</Link>
        </Empty>
      );
    return (
      <div aria-busy={runs.isPlaceholderData} className="min-h-0 flex-1 overflow-y-auto aria-busy:opacity-60">
        <table className="w-full table-fixed text-left [&_td]:truncate [&_td]:px-2.5 [&_th]:px-2.5 [&_th]:font-medium">
          <thead className="caption sticky top-0 z-20 h-8 bg-canvas shadow-[0_1px_var(--color-line)]">
            <tr>
              <th className="w-10">
                <span className="sr-only">{t`Compare`}</span>
              </th>
              <th className="w-30">{t`Status`}</th>
              <th className="w-1/5">{t`Flow`}</th>
              <th>{t`Input, or error`}</th>
              <th className="w-20 text-right">{t`Tokens`}</th>
              <th className="w-24 text-right">{t`Cost`}</th>
              <th className="w-22 text-right">{t`Took`}</th>
              <th className="w-32">{t`Started`}</th>
              <th className="w-24">{t`Id`}</th>
            </tr>
          </thead>
          <tbody>
            {items.map((run) => (
              <RunRow
                key={run.run_id}
                run={run}
                ago={formatAgo(run.started_at)}
                isTicked={ticked.includes(run.run_id)}
              />
            ))}
          </tbody>
        </table>
        {runs.hasNextPage && (
          <div className="p-4 text-center">
            <Button disabled={runs.isFetchingNextPage} onClick={() => runs.fetchNextPage()}>
              {t`Show older runs`}
            </Button>
          </div>
        )}
      </div>
    );
  }

  const [older, newer] = ticked.toSorted();
  return (
    <>
      <PageHeader title={t`Runs`}>
        {older && !newer && <span className="text-muted">{t`Tick a second run to compare the two.`}</span>}
        {older && newer && (
          <Link href={compareAddress(older, newer)} className={buttonClass("primary")}>
            <GitCompareArrows size={14} />
            {t`Compare the two`}
          </Link>
        )}
        <OpenSavedRun />
      </PageHeader>
      <RunFilters />
      {content()}
    </>
  );
}

const RunRow = memo(function RunRow({ run, ago, isTicked }: { run: ListedRun; ago: string; isTicked: boolean }) {
  const { run_id, usage, status } = run;
  return (
    <tr data-run={run_id} className="relative h-9 border-b text-muted hover:bg-canvas">
      <td className="pr-0! pl-4!">
        <input
          type="checkbox"
          aria-label={t`Compare the run ${run_id.slice(-8)}`}
          checked={isTicked}
          onChange={() => tick(run_id)}
          className="relative z-10 block size-3.5 accent-accent-solid"
        />
      </td>
      <td className="text-ink">
        <StatusLabel {...outcomeOf(run)} />
      </td>
      <td>
        <div className="flex items-center gap-2">
          <Link href={runAddress(run_id)} className="truncate font-medium text-ink after:absolute after:inset-0">
            {run.flow}
          </Link>
          {run.version && <span className="text-xs">v{run.version}</span>}
          {run.caller && !run.parent_run_id && (
            <span
              title={t`By the key`}
              className="relative max-w-1/3 shrink-0 truncate rounded-full bg-sunken px-2 text-xs"
            >
              {run.caller}
            </span>
          )}
          {run.parent_run_id && <span className="rounded-full bg-sunken px-2 text-xs">{t`sub-flow`}</span>}
        </div>
      </td>
      <td>
        {run.trigger && <TriggerChip trigger={run.trigger} className="mr-2 align-top" />}
        {run.error ? <span className="text-bad">{retold(run.error.message)}</span> : run.input_preview}
      </td>
      <td className="text-right tabular-nums">{usage && tokenCount(usage)}</td>
      <td className="text-right tabular-nums">{usage && (dollars(usage) ?? t`unknown`)}</td>
      <td className="text-right tabular-nums">{!isLive(status) && formatElapsed(run.duration_ms)}</td>
      <td>
        <time dateTime={run.started_at} title={formatMoment(run.started_at)} className="relative">
          {ago}
        </time>
      </td>
      <td>
        <code className="text-sm">{run_id.slice(-8)}</code>
      </td>
    </tr>
  );
});
