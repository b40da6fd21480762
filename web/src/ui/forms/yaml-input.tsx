import { parseSource } from "@signalbox/shared/language/source";
import { t } from "@signalbox/shared/language/words";
import { useState } from "react";
import { stringify } from "yaml";
import { type Binding, set } from "./binding.ts";
import type { TextInputProps } from "./inputs.tsx";
import { TemplateInput } from "./template-input.tsx";

/** Any value, typed as YAML or JSON. Text that does not parse stays in the field, with the reason, and is not committed. */
export function YamlInput({ binding, ...props }: { binding: Binding } & Omit<TextInputProps, "value" | "onCommit">) {
  const [broken, setBroken] = useState<{ text: string; message: string }>();
  function commit(text: string) {
    const {
      value,
      diagnostics: [problem],
    } = parseSource(text);
    setBroken(problem && { text, message: t`Line ${problem.line}: ${problem.message}` });
    if (!problem) set(binding, text.trim() === "" ? undefined : value);
  }
  const shown =
    binding.value === undefined
      ? ""
      : stringify(binding.value, { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd();
  return (
    <>
      <TemplateInput
        mono
        lines={3}
        {...props}
        value={broken?.text ?? shown}
        previewed={broken ? null : binding.value}
        onCommit={commit}
        aria-invalid={Boolean(broken) || props["aria-invalid"]}
      />
      {broken && (
        <p data-unparsed className="text-bad text-xs">
          {broken.message}
        </p>
      )}
    </>
  );
}
