import { asText } from "@signalbox/shared/kinds/kind";
import { messageOf } from "@signalbox/shared/language/errors";
import { compileInput } from "@signalbox/shared/language/input";
import { isObject, type Json, type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { Play } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { bindValue } from "../ui/forms/binding.ts";
import { Notice } from "../ui/states.tsx";
import { inputExamples } from "./input-examples.ts";
import { InputFields, isSettled } from "./input-fields.tsx";

interface RunDialogProps {
  flow: string;
  schema: JsonObject;
  /** The input of the last run from this page. */
  last: Json | undefined;
  onRun(input: Json): void;
  onClose(): void;
}

function exampleWords(example: Json): string {
  const entries = isObject(example) ? Object.entries(example) : [];
  if (entries.length > 1) return entries.map(([name, value]) => `${name}: ${asText(value)}`).join(", ");
  return asText(entries[0]?.[1] ?? example);
}

export function RunDialog({ flow, schema, last, onRun, onClose }: RunDialogProps) {
  const examples = inputExamples(schema);
  const [input, setInput] = useState(last ?? examples[0]);
  const [refusal, setRefusal] = useState<string>();
  const fields = useRef<HTMLDivElement>(null);

  function submit() {
    if (!isSettled(fields.current)) return;
    try {
      compileInput(schema)(input ?? {});
      onRun(input ?? {});
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <Dialog
      title={t`Input for ${flow}`}
      onClose={onClose}
      onSubmit={submit}
      actions={
        <Button type="submit" look="primary" icon={Play}>
          {t`Start`}
        </Button>
      }
    >
      <div ref={fields} className="space-y-3.5">
        <InputFields schema={schema} binding={bindValue(input, setInput)} />
      </div>
      {examples.length > 1 && (
        <div className="space-y-1">
          <h3 className="caption">{t`Examples`}</h3>
          {examples.map((example) => (
            <button
              key={JSON.stringify(example)}
              type="button"
              aria-pressed={jsonEqual(example, input)}
              onClick={() => setInput(example)}
              className="block w-full truncate rounded-md border px-2 py-1 text-left text-muted text-sm hover:bg-sunken aria-pressed:border-accent/50 aria-pressed:bg-accent-soft aria-pressed:text-ink"
            >
              {exampleWords(example)}
            </button>
          ))}
        </div>
      )}
      {refusal && (
        <div role="alert">
          <Notice severity="error">{refusal}</Notice>
        </div>
      )}
    </Dialog>
  );
}
