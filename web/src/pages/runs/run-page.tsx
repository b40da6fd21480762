import { t } from "@signalbox/shared/language/words";
import type { RunSummary } from "@signalbox/shared/trace/report";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Activity, GitCompareArrows, Pencil, Save } from "lucide-react";
import { Link } from "wouter";
import { flowAddress, runsAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { useCatalog } from "../../api/changes.ts";
import { client, errorCode, trpc } from "../../api/client.ts";
import { RunAgainButton } from "../../editor/debug/buttons.tsx";
import { SaveAsTest } from "../../editor/tests/save-as-test.tsx";
import { useRun } from "../../run/run-store.ts";
import { Button, buttonClass } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { PageHeader } from "../page-header.tsx";
import { PastRun, RUNS } from "./past-run.tsx";

export function RunPage({ id }: { id: string }) {
  const { data, error, refetch } = useQuery(trpc.runs.get.queryOptions({ id }, { staleTime: Infinity }));
  if (data)
    return (
      <PastRun run={data} text={data.text}>
        <Actions run={data} />
      </PastRun>
    );
  return (
    <>
      <PageHeader title={t`Run`} parent={RUNS} />
      {errorCode(error) === "NOT_FOUND" ? (
        <Empty
          icon={Activity}
          title={t`There is no such run`}
          text={t`Old runs are removed after the project's retention period.`}
        />
      ) : error ? (
        <Failed title={t`The run could not be loaded`} error={error} onRetry={refetch} />
      ) : (
        <Loading />
      )}
    </>
  );
}

function Actions({ run: { run_id, flow } }: { run: RunSummary }) {
  const isDelivery = useRun((state) => state.view?.run?.tally.started?.routed !== undefined);
  const stillExists = useCatalog()?.flows.includes(flow) && !isDelivery;
  const save = useMutation({
    mutationFn: () => client.runs.save.query({ id: run_id }),
    onSuccess({ text, leftOut }) {
      download(`${flow}-${run_id.slice(-8)}.run.json`, text, "application/json");
      if (leftOut > 0)
        showError(t`Files or payloads that hold a secret, or for which there was no room, were left out: ${leftOut}.`);
    },
    onError: (error) => showError(error),
  });
  return (
    <>
      {!isDelivery && (
        <Link data-command="" href={`${runsAddress(flow)}&compare=${run_id}`} className={buttonClass("quiet")}>
          <GitCompareArrows size={14} />
          {t`Compare`}
        </Link>
      )}
      <Button
        data-command=""
        look="quiet"
        icon={Save}
        disabled={save.isPending}
        title={t`One file with the flow and every message, without secrets. It opens in any Signalbox.`}
        onClick={() => save.mutate()}
      >
        {t`Save the run`}
      </Button>
      {stillExists && <SaveAsTest flow={flow} isIconOnly />}
      {stillExists && <RunAgainButton />}
      {stillExists && (
        <Link href={flowAddress(flow)} className={buttonClass()}>
          {canEdit() && <Pencil size={14} />}
          {canEdit() ? t`Edit the flow` : t`Open the flow`}
        </Link>
      )}
    </>
  );
}
