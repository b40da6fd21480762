import { KINDS } from "@signalbox/shared/kinds/registry";
import type { FieldMeta } from "@signalbox/shared/language/fields";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { agentSchema } from "@signalbox/shared/language/schema";
import { t } from "@signalbox/shared/language/words";
import { ChevronDown } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import { z } from "zod";
import { useCatalog } from "../../api/changes.ts";
import { Button } from "../../ui/button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Checkbox, Field, FieldGroup, Help } from "../../ui/forms/field.tsx";
import { readInline, readNumber, showInline, showPlain } from "../../ui/forms/inline-value.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import { namesIn } from "../../ui/forms/name-input.tsx";
import { PairsInput } from "../../ui/forms/pairs-input.tsx";
import { TemplateInput } from "../../ui/forms/template-input.tsx";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { CodeField } from "./controls/code-field.tsx";
import { CollectionsField } from "./controls/collections-field.tsx";
import type { ControlProps } from "./controls/control.ts";
import { MessagesField } from "./controls/messages-field.tsx";
import { ModelField } from "./controls/model-field.tsx";
import { OptionalModelField, RankingModelField } from "./controls/optional-model-field.tsx";
import { ToolField, ToolsField } from "./controls/tool-fields.tsx";
import { TopicField, TopicsField } from "./controls/topic-fields.tsx";
import { JsonSchemaField } from "./json-schema/json-schema-field.tsx";
import { coreOf, fieldsOf, metaOf } from "./schema-shape.ts";

const CONTROLS: Partial<Record<NonNullable<FieldMeta["control"]>, ComponentType<ControlProps>>> = {
  schema: JsonSchemaField,
  code: CodeField,
  model: ModelField,
  "optional-model": OptionalModelField,
  "ranking-model": RankingModelField,
  collections: CollectionsField,
  tool: ToolField,
  tools: ToolsField,
  messages: MessagesField,
};

const OWN_CONTROLS = new Map<z.ZodType, ComponentType<ControlProps>>([
  [KINDS.publish.settings.shape.topic, TopicField],
  [agentSchema.shape.consumes, TopicsField],
]);

interface FieldsProps {
  schema: z.ZodObject;
  binding: Binding;
  /** The values that hold where the binding has none. */
  inherited?: JsonObject;
  except?: string[];
  /** Keys that are shown although the schema calls them advanced. */
  promoted?: string[];
  /** Puts something round a key's field, or in its place. */
  wrap?(key: string, field: ReactNode): ReactNode;
}

/** A form for an object, made from its schema. */
export function SchemaFields({ schema, binding, inherited, except, promoted, wrap }: FieldsProps) {
  const [showAll, setShowAll] = useState(false);
  // A field that has been emptied must not go from under the caret.
  const [used] = useState(() => new Set(promoted));
  const fields = fieldsOf(schema).filter(([key]) => !except?.includes(key));
  for (const [key] of fields) if ((at(binding, key).value ?? inherited?.[key]) !== undefined) used.add(key);
  const shown = fields.filter(([key, field]) => showAll || used.has(key) || !metaOf(field)?.advanced);
  const unclaimed = binding.problems.filter(({ path }) => !Object.hasOwn(schema.shape, path[0] ?? ""));
  return (
    <>
      {shown.map(([key, each]) => {
        const field = (
          <SchemaField key={key} name={key} schema={each} binding={at(binding, key)} inherited={inherited?.[key]} />
        );
        return wrap ? wrap(key, field) : field;
      })}
      {unclaimed.length > 0 && <Help problems={unclaimed} />}
      {shown.length < fields.length && (
        <Button look="quiet" icon={ChevronDown} className="-ml-1.5 px-1.5! text-sm" onClick={() => setShowAll(true)}>
          {t`More settings`}
        </Button>
      )}
    </>
  );
}

interface FieldProps {
  name?: string;
  schema: z.ZodType;
  binding: Binding;
  inherited?: Json;
}

export function SchemaField({ name, schema, binding, inherited }: FieldProps) {
  const catalog = useCatalog();
  const meta = metaOf(schema);
  if (!meta) return null;
  const { title, description, control } = meta;
  const placeholder = inherited === undefined ? meta.placeholder : showPlain(inherited);
  const core = coreOf(schema);
  const { value, problems } = binding;
  // A switch or a group cannot show a template, which any setting may be.
  const isTyped = typeof value === "string";

  const Control = OWN_CONTROLS.get(schema) ?? (control && CONTROLS[control]);
  if (control === "value") return <ValueField {...{ title, description, placeholder, binding }} />;
  if (Control) return <Control {...{ name, title, description, placeholder, binding, inherited }} />;
  if (core instanceof z.ZodBoolean && !isTyped)
    return (
      <Checkbox
        title={title}
        description={description}
        problems={problems}
        checked={(value ?? inherited) === true}
        onChange={(checked) => set(binding, checked === (inherited ?? false) ? undefined : checked)}
      />
    );
  if (core instanceof z.ZodObject && !isTyped)
    return (
      <FieldGroup title={title} description={description}>
        <SchemaFields schema={core} binding={binding} />
      </FieldGroup>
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
        if (control === "pairs" && !isTyped) return <PairsInput label={title} binding={binding} />;
        if (choices)
          return (
            <Select
              {...input}
              value={showPlain(value)}
              options={[
                { value: "", label: placeholder ?? t`Not set` },
                ...choices.map((choice) => ({ value: choice })),
              ]}
              onChange={(choice) => set(binding, choice || undefined)}
            />
          );
        return (
          <TemplateInput
            {...input}
            lines={control === "long-text" ? 2 : undefined}
            placeholder={placeholder}
            value={codec.show(value)}
            previewed={value ?? inherited}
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
  if (core instanceof z.ZodString || control === "long-text") return { show: showPlain, read: (text) => text };
  if (core instanceof z.ZodArray)
    return {
      show: (value) => (Array.isArray(value) ? value.map(showPlain).join(", ") : showPlain(value)),
      read: namesIn,
    };
  return { show: showInline, read: core instanceof z.ZodNumber ? readNumber : readInline };
}
