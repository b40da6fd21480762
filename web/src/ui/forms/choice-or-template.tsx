import type { Json } from "@signalbox/shared/language/json";
import { isTemplate } from "@signalbox/shared/language/template";
import { t } from "@signalbox/shared/language/words";
import { type ComponentProps, useState } from "react";
import { readInline, showInline, showPlain } from "./inline-value.ts";
import { Select } from "./inputs.tsx";
import { TemplateInput } from "./template-input.tsx";

const TEMPLATE = "{{ }}";

interface ChoiceProps extends Pick<ComponentProps<"select">, "id" | "aria-invalid" | "aria-describedby"> {
  value: Json | undefined;
  choices: { value: Json; label?: string }[];
  /** The label of the choice that leaves the value out. */
  unset: string;
  onChange(value: Json | undefined): void;
}

/** One of a few values, or a template that gives one. */
export function ChoiceOrTemplate({ value, choices, unset, onChange, ...control }: ChoiceProps) {
  const [isTyping, setTyping] = useState(false);
  const typed = isTyping || isTemplate(value);
  function choose(option: string) {
    setTyping(option === TEMPLATE);
    onChange(option === "" || option === TEMPLATE ? undefined : readInline(option));
  }
  return (
    <>
      <Select
        {...control}
        value={typed ? TEMPLATE : showInline(value)}
        options={[
          { value: "", label: unset },
          ...choices.map((choice) => ({
            value: showInline(choice.value),
            label: choice.label ?? showPlain(choice.value),
          })),
          { value: TEMPLATE, label: t`From a template…` },
        ]}
        onChange={choose}
      />
      {typed && (
        <TemplateInput
          mono
          aria-label={t`Template`}
          placeholder="{{ payload }}"
          value={showInline(value)}
          onCommit={(text) => {
            setTyping(true);
            onChange(text === "" ? undefined : readInline(text));
          }}
        />
      )}
    </>
  );
}
