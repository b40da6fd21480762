import { messageOf } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import type { DeadLetter } from "@signalbox/shared/trace/dead-letter";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { CodeEditor } from "../../ui/code/code-editor.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Refused } from "../../ui/states.tsx";
import { type Action, type OnDone, useLetterAction } from "./letters.ts";

interface Ending {
  onDone: OnDone;
  onClose(): void;
}

export function ConfirmDialog({ action, count, onDone, onClose }: Ending & { action: Action; count: number }) {
  const { mutate, error, isPending } = useLetterAction(onDone);
  const isReplay = action.verb === "replay";
  const amount = count.toLocaleString("en");
  const one = isReplay ? t`Replay this dead letter?` : t`Discard this dead letter?`;
  const many = isReplay ? t`Replay ${amount} dead letters?` : t`Discard ${amount} dead letters?`;
  return (
    <Dialog
      title={count === 1 ? one : many}
      description={
        isReplay
          ? t`Each is sent again, by the routes as they now stand. One that fails again comes back here.`
          : t`What is discarded is never delivered, and cannot be brought back.`
      }
      onClose={onClose}
      onSubmit={() => mutate(action)}
      actions={
        <Button type="submit" look={isReplay ? "primary" : "danger"} disabled={isPending}>
          {isReplay ? t`Replay` : t`Discard`}
        </Button>
      }
    >
      {error && <Refused error={error} />}
    </Dialog>
  );
}

/** `letter` has its whole payload. */
export function EditDialog({ letter: { id, message }, onDone, onClose }: Ending & { letter: DeadLetter }) {
  const [topic, setTopic] = useState(message.topic ?? "");
  const [text, setText] = useState(() => JSON.stringify(message.payload, null, 2));
  const [fault, setFault] = useState<string>();
  const { mutate, error, isPending } = useLetterAction(onDone);
  function submit() {
    let payload: Json;
    try {
      payload = JSON.parse(text);
    } catch (thrown) {
      return setFault(t`This is not JSON: ${messageOf(thrown)}`);
    }
    // With a topic, one copy of a broadcast would go to every consumer again.
    const edit = { payload, topic: topic.trim() === message.topic ? undefined : topic.trim() };
    mutate({ verb: "replay", letters: { ids: [id] }, edit });
  }
  return (
    <Dialog
      wide
      title={t`Edit and replay`}
      description={t`The message keeps its id and its trace.`}
      onClose={onClose}
      onSubmit={submit}
      actions={
        <Button type="submit" look="primary" disabled={isPending}>
          {t`Replay`}
        </Button>
      }
    >
      <Field title={t`Topic`}>{(control) => <TextInput {...control} mono value={topic} onCommit={setTopic} />}</Field>
      <Field
        title={t`Payload`}
        description={t`As JSON.`}
        problems={fault ? [{ severity: "error", message: fault, path: [] }] : []}
      >
        {(control) => (
          <CodeEditor
            {...control}
            language="yaml"
            label={t`Payload`}
            lines={10}
            value={text}
            onChange={(value) => {
              setText(value);
              setFault(undefined);
            }}
          />
        )}
      </Field>
      <Refused error={error} />
    </Dialog>
  );
}
