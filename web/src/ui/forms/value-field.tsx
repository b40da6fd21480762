import { isObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { type ReactNode, useState } from "react";
import { Segments } from "../segments.tsx";
import { type Binding, set } from "./binding.ts";
import { Field, type Labelling } from "./field.tsx";
import { readInline, showInline } from "./inline-value.ts";
import { ListInput, PairsInput } from "./pairs-input.tsx";
import { TemplateInput } from "./template-input.tsx";
import { YamlInput } from "./yaml-input.tsx";

type Mode = "text" | "fields" | "list" | "yaml";

interface ValueFieldProps extends Labelling {
  binding: Binding;
  required?: boolean;
  /** The view to start in while there is no value. */
  usual?: Mode;
  /** Fields to show in place of free names and values. */
  form?: ReactNode;
}

/** Any JSON value, or a template for one. The modes are views: switching between them changes nothing. */
export function ValueField({ binding, placeholder, usual, form, ...labelling }: ValueFieldProps) {
  const { value } = binding;
  const [chosen, setMode] = useState<Mode>();
  const natural = Array.isArray(value) ? "list" : isObject(value) ? "fields" : "text";
  const fits = (mode: Mode) => value === undefined || mode === natural || mode === "text" || mode === "yaml";
  const wanted = chosen ?? (value === undefined ? (usual ?? (form ? "fields" : "text")) : natural);
  const mode = fits(wanted) ? wanted : natural;
  const options = {
    text: t`Text`,
    ...(fits("fields") && { fields: t`Fields` }),
    ...(fits("list") && !form && { list: t`List` }),
    yaml: "YAML",
  };
  // Whatever the typing makes of the value, the view stays under the caret.
  const held: Binding = {
    ...binding,
    write(path, next) {
      setMode(mode);
      binding.write(path, next);
    },
  };
  const hasForm = mode === "fields" && form;
  return (
    <Field
      {...labelling}
      problems={hasForm ? binding.problems.filter(({ path }) => path.length === 0) : binding.problems}
      action={
        <Segments<Mode>
          small
          label={t`How to edit ${labelling.title}`}
          value={mode}
          options={options}
          onChange={setMode}
        />
      }
    >
      {(control) => {
        if (mode === "fields") return form || <PairsInput nests binding={held} label={labelling.title} />;
        if (mode === "list") return <ListInput binding={held} label={labelling.title} />;
        if (mode === "yaml") return <YamlInput {...control} binding={binding} />;
        return (
          <TemplateInput
            {...control}
            mono
            lines={1}
            placeholder={placeholder}
            value={showInline(value)}
            previewed={value}
            onCommit={(text) => set(held, text === "" ? undefined : readInline(text))}
          />
        );
      }}
    </Field>
  );
}
