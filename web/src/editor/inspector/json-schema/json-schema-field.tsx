import { renameReplyReads, withPropertyRenamed } from "@signalbox/shared/language/edits/rename-property";
import { isObject, jsonEqual } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { use, useState } from "react";
import { propertiesOf } from "../../../run/input-examples.ts";
import { set, withValue } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { YamlInput } from "../../../ui/forms/yaml-input.tsx";
import { Segments } from "../../../ui/segments.tsx";
import { showError } from "../../../ui/toast.tsx";
import type { ControlProps } from "../controls/control.ts";
import { useRename } from "../use-rename.ts";
import { RepliersContext } from "./repliers.ts";
import { type Rename, SchemaParts, TypeSelect } from "./schema-builder.tsx";

interface JsonSchemaFieldProps extends ControlProps {
  /** The name of the field that adds a property. */
  addLabel?: string;
  /** For a schema whose properties are read elsewhere. */
  onRename?: Rename;
}

/** A JSON Schema: built with a form, or typed as YAML. */
export function JsonSchemaField({
  name,
  title,
  description,
  binding,
  inherited,
  addLabel,
  onRename,
}: JsonSchemaFieldProps) {
  const [repliers, renameWith] = [use(RepliersContext), useRename()];
  const [chosen, setMode] = useState<"fields" | "yaml">("fields");
  const value = binding.value ?? inherited ?? { type: "object" };
  const mode = isObject(value) ? chosen : "yaml";
  const schema = isObject(value) ? value : {};
  const whole = {
    ...binding,
    value: schema,
    write: ((path, next) => {
      const changed = withValue(schema, path, next);
      // An object of nothing in particular is no schema at all.
      set(binding, jsonEqual(changed, { type: "object" }) && inherited === undefined ? undefined : changed);
    }) satisfies typeof binding.write,
  };
  const rename: Rename = (owner, from, to) => {
    const renamed = () => withPropertyRenamed(schema, owner, from, to);
    try {
      if (!repliers || name === undefined) return set(binding, renamed());
      const { steps, write } = repliers;
      renameWith(from, (text) => renameReplyReads(write(text, ["with", name], renamed()), steps, owner, from, to));
    } catch (refusal) {
      showError(refusal);
    }
  };
  return (
    <Field
      title={title}
      description={description}
      problems={binding.problems}
      action={
        <Segments<"fields" | "yaml">
          small
          label={t`How to edit ${title}`}
          value={mode}
          options={{ ...(isObject(value) && { fields: t`Fields` }), yaml: "YAML" }}
          onChange={setMode}
        />
      }
    >
      {(control) =>
        mode === "yaml" ? (
          <YamlInput {...control} binding={binding} />
        ) : (
          <div className="space-y-1.5">
            {propertiesOf(schema).length === 0 && schema.type !== "object" && (
              <TypeSelect label={t`Type of ${title}`} binding={whole} />
            )}
            <SchemaParts
              binding={whole}
              owner={[]}
              name={title}
              addLabel={addLabel ?? t`New property of ${title}`}
              onRename={onRename ?? rename}
            />
          </div>
        )
      }
    </Field>
  );
}
