import type { FieldMeta } from "@signalbox/shared/language/fields";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { z } from "zod";
import { useCatalog } from "../../api/changes.ts";
import { Button } from "../../ui/button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Checkbox, Field, Help } from "../../ui/forms/field.tsx";
import { readInline, showInline } from "../../ui/forms/inline-value.ts";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { PairsInput } from "../../ui/forms/pairs-input.tsx";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { InputSchemaField } from "./input-schema-field.tsx";
import { coreOf, fieldsOf, metaOf } from "./schema-shape.ts";

interface FieldsProps {
  schema: z.ZodObject;
  binding: Binding;
  /** The values that hold where the binding has none. */
  inherited?: JsonObject;
  except?: string[];
}

/** A form for an object, made from its schema. */
export function SchemaFields({ schema, binding, inherited, except }: FieldsProps) {
  const [showAll, setShowAll] = useState(false);
  const fields = fieldsOf(schema).filter(([key]) => !except?.includes(key));
  const shown = fields.filter(
    ([key, field]) => showAll || !metaOf(field)?.advanced || at(binding, key).value !== undefined,
  );
  const unclaimed = binding.problems.filter(({ path }) => !Object.hasOwn(schema.shape, path[0] ?? ""));
  return (
    <>
      {shown.map(([key, field]) => (
        <SchemaField key={key} schema={field} binding={at(binding, key)} inherited={inherited?.[key]} />
      ))}
      <Help problems={unclaimed} />
      {shown.length < fields.length && (
        <Button look="quiet" icon={ChevronDown} className="-ml-1.5 px-1.5! text-sm" onClick={() => setShowAll(true)}>
          More settings
        </Button>
      )}
    </>
  );
}

interface FieldProps {
  schema: z.ZodType;
  binding: Binding;
  inherited?: Json;
}

const plain = (value: Json | undefined) => (typeof value === "string" ? value : showInline(value));

export function SchemaField({ schema, binding, inherited }: FieldProps) {
  const catalog = useCatalog();
  const meta = metaOf(schema);
  if (!meta) return null;
  const { title, description, control } = meta;
  const placeholder = inherited === undefined ? meta.placeholder : plain(inherited);
  const core = coreOf(schema);
  const { value, problems } = binding;

  if (control === "value")
    return <ValueField title={title} description={description} placeholder={placeholder} binding={binding} />;
  if (control === "schema") return <InputSchemaField title={title} description={description} binding={binding} />;
  if (core instanceof z.ZodBoolean)
    return (
      <Checkbox
        title={title}
        description={description}
        problems={problems}
        checked={(value ?? inherited) === true}
        onChange={(checked) => set(binding, checked === (inherited ?? false) ? undefined : checked)}
      />
    );
  if (core instanceof z.ZodObject)
    return (
      <fieldset className="min-w-0 space-y-3 rounded-lg border p-2.5 pt-1">
        <legend className="m-0 px-1 font-medium text-sm">{title}</legend>
        <SchemaFields schema={core} binding={binding} />
      </fieldset>
    );

  const listed: Partial<Record<NonNullable<FieldMeta["control"]>, string[]>> = {
    flow: catalog?.flows ?? [],
    limiter: catalog?.limiters ?? [],
  };
  const choices = core instanceof z.ZodEnum ? core.options.map(String) : control && listed[control];
  const codec = codecFor(core, control);
  return (
    <Field title={title} description={description} problems={problems}>
      {(input) => {
        if (control === "pairs") return <PairsInput label={title} binding={binding} />;
        if (choices)
          return (
            <Select
              {...input}
              value={plain(value)}
              options={[
                { value: "", label: placeholder ?? "Not set" },
                ...choices.map((choice) => ({ value: choice })),
              ]}
              onChange={(choice) => set(binding, choice || undefined)}
            />
          );
        const lines = control === "code" ? 5 : control === "long-text" ? 2 : undefined;
        return (
          <TextInput
            {...input}
            lines={lines}
            mono={control === "code"}
            className={control === "code" ? "whitespace-pre" : undefined}
            placeholder={placeholder}
            value={codec.show(value)}
            onCommit={(text) => set(binding, text === "" ? undefined : codec.read(text))}
          />
        );
      }}
    </Field>
  );
}

/** How a value is typed into one field. */
function codecFor(
  core: z.ZodType,
  control: FieldMeta["control"],
): { show(value: Json | undefined): string; read(text: string): Json } {
  if (core instanceof z.ZodString || control === "long-text") return { show: plain, read: (text) => text };
  if (core instanceof z.ZodArray)
    return {
      show: (value) => (Array.isArray(value) ? value.map(plain).join(", ") : plain(value)),
      read: (text) =>
        text
          .split(/[,，]/)
          .map((item) => item.trim())
          .filter(Boolean),
    };
  return { show: showInline, read: readInline };
}
