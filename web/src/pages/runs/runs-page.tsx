import { RUN_STATUSES, type RunSummary } from "@signalbox/shared/trace/report";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Activity } from "lucide-react";
import { Link, useSearchParams } from "wouter";
import { replaceQuery, runAddress } from "../../api/addresses.ts";
import { useCatalog } from "../../api/changes.ts";
import { trpc } from "../../api/client.ts";
import { isLive } from "../../run/run-store.ts";
import { STATUSES, StatusLabel } from "../../run/status.tsx";
import { usageWords } from "../../run/usage.ts";
import { Button } from "../../ui/button.tsx";
import { formatAgo, formatElapsed, formatMoment } from "../../ui/format.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";

const STATUS_OPTIONS = [
  { value: "", label: "Any status" },
  ...RUN_STATUSES.map((value) => ({ value, label: STATUSES[value].title })),
];

export function RunsPage() {
  const [query] = useSearchParams();
  const flow = query.get("flow") || undefined;
  const status = RUN_STATUSES.find((each) => each === query.get("status"));
  const flows = [{ value: "", label: "All flows" }, ...(useCatalog()?.flows ?? []).map((value) => ({ value }))];
  const runs = useInfiniteQuery(
    trpc.runs.list.infiniteQueryOptions(
      { flow, status, limit: 50 },
      { getNextPageParam: (page) => page.next_cursor ?? undefined, placeholderData: keepPreviousData },
    ),
  );
  const items = runs.data?.pages.flatMap((page) => page.items);

  function content() {
    if (!items)
      return runs.isError ? (
        <Failed title="The runs could not be loaded" error={runs.error} onRetry={runs.refetch} />
      ) : (
        <Loading />
      );
    if (items.length === 0)
      return (
        <Empty
          icon={Activity}
          title={flow || status ? "No run matches" : "Nothing has run yet"}
          text="Runs from the designer, the command line and the API all appear here."
        />
      );
    return (
      <div className="min-h-0 flex-1 overflow-y-auto">
        <table className="w-full table-fixed text-left [&_td]:truncate [&_td]:px-4 [&_th]:px-4 [&_th]:font-medium">
          <thead className="caption sticky top-0 z-10 h-8 bg-canvas shadow-[0_1px_var(--color-line)]">
            <tr>
              <th className="w-36">Status</th>
              <th className="w-1/4">Flow</th>
              <th>Error</th>
              <th className="w-52 text-right">Usage</th>
              <th className="w-28 text-right">Took</th>
              <th className="w-40">Started</th>
              <th className="w-28">Id</th>
            </tr>
          </thead>
          <tbody>
            {items.map((run) => (
              <RunRow key={run.run_id} run={run} />
            ))}
          </tbody>
        </table>
        {runs.hasNextPage && (
          <div className="p-4 text-center">
            <Button disabled={runs.isFetchingNextPage} onClick={() => runs.fetchNextPage()}>
              Show older runs
            </Button>
          </div>
        )}
      </div>
    );
  }

  return (
    <>
      <PageHeader title="Runs">
        <Select
          aria-label="Flow"
          className="w-48"
          value={flow ?? ""}
          options={flows}
          onChange={(value) => replaceQuery({ flow: value || undefined })}
        />
        <Select
          aria-label="Status"
          className="w-36"
          value={status ?? ""}
          options={STATUS_OPTIONS}
          onChange={(value) => replaceQuery({ status: value || undefined })}
        />
      </PageHeader>
      {content()}
    </>
  );
}

function RunRow({ run }: { run: RunSummary }) {
  return (
    <tr className="relative h-10 border-b text-muted hover:bg-canvas">
      <td className="text-ink">
        <StatusLabel status={run.status} />
      </td>
      <td>
        <Link href={runAddress(run.run_id)} className="font-medium text-ink after:absolute after:inset-0">
          {run.flow}
        </Link>
        {run.parent_run_id && <span className="ml-2 rounded-full bg-sunken px-2 text-xs">sub-flow</span>}
      </td>
      <td>{run.error?.message}</td>
      <td className="text-right tabular-nums">{run.usage && usageWords(run.usage)}</td>
      <td className="text-right tabular-nums">{!isLive(run.status) && formatElapsed(run.duration_ms)}</td>
      <td>
        <time dateTime={run.started_at} title={formatMoment(run.started_at)} className="relative">
          {formatAgo(run.started_at)}
        </time>
      </td>
      <td>
        <code className="text-sm">{run.run_id.slice(-8)}</code>
      </td>
    </tr>
  );
}
