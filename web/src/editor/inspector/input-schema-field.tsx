import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { X } from "lucide-react";
import { useState } from "react";
import { propertiesOf } from "../../run/input-examples.ts";
import { IconButton } from "../../ui/button.tsx";
import { at, type Binding, bindValue, set, withValue } from "../../ui/forms/binding.ts";
import { Checkbox, Field, type Labelling } from "../../ui/forms/field.tsx";
import { readInline, showInline } from "../../ui/forms/inline-value.ts";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { nameKey } from "../../ui/forms/pairs-input.tsx";
import { YamlInput } from "../../ui/forms/yaml-input.tsx";
import { Segments } from "../../ui/segments.tsx";

const TYPES = Object.entries({
  string: "Text",
  number: "Number",
  integer: "Integer",
  boolean: "Yes or no",
  array: "List",
  object: "Object",
}).map(([value, label]) => ({ value, label }));

/** A JSON Schema: its properties as a form, or all of it as YAML. */
export function InputSchemaField({ binding, ...labelling }: Labelling & { binding: Binding }) {
  const [mode, setMode] = useState<"fields" | "yaml">("fields");
  return (
    <Field
      {...labelling}
      problems={binding.problems}
      action={
        <Segments<"fields" | "yaml">
          label={`How to edit ${labelling.title}`}
          value={mode}
          options={{ fields: "Fields", yaml: "YAML" }}
          onChange={setMode}
        />
      }
    >
      {(control) => (mode === "yaml" ? <YamlInput {...control} binding={binding} /> : <Properties binding={binding} />)}
    </Field>
  );
}

function Properties({ binding }: { binding: Binding }) {
  const schema: JsonObject = isObject(binding.value) ? binding.value : { type: "object" };
  const required = Array.isArray(schema.required) ? schema.required : [];
  const properties = at(binding, "properties");
  const orNone = (names: Json[]) => (names.length > 0 ? names : undefined);

  /** A property and its place in `required` change in one edit. */
  function changing(nowRequired: Json[]): Binding {
    return bindValue(schema.properties, (next) => {
      const changed = withValue(withValue(schema, ["properties"], next), ["required"], orNone(nowRequired));
      set(binding, isObject(changed) && Object.keys(changed).length > 1 ? changed : undefined);
    });
  }

  return (
    <div className="space-y-1.5">
      {propertiesOf(schema).map(([name, property], index) => {
        const examples = Array.isArray(property.examples) ? property.examples : [];
        const isText = property.type === "string";
        const setExample = (text: string) =>
          set(
            at(at(properties, name), "examples"),
            orNone([...(text === "" ? [] : [isText ? text : readInline(text)]), ...examples.slice(1)]),
          );
        return (
          <fieldset
            // biome-ignore lint/suspicious/noArrayIndexKey: a property keeps its inputs, and the caret, when it is renamed
            key={index}
            aria-label={name}
            className="grid min-w-0 grid-cols-[1fr_1fr_auto] items-center gap-1 rounded-lg border p-1.5"
          >
            <TextInput
              mono
              whenDone
              aria-label="Name"
              value={name}
              onCommit={(to) =>
                nameKey(changing(required.map((each) => (each === name ? to.trim() : each))), name, to.trim(), null)
              }
            />
            <Select
              aria-label="Type"
              value={showInline(property.type)}
              options={TYPES}
              onChange={(type) => set(at(at(properties, name), "type"), type)}
            />
            <IconButton
              small
              icon={X}
              label={`Remove ${name}`}
              onClick={() => set(at(changing(required.filter((each) => each !== name)), name), undefined)}
            />
            <TextInput
              aria-label="Example"
              placeholder="Example"
              value={isText ? String(examples[0] ?? "") : showInline(examples[0])}
              onCommit={setExample}
            />
            <div className="pl-1">
              <Checkbox
                title="Required"
                checked={required.includes(name)}
                onChange={(checked) =>
                  set(
                    at(binding, "required"),
                    orNone(checked ? [...required, name] : required.filter((each) => each !== name)),
                  )
                }
              />
            </div>
          </fieldset>
        );
      })}
      <TextInput
        whenDone
        aria-label="New input property"
        placeholder="Add a property by name"
        value=""
        onCommit={(name) => nameKey(changing(required), undefined, name.trim(), { type: "string" })}
      />
    </div>
  );
}
