import { isFileSchema } from "@signalbox/shared/language/file";
import type { JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { at, type Binding, set } from "../ui/forms/binding.ts";
import { Checkbox, Field } from "../ui/forms/field.tsx";
import { readInline, showInline } from "../ui/forms/inline-value.ts";
import { Select, TextInput } from "../ui/forms/inputs.tsx";
import { YamlInput } from "../ui/forms/yaml-input.tsx";
import { FileInput } from "./files/file-input.tsx";
import { propertiesOf } from "./input-examples.ts";

/** Whether the fields hold what they show. Text that does not parse, or a file on its way, leaves the earlier value. */
export const isSettled = (fields: Element | null) => !fields?.querySelector("[data-unparsed], [data-uploading]");

/** A form for a value, from its JSON Schema. What has no simple control is typed as YAML or JSON. */
export function InputFields({
  schema,
  binding,
  name = t`Input`,
}: {
  schema: JsonObject;
  binding: Binding;
  name?: string;
}) {
  const properties = propertiesOf(schema);
  if (properties.length === 0 || isFileSchema(schema))
    return <InputField name={name} schema={schema} binding={binding} />;
  return properties.map(([name, property]) => (
    <InputField key={name} name={name} schema={property} binding={at(binding, name)} />
  ));
}

function InputField({ name, schema, binding }: { name: string; schema: JsonObject; binding: Binding }) {
  const title = typeof schema.title === "string" ? schema.title : name;
  const description = typeof schema.description === "string" ? schema.description : undefined;
  const { value, problems } = binding;
  if (schema.type === "boolean")
    return (
      <Checkbox
        title={title}
        description={description}
        problems={problems}
        checked={value === true}
        onChange={(checked) => set(binding, checked)}
      />
    );
  if (!isFileSchema(schema) && propertiesOf(schema).length > 0)
    return (
      <fieldset className="min-w-0 space-y-3 border-l pl-3">
        <legend className="-ml-3 font-medium text-sm">{title}</legend>
        <InputFields schema={schema} binding={binding} />
      </fieldset>
    );
  const setInline = (text: string) => set(binding, text.trim() === "" ? undefined : readInline(text));
  return (
    <Field title={title} description={description} problems={problems}>
      {(control) => {
        if (isFileSchema(schema) || isFileSchema(schema.items))
          return <FileInput {...control} binding={binding} multiple={!isFileSchema(schema)} />;
        if (Array.isArray(schema.enum))
          return (
            <Select
              {...control}
              value={showInline(value)}
              options={schema.enum.map((option) => ({ value: showInline(option) }))}
              onChange={setInline}
            />
          );
        if (schema.type === "string")
          return (
            <TextInput
              {...control}
              lines={1}
              value={typeof value === "string" ? value : showInline(value)}
              onCommit={(text) => set(binding, text === "" ? undefined : text)}
            />
          );
        if (schema.type === "number" || schema.type === "integer")
          return <TextInput {...control} value={showInline(value)} onCommit={setInline} />;
        return <YamlInput {...control} binding={binding} />;
      }}
    </Field>
  );
}
