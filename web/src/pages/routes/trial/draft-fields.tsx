import { toJson } from "@signalbox/shared/language/edits/data";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { inputExamples, propertiesOf } from "../../../run/input-examples.ts";
import { InputFields } from "../../../run/input-fields.tsx";
import { Button } from "../../../ui/button.tsx";
import { at, bindValue, set } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { readNumber, showPlain } from "../../../ui/forms/inline-value.ts";
import { TextInput } from "../../../ui/forms/inputs.tsx";
import { PairsInput } from "../../../ui/forms/pairs-input.tsx";
import { ValueField } from "../../../ui/forms/value-field.tsx";

/** A message as it is being typed. With no payload, it has its schema's example. */
export type Draft = { topic: string; [key: string]: Json | undefined };

const schemaIn = (schema: unknown): JsonObject => (isObject(schema) ? schema : {});

export const withExample = (draft: Draft, schema: unknown): Draft => ({
  ...draft,
  payload: draft.payload === undefined ? (inputExamples(schemaIn(schema))[0] ?? {}) : draft.payload,
});

interface DraftProps {
  draft: Draft;
  schema: unknown;
  onChange(draft: Draft): void;
}

/** The payload, as a form where there is a schema, and on request the rest of the envelope. */
export function DraftFields({ draft, schema: given, onChange }: DraftProps) {
  const [showsAll, setShowsAll] = useState(false);
  const schema = schemaIn(given);
  const { payload } = withExample(draft, schema);
  const binding = bindValue(payload, (next) => onChange({ ...draft, payload: next === undefined ? {} : next }));
  const envelope = bindValue(toJson(draft), (next) => onChange(next as Draft));
  const hasForm = propertiesOf(schema).length > 0 && isObject(payload);
  const isBlank = !hasForm && isObject(payload) && Object.keys(payload).length === 0;
  const field = (key: string, title: string, placeholder: string, read = (text: string): Json => text) => (
    <Field title={title}>
      {(control) => (
        <TextInput
          {...control}
          placeholder={placeholder}
          value={showPlain(draft[key])}
          onCommit={(text) => set(at(envelope, key), text.trim() === "" ? undefined : read(text.trim()))}
        />
      )}
    </Field>
  );
  return (
    <>
      <ValueField
        title={t`Payload`}
        usual="fields"
        binding={isBlank ? { ...binding, value: undefined } : binding}
        form={
          hasForm && (
            <div className="space-y-2.5 rounded-lg border p-2.5">
              <InputFields schema={schema} binding={binding} />
            </div>
          )
        }
      />
      {showsAll || Object.keys(draft).some((key) => !["topic", "payload", "action"].includes(key)) ? (
        <fieldset className="min-w-0 space-y-3" onFocus={() => setShowsAll(true)}>
          <div className="grid grid-cols-2 gap-2">
            {field("from", t`From`, "user")}
            {field("reply_to", t`Reply on the topic`, "")}
            {field("priority", t`Priority`, "5", readNumber)}
            {field("version", t`Version`, t`The topic's`, readNumber)}
          </div>
          <Field title={t`Metadata`}>
            {() => <PairsInput label={t`Metadata`} binding={at(envelope, "metadata")} />}
          </Field>
        </fieldset>
      ) : (
        <Button look="quiet" icon={ChevronDown} className="-ml-1.5 px-1.5! text-sm" onClick={() => setShowsAll(true)}>
          {t`Sender, priority and metadata`}
        </Button>
      )}
    </>
  );
}
