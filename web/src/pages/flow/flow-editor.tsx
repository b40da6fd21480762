import { t } from "@signalbox/shared/language/words";
import { History, Pencil } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useStore } from "zustand";
import { flowAddress, historyAddress, replaceQuery, runsAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { client } from "../../api/client.ts";
import { moveAids } from "../../editor/debug/aid-storage.ts";
import type { OpenFile } from "../../editor/document/open-file.ts";
import { usePublication } from "../../editor/publishing/publications.ts";
import { PublishedBadge } from "../../editor/publishing/published-badge.tsx";
import { ServiceMenu } from "../../editor/publishing/service-menu.tsx";
import { ExportMenu } from "../../editor/toolbar/export-menu.tsx";
import { HistoryButtons } from "../../editor/toolbar/history-buttons.tsx";
import { RunButton } from "../../editor/toolbar/run-button.tsx";
import { SaveStatus } from "../../editor/toolbar/save-status.tsx";
import { ShownRunActions } from "../../editor/toolbar/shown-run-actions.tsx";
import { ViewSwitch } from "../../editor/toolbar/view-switch.tsx";
import { Workspace } from "../../editor/workspace.tsx";
import type { ShownRun } from "../../run/run-store.ts";
import { buttonClass, IconButton } from "../../ui/button.tsx";
import { showError } from "../../ui/toast.tsx";
import { RenameDialog } from "../flows/name-dialog.tsx";
import { useImport } from "../flows/use-import.tsx";
import { PageHeader } from "../page-header.tsx";

export const FLOWS = { title: t`Flows`, href: "/" };

/** The run over the canvas. It is kept in the address, so a reload shows it again. */
function useShownRun() {
  const [run, setRun] = useState<ShownRun>();
  useEffect(() => {
    const id = new URLSearchParams(location.search).get("run");
    if (id)
      client.runs.get.query({ id }).then(
        (found) => setRun((shown) => shown ?? found),
        (error) => showError(error),
      );
  }, []);
  function show(next: ShownRun | undefined) {
    setRun(next);
    replaceQuery({ run: next?.run_id });
  }
  return [run, show] as const;
}

export function FlowEditor({ file }: { file: OpenFile }) {
  const [, navigate] = useLocation();
  const [run, show] = useShownRun();
  const { name } = useStore(file.naming);
  const publication = usePublication(name);
  const { importing } = useImport();
  const [renaming, setRenaming] = useState(false);
  // While a rename is under way the old file goes, which is no news.
  useEffect(() => (renaming ? undefined : file.watch()), [file, renaming]);

  async function rename(to: string) {
    if (!(await file.flush())) throw new Error(t`The flow has edits that could not be saved, so it was not renamed.`);
    const renamed = await client.flows.rename.mutate({ name: file.name, to });
    await moveAids(name, renamed.name);
    navigate(flowAddress(renamed.name), { replace: true });
  }

  const details = (
    <>
      {canEdit() && (
        <IconButton
          small
          icon={Pencil}
          label={t`Rename the flow`}
          data-command=""
          className="-ml-1"
          onClick={() => setRenaming(true)}
        />
      )}
      <SaveStatus file={file} />
      {publication && <PublishedBadge publication={publication} />}
    </>
  );
  const header = (
    <PageHeader title={name} parent={FLOWS} details={details}>
      <ViewSwitch />
      <HistoryButtons />
      <Link href={runsAddress(name)} data-command="" className={buttonClass("quiet")}>
        {t`Past runs`}
      </Link>
      <Link href={historyAddress(name)} data-command="" className={buttonClass("quiet")}>
        <History size={14} />
        {t`History`}
      </Link>
      <ExportMenu name={name} file={file} />
      <ServiceMenu name={name} file={file} />
      {canEdit() && <RunButton file={file} onStarted={show} />}
    </PageHeader>
  );
  return (
    <>
      <Workspace
        flow={name}
        document={file.document}
        run={run}
        header={header}
        dockActions={run && <ShownRunActions id={run.run_id} onClose={() => show(undefined)} />}
      />
      {canEdit() && importing}
      {renaming && <RenameDialog name={name} onName={rename} onClose={() => setRenaming(false)} />}
    </>
  );
}
