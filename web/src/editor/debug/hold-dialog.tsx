import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { usePayload } from "../../run/source.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Loading } from "../../ui/states.tsx";
import { useControl } from "./control.ts";
import { PayloadEditor, Refused, usePayloadDraft } from "./payload-editor.tsx";
import type { Hold } from "./standing.ts";

export function HoldDialog({ hold: { event }, onClose }: { hold: Hold; onClose(): void }) {
  const [control, { value, error }] = [useControl(), usePayload(event)];
  const draft = usePayloadDraft(value);
  const edit = useMutation({
    mutationFn: (payload: Json) => control.send({ command: "edit", span: event.span, payload }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t`Edit the payload of ${event.step}`}
      description={t`The step stays held, and will start with this in place of what it was sent.`}
      onClose={onClose}
      onSubmit={() => (draft.isEdited && draft.value !== undefined ? edit.mutate(draft.value) : onClose())}
      actions={
        <Button type="submit" look="primary" disabled={draft.value === undefined || edit.isPending}>
          {t`Apply`}
        </Button>
      }
    >
      {value === undefined && !error ? <Loading /> : <PayloadEditor title={t`Payload`} draft={draft} />}
      <Refused error={edit.error ?? error} />
    </Dialog>
  );
}
