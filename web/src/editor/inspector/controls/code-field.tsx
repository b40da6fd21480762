import type { Extension } from "@codemirror/state";
import { strayReads } from "@signalbox/shared/language/edits/scripts";
import { t } from "@signalbox/shared/language/words";
import { Maximize2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button, IconButton } from "../../../ui/button.tsx";
import { CodeEditor } from "../../../ui/code/code-editor.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { type FieldProblem, set } from "../../../ui/forms/binding.ts";
import { Field, Help } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { useDocument } from "../../document/document.ts";
import { useScope } from "../templates/templates.tsx";
import type { ControlProps } from "./control.ts";

function useCompletion(): Extension | undefined {
  const scope = useScope();
  const latest = useRef(scope);
  const [extension, setExtension] = useState<Extension>();
  useEffect(() => {
    latest.current = scope;
  }, [scope]);
  useEffect(() => {
    void import("../templates/script-completion.ts").then(({ scriptCompletion }) =>
      setExtension(scriptCompletion(() => latest.current.variables)),
    );
  }, []);
  return extension;
}

export function CodeField({ title, description, placeholder, binding }: ControlProps) {
  const [flow, readOnly] = [useDocument((state) => state.graph?.flow), useDocument((state) => state.readOnly)];
  const [isLarge, setLarge] = useState(false);
  const source = showPlain(binding.value);
  const strays = strayReads(flow ?? {}, source).map(
    (read): FieldProblem => ({
      path: [],
      severity: "warning",
      message: t`This script reads ${read}, which the flow does not have.`,
    }),
  );
  const problems = [...binding.problems, ...strays];
  const editor = {
    language: "javascript" as const,
    label: title,
    value: source,
    extensions: useCompletion(),
    placeholder,
    readOnly,
    onChange: (text: string) => set(binding, text || undefined),
  };
  return (
    <>
      <Field
        title={title}
        description={description}
        problems={problems}
        action={
          <IconButton
            small
            icon={Maximize2}
            label={t`Open a larger editor`}
            className="-my-1"
            onClick={() => setLarge(true)}
          />
        }
      >
        {(control) => <CodeEditor {...control} {...editor} lines={5} />}
      </Field>
      {isLarge && (
        <Dialog
          wide
          title={title}
          onDismiss={() => setLarge(false)}
          onSubmit={() => setLarge(false)}
          actions={<Button look="primary" type="submit">{t`Done`}</Button>}
        >
          <CodeEditor {...editor} lines={18} />
          <Help description={description} problems={problems} />
        </Dialog>
      )}
    </>
  );
}
