import { messageOf } from "@signalbox/shared/language/errors";
import { type Json, jsonEqual } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useMemo, useState } from "react";
import { Button, SMALL_BUTTON } from "../../ui/button.tsx";
import { CodeEditor } from "../../ui/code/code-editor.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { Notice } from "../../ui/states.tsx";
import { payloadText, readPayload } from "./payload-text.ts";

/** A payload that is being edited. `value` is undefined while there is none to send. */
export function usePayloadDraft(given: Json | undefined) {
  const [typed, setTyped] = useState<string>();
  const first = useMemo(() => (given === undefined ? "" : payloadText(given)), [given]);
  const { value, problem } = useMemo(
    () => (typed === undefined ? { value: given, problem: undefined } : readPayload(typed)),
    [typed, given],
  );
  const isEdited = typed !== undefined && !jsonEqual(value, given);
  return { text: typed ?? first, setTyped, value, problem, isEdited, canReset: isEdited && given !== undefined };
}

interface PayloadEditorProps {
  title: string;
  description?: string;
  draft: ReturnType<typeof usePayloadDraft>;
}

export function PayloadEditor({
  title,
  description = t`YAML or JSON. Templates are not filled in.`,
  draft,
}: PayloadEditorProps) {
  const reset = draft.canReset && (
    <Button look="quiet" className={`${SMALL_BUTTON} -my-1`} onClick={() => draft.setTyped(undefined)}>
      {t`Undo the changes`}
    </Button>
  );
  return (
    <Field
      title={title}
      description={description}
      problems={draft.problem ? [{ path: [], severity: "error", message: draft.problem }] : []}
      action={reset}
    >
      {(field) => (
        <div className="*:max-h-[26vh]">
          <CodeEditor {...field} language="yaml" label={title} lines={4} value={draft.text} onChange={draft.setTyped} />
        </div>
      )}
    </Field>
  );
}

export function Refused({ error }: { error: unknown }) {
  return error ? (
    <div role="alert">
      <Notice severity="error">{messageOf(error)}</Notice>
    </div>
  ) : null;
}
