import { isObject } from "@signalbox/shared/language/json";
import { useState } from "react";
import { Segments } from "../segments.tsx";
import { type Binding, set } from "./binding.ts";
import { Field, type Labelling } from "./field.tsx";
import { readInline, showInline } from "./inline-value.ts";
import { TextInput } from "./inputs.tsx";
import { PairsInput } from "./pairs-input.tsx";
import { YamlInput } from "./yaml-input.tsx";

type Mode = "text" | "fields" | "yaml";

function modeFor(value: Binding["value"]): Mode {
  if (Array.isArray(value)) return "yaml";
  if (!isObject(value)) return "text";
  return Object.values(value).some((entry) => entry !== null && typeof entry === "object") ? "yaml" : "fields";
}

/** Any JSON value, or a template for one. The modes are views: switching between them changes nothing. */
export function ValueField({ binding, placeholder, ...labelling }: Labelling & { binding: Binding }) {
  const [chosen, setMode] = useState(() => modeFor(binding.value));
  const fitsFields = binding.value === undefined || isObject(binding.value);
  const mode = chosen === "fields" && !fitsFields ? "text" : chosen;
  const options = { text: "Text", ...(fitsFields && { fields: "Fields" }), yaml: "YAML" };
  return (
    <Field
      {...labelling}
      problems={binding.problems}
      action={
        <Segments<Mode> label={`How to edit ${labelling.title}`} value={mode} options={options} onChange={setMode} />
      }
    >
      {(control) => {
        if (mode === "fields") return <PairsInput binding={binding} label={labelling.title} />;
        if (mode === "yaml") return <YamlInput {...control} binding={binding} />;
        return (
          <TextInput
            {...control}
            mono
            lines={1}
            placeholder={placeholder}
            value={showInline(binding.value)}
            onCommit={(text) => set(binding, text === "" ? undefined : readInline(text))}
          />
        );
      }}
    </Field>
  );
}
