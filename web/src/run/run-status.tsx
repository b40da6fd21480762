import { t } from "@signalbox/shared/language/words";
import { isLive } from "@signalbox/shared/trace/report";
import { useMutation } from "@tanstack/react-query";
import { CircleStop, Pause, Siren } from "lucide-react";
import { use } from "react";
import { canEdit } from "../api/caller.ts";
import { trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { formatElapsed } from "../ui/format.ts";
import { showError } from "../ui/toast.tsx";
import { useRun } from "./run-store.ts";
import { SourceContext } from "./source.ts";
import { StatusLabel } from "./status.tsx";
import { TriggerChip } from "./trigger.tsx";
import { usageWords } from "./usage.ts";
import { useNow } from "./use-now.ts";

const DEGRADE_LEVELS: Record<number, string> = {
  1: t`When it began, optional steps were bypassed.`,
  2: t`When it began, optional steps were bypassed and steps used their cheaper settings.`,
  3: t`When it began, flows answered with their output for when degraded, if they had one.`,
};

function PausedLabel() {
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap align-top">
      <Pause size={14} className="text-warn" />
      {t`Paused`}
    </span>
  );
}

/** How the shown run stands, with its clock, its cost and a way to stop it. */
export function RunStatusBar() {
  const [runId, status] = [useRun((state) => state.view?.runId), useRun((state) => state.status)];
  const [root, error] = [useRun((state) => state.view?.run?.root.span), useRun((state) => state.error)];
  const usage = useRun((state) => state.view?.run?.tally.usage);
  const level = useRun((state) => state.view?.run?.tally.started?.degrade);
  const trigger = useRun((state) => state.view?.run?.tally.started?.trigger);
  const isDrilled = useRun((state) => state.view?.run?.tally.started?.debug?.drills !== undefined);
  const isPaused = useRun((state) => state.view?.isPaused);
  const isReplay = useRun((state) => state.replay !== undefined);
  const { isReadOnly } = use(SourceContext);
  const now = useNow();
  const cancel = useMutation(trpc.runs.cancel.mutationOptions({ onError: (failure) => showError(failure) }));
  if (!runId || !status) return null;
  // A drill has its own sign, which leaves the status to say what came of it.
  const mark = root?.marks?.find((each) => each !== "drilled");
  return (
    <div className="flex min-w-0 items-center gap-2.5 text-sm">
      {error && <span className="truncate text-bad">{error}</span>}
      {trigger && <TriggerChip trigger={trigger} />}
      {isDrilled && (
        <span title={t`Drilled`} className="flex h-5 shrink-0 items-center rounded-full bg-warn-soft px-1.5 text-warn">
          <Siren size={12} />
          <span className="sr-only">{t`Drilled`}</span>
        </span>
      )}
      {level !== undefined && (
        <span
          title={DEGRADE_LEVELS[level]}
          className="whitespace-nowrap rounded-full bg-warn-soft px-2 font-medium text-warn"
        >
          {t`Degrade level ${level}`}
        </span>
      )}
      {usage && (
        <span title={usageWords(usage)} className="truncate text-muted tabular-nums">
          {usageWords(usage)}
        </span>
      )}
      <span role="status" data-run-status={root ? status : undefined} className="font-medium">
        {isPaused && isLive(status) ? <PausedLabel /> : <StatusLabel status={status} mark={mark} />}
      </span>
      {root && (
        <span className="min-w-11 shrink-0 whitespace-nowrap text-muted tabular-nums">
          {formatElapsed((root.ended_at ?? now) - root.started_at)}
        </span>
      )}
      {isLive(status) && !isReplay && !isReadOnly && canEdit() && (
        <Button
          data-command=""
          icon={CircleStop}
          disabled={cancel.isPending}
          onClick={() => cancel.mutate({ id: runId })}
        >
          {t`Cancel`}
        </Button>
      )}
    </div>
  );
}
