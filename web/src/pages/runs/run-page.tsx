import type { RunSummary } from "@signalbox/shared/trace/report";
import { useQuery } from "@tanstack/react-query";
import { Activity, CornerLeftUp, Pencil } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { flowAddress, runAddress } from "../../api/addresses.ts";
import { useCatalog } from "../../api/changes.ts";
import { errorCode, trpc } from "../../api/client.ts";
import { createDocument } from "../../editor/document/document.ts";
import { ExportMenu } from "../../editor/toolbar/export-menu.tsx";
import { Workspace } from "../../editor/workspace.tsx";
import { buttonClass } from "../../ui/button.tsx";
import { formatMoment } from "../../ui/format.ts";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";

const RUNS = { title: "Runs", href: "/runs" };

export function RunPage({ id }: { id: string }) {
  const { data, error, refetch } = useQuery(trpc.runs.get.queryOptions({ id }, { staleTime: Infinity }));
  if (data) return <PastRun found={data} />;
  return (
    <>
      <PageHeader title="Run" parent={RUNS} />
      {errorCode(error) === "NOT_FOUND" ? (
        <Empty
          icon={Activity}
          title="There is no such run"
          text="Old runs are removed after the project's retention period."
        />
      ) : error ? (
        <Failed title="The run could not be loaded" error={error} onRetry={refetch} />
      ) : (
        <Loading />
      )}
    </>
  );
}

/** A run on the flow as it was then. */
function PastRun({ found }: { found: RunSummary & { text: string } }) {
  const [{ run, document }] = useState(() => ({ run: found, document: createDocument(found.text, true) }));
  const stillExists = useCatalog()?.flows.includes(run.flow);
  const details = (
    <>
      <span className="truncate text-muted">{formatMoment(run.started_at)}</span>
      <span
        title="The flow is shown as it was when it ran."
        className="whitespace-nowrap rounded-full bg-sunken px-2 text-muted text-sm"
      >{`Revision ${run.revision.slice(0, 7)}`}</span>
    </>
  );
  const header = (
    <PageHeader title={run.flow} parent={RUNS} details={details}>
      {run.parent_run_id && (
        <Link href={runAddress(run.parent_run_id)} className={buttonClass("quiet")}>
          <CornerLeftUp size={14} />
          Open its caller
        </Link>
      )}
      <ExportMenu name={run.flow} />
      {stillExists && (
        <Link href={flowAddress(run.flow)} className={buttonClass()}>
          <Pencil size={14} />
          Edit the flow
        </Link>
      )}
    </PageHeader>
  );
  return <Workspace document={document} run={run} header={header} />;
}
