import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Target } from "lucide-react";
import { client } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Loading } from "../../ui/states.tsx";
import { useControl } from "./control.ts";
import { ONCE, PastRunField, usePastRun } from "./past-runs.tsx";
import { PayloadEditor, Refused, usePayloadDraft } from "./payload-editor.tsx";
import { prepare, showStarted } from "./starting.ts";

export function AloneDialog({ step, record, onClose }: { step: string; record?: SpanRecord; onClose(): void }) {
  const [control, past] = [useControl(), usePastRun()];
  const place = { step, run: past.id, span: past.isShown ? record?.span.span_id : undefined };
  const request = async () => ({ ...place, flow: (await prepare(control.state.flow)).flow });
  const found = useQuery({
    queryKey: ["input of a step alone", place],
    queryFn: async () => client.debug.pastInput.query(await request()),
    enabled: past.isKnown,
    ...ONCE,
  });
  const draft = usePayloadDraft(found.data?.payload as Json | undefined);
  const start = useMutation({
    mutationFn: async () =>
      client.debug.runAlone.mutate({ ...(await request()), payload: draft.isEdited ? draft.value : undefined }),
    onSuccess: (started) => showStarted(control, started),
  });
  const canStart = draft.value !== undefined && !start.isPending;
  return (
    <Dialog
      title={t`Run ${step} alone`}
      description={t`The step runs as it now stands, and no other does. It sees the input and the earlier outputs of the run that you choose.`}
      onClose={onClose}
      onSubmit={() => canStart && start.mutate()}
      actions={
        <Button type="submit" look="primary" icon={Target} disabled={!canStart}>
          {t`Run the step`}
        </Button>
      }
    >
      <PastRunField past={past} onPick={() => draft.setTyped(undefined)} />
      {found.isSuccess && found.data.payload === undefined && (
        <p className="text-muted text-sm">
          {past.id
            ? t`That run did not come this far. Choose another, or type a payload.`
            : t`The flow has not run yet, so type a payload.`}
        </p>
      )}
      {found.isPending ? <Loading /> : <PayloadEditor title={t`Payload`} draft={draft} />}
      <Refused error={start.error ?? found.error ?? past.error} />
    </Dialog>
  );
}
