import { t } from "@signalbox/shared/language/words";
import type { RunSummary } from "@signalbox/shared/trace/report";
import { CornerLeftUp } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { Link } from "wouter";
import { createDocument } from "../../editor/document/document.ts";
import { ExportMenu } from "../../editor/toolbar/export-menu.tsx";
import { ViewSwitch } from "../../editor/toolbar/view-switch.tsx";
import { Workspace } from "../../editor/workspace.tsx";
import { type ShownRun, useRun } from "../../run/run-store.ts";
import { SourceContext } from "../../run/source.ts";
import { buttonClass } from "../../ui/button.tsx";
import { formatMoment } from "../../ui/format.ts";
import { PageHeader } from "../page-header.tsx";

export const RUNS = { title: t`Runs`, href: "/runs" };

interface PastRunProps {
  run: ShownRun & Pick<RunSummary, "flow" | "revision" | "version" | "started_at" | "parent_run_id">;
  /** The flow as it was then. */
  text: string;
  /** Further actions for the header. */
  children?: ReactNode;
}

/** A run on the revision that it ran. */
export function PastRun({ children, ...first }: PastRunProps) {
  const [{ run, document }] = useState(() => ({ run: first.run, document: createDocument(first.text, true) }));
  const source = use(SourceContext);
  const details = (
    <>
      <span className="truncate text-muted">{formatMoment(run.started_at)}</span>
      <span
        title={t`The flow is shown as it was when it ran.`}
        className="truncate rounded-full bg-sunken px-2 text-muted text-sm"
      >
        {run.version ? t`Version ${run.version}` : t`Revision ${run.revision.slice(0, 7)}`}
      </span>
    </>
  );
  const header = (
    <RunHeader flow={run.flow} details={details}>
      <ViewSwitch />
      {run.parent_run_id && (
        <Link href={source.address(run.parent_run_id)} className={buttonClass("quiet")}>
          <CornerLeftUp size={14} />
          {t`Open its caller`}
        </Link>
      )}
      {children}
      <ExportMenu name={run.flow} />
    </RunHeader>
  );
  return <Workspace flow={run.flow} document={document} run={run} header={header} />;
}

/** The flow of a routed message's delivery is made by the server, so its name and revision would say nothing. */
function RunHeader({ flow, details, children }: { flow: string; details: ReactNode; children: ReactNode }) {
  const routed = useRun((state) => state.view?.run?.tally.started?.routed);
  const [runId, { isReadOnly }] = [useRun((state) => state.view?.runId), use(SourceContext)];
  if (!routed)
    return (
      <PageHeader title={flow} parent={RUNS} details={details}>
        {children}
      </PageHeader>
    );
  const { envelope, to, route } = routed;
  const way = (
    <span className="truncate text-muted">
      {route === null ? t`From ${envelope.from} to ${to}` : t`From ${envelope.from} to ${to}, by the route ${route}`}
    </span>
  );
  const parent = isReadOnly ? RUNS : { title: t`Routes`, href: `/routes?delivery=${runId}` };
  return (
    <PageHeader title={t`Delivery of a message on ${envelope.topic ?? ""}`} parent={parent} details={way}>
      {children}
    </PageHeader>
  );
}
