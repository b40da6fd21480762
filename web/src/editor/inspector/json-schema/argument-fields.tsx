import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { propertiesOf } from "../../../run/input-examples.ts";
import { at, type Binding, type FieldProblem, set } from "../../../ui/forms/binding.ts";
import { ChoiceOrTemplate } from "../../../ui/forms/choice-or-template.tsx";
import { Field, FieldGroup } from "../../../ui/forms/field.tsx";
import { readNumber, showInline, showPlain } from "../../../ui/forms/inline-value.ts";
import { TemplateInput } from "../../../ui/forms/template-input.tsx";
import { ValueField } from "../../../ui/forms/value-field.tsx";
import { textOf } from "../../targets.ts";
import { requiredOf } from "./property-types.ts";

const YES_OR_NO = [
  { value: true, label: t`Yes` },
  { value: false, label: t`No` },
];

/** A form for a template value, from the JSON Schema that it must meet once it is rendered. */
export function ArgumentFields({ schema, binding }: { schema: JsonObject; binding: Binding }) {
  const properties = new Map(propertiesOf(schema));
  const extra = Object.keys(isObject(binding.value) ? binding.value : {}).filter((name) => !properties.has(name));
  return (
    <>
      {[...properties].map(([name, property]) => {
        const [own, required] = [at(binding, name), requiredOf(schema).includes(name)];
        const isLacking = required && binding.value !== undefined && (own.value ?? property.default) === undefined;
        const lack: FieldProblem[] = isLacking
          ? [{ path: [], severity: "warning", message: t`This needs a value.` }]
          : [];
        const checked = { ...own, problems: [...own.problems, ...lack] };
        return <Argument key={name} name={name} schema={property} required={required} binding={checked} />;
      })}
      {extra.map((name) => (
        <ValueField
          key={name}
          title={name}
          description={t`Not one of those asked for. Empty it to remove it.`}
          binding={at(binding, name)}
        />
      ))}
    </>
  );
}

function Argument({
  name,
  schema,
  required,
  binding,
}: {
  name: string;
  schema: JsonObject;
  required: boolean;
  binding: Binding;
}) {
  const { value, problems } = binding;
  const labels = { title: textOf(schema.title) || name, description: textOf(schema.description), required };
  const usual = schema.default === undefined ? undefined : showPlain(schema.default);
  const choices = Array.isArray(schema.enum)
    ? schema.enum.map((choice) => ({ value: choice }))
    : schema.type === "boolean" && YES_OR_NO;
  const isText = schema.type === "string";
  if (propertiesOf(schema).length > 0 && typeof value !== "string")
    return (
      <FieldGroup {...labels}>
        <ArgumentFields schema={schema} binding={binding} />
      </FieldGroup>
    );
  if (!choices && !isText && schema.type !== "number" && schema.type !== "integer")
    return (
      <ValueField
        {...labels}
        placeholder={usual}
        usual={schema.type === "array" ? "list" : schema.type === "object" ? "fields" : "text"}
        binding={binding}
      />
    );
  return (
    <Field {...labels} problems={problems}>
      {(control) =>
        choices ? (
          <ChoiceOrTemplate
            {...control}
            value={value}
            choices={choices}
            unset={usual === undefined ? t`Not set` : t`Default (${usual})`}
            onChange={(next) => set(binding, next)}
          />
        ) : (
          <TemplateInput
            {...control}
            lines={isText ? 1 : undefined}
            placeholder={usual}
            value={isText ? showPlain(value) : showInline(value)}
            onCommit={(text) => set(binding, text === "" ? undefined : isText ? text : readNumber(text))}
          />
        )
      }
    </Field>
  );
}
