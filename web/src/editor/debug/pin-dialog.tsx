import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { useQuery } from "@tanstack/react-query";
import { Pin } from "lucide-react";
import { useState } from "react";
import { client } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Loading } from "../../ui/states.tsx";
import { entryOf } from "./aids.ts";
import { useControl } from "./control.ts";
import { ONCE, PastRunField, usePastRun } from "./past-runs.tsx";
import { PayloadEditor, Refused, usePayloadDraft } from "./payload-editor.tsx";

export function PinDialog({ step, record, onClose }: { step: string; record?: SpanRecord; onClose(): void }) {
  const [control, past] = [useControl(), usePastRun()];
  const [pin] = useState(() => entryOf(control.state.aids.pins, step));
  const [takesPast, setTakesPast] = useState(!pin);
  const [refusal, setRefusal] = useState<unknown>();
  const span = past.isShown ? record?.span.span_id : undefined;
  const found = useQuery({
    queryKey: ["past output", past.id, step, span],
    queryFn: () => client.debug.pastOutput.query({ run: past.id ?? "", step, span }),
    enabled: takesPast && past.id !== undefined,
    ...ONCE,
  });
  const draft = usePayloadDraft(takesPast ? (found.data?.output as Json | undefined) : pin?.output);

  function keep(output: Json | undefined) {
    try {
      control.setPin(step, output);
      onClose();
    } catch (error) {
      setRefusal(error);
    }
  }

  function takePast() {
    setTakesPast(true);
    draft.setTyped(undefined);
  }

  return (
    <Dialog
      title={t`Pin the output of ${step}`}
      description={t`Runs from the designer use this and do not call the step. It stays in this browser, and never reaches the file or a caller.`}
      onClose={onClose}
      onSubmit={() => draft.value !== undefined && keep(draft.value)}
      actions={
        <>
          {pin && <Button onClick={() => keep(undefined)}>{t`Remove the pin`}</Button>}
          <Button type="submit" look="primary" icon={Pin} disabled={draft.value === undefined}>
            {t`Pin`}
          </Button>
        </>
      }
    >
      {takesPast && <PastRunField past={past} onPick={takePast} />}
      {takesPast && found.isSuccess && found.data.output === undefined && (
        <p className="text-muted text-sm">{t`The step gave no output in that run. Choose another, or type one.`}</p>
      )}
      {takesPast && (!past.isKnown || found.isLoading) ? (
        <Loading />
      ) : (
        <PayloadEditor title={t`Output`} draft={draft} />
      )}
      {!takesPast && past.id !== undefined && <Button onClick={takePast}>{t`Take it from a run`}</Button>}
      <Refused error={refusal ?? found.error ?? past.error} />
    </Dialog>
  );
}
