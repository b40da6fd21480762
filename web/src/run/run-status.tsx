import { useMutation } from "@tanstack/react-query";
import { CircleStop } from "lucide-react";
import { trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { formatElapsed } from "../ui/format.ts";
import { showError } from "../ui/toast.tsx";
import { isLive, useRun } from "./run-store.ts";
import { StatusLabel } from "./status.tsx";
import { useNow } from "./use-now.ts";

/** How the shown run stands, with its clock and a way to stop it. */
export function RunStatusBar() {
  const { view, status, error } = useRun((state) => state);
  const now = useNow(isLive(status));
  const cancel = useMutation(trpc.runs.cancel.mutationOptions({ onError: (failure) => showError(failure) }));
  if (!view || !status) return null;
  const root = view.run?.root.span;
  return (
    <div className="flex min-w-0 items-center gap-2.5 text-sm">
      {error && <span className="truncate text-bad">{error}</span>}
      <span role="status" data-run-status={root ? status : undefined} className="font-medium">
        <StatusLabel status={status} />
      </span>
      {root && (
        <span className="min-w-11 whitespace-nowrap text-muted tabular-nums">
          {formatElapsed((root.ended_at ?? now) - root.started_at)}
        </span>
      )}
      {isLive(status) && (
        <Button icon={CircleStop} disabled={cancel.isPending} onClick={() => cancel.mutate({ id: view.runId })}>
          Cancel
        </Button>
      )}
    </div>
  );
}
