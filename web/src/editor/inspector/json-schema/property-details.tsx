import { isObject, type Json, type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { X } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { IconButton } from "../../../ui/button.tsx";
import type { Binding } from "../../../ui/forms/binding.ts";
import { Field, Help } from "../../../ui/forms/field.tsx";
import { readNumber, showInline, showPlain } from "../../../ui/forms/inline-value.ts";
import { Select, TextInput } from "../../../ui/forms/inputs.tsx";
import { codecOf, type TypeName, typeOf } from "./property-types.ts";

const RANGE = { minimum: t`At least`, maximum: t`At most` };
const LIMITS: Partial<Record<TypeName, Record<string, string>>> = {
  string: { minLength: t`Shortest`, maxLength: t`Longest` },
  number: RANGE,
  integer: RANGE,
  array: { minItems: t`Fewest items`, maxItems: t`Most items` },
};

/** What a property's first line asks for: an example where a form is filled from it, and otherwise a description. */
export const LeadContext = createContext<"example" | "description">("description");

const schemaOf = ({ value }: Binding): JsonObject => (isObject(value) ? value : {});
const listOf = (value: Json | undefined) => (Array.isArray(value) ? value : []);

interface SampleProps {
  id?: string;
  label: string;
  placeholder?: string;
  schema: JsonObject;
  value: Json | undefined;
  onChange(value: Json | undefined): void;
}

/** One value that the schema allows. */
function SampleInput({ id, label, placeholder, schema, value, onChange }: SampleProps) {
  const { show, read } = codecOf(schema);
  const change = (text: string) => onChange(text === "" ? undefined : read(text));
  const choices = Array.isArray(schema.enum)
    ? schema.enum.map((choice) => ({ value: show(choice) }))
    : schema.type === "boolean" && [
        { value: "true", label: t`Yes` },
        { value: "false", label: t`No` },
      ];
  const props = { id, "aria-label": label, value: show(value) };
  if (!choices) return <TextInput {...props} placeholder={placeholder} onCommit={change} />;
  const options = [{ value: "", label: placeholder ?? t`Not set` }, ...choices];
  return (
    <Select
      {...props}
      options={options}
      className={value === undefined ? "[&_select]:text-muted" : undefined}
      onChange={change}
    />
  );
}

/** A property's second line, which ends in `children`, and when it is open the rest of its keywords. */
export function PropertyDetails({
  binding,
  isOpen,
  children,
}: {
  binding: Binding;
  isOpen: boolean;
  children: ReactNode;
}) {
  const schema = schemaOf(binding);
  const type = typeOf(schema);
  const hasSamples =
    type !== "file" &&
    type !== "object" &&
    !(type === "array" && ["object", "file"].includes(typeOf(schema.items) ?? ""));
  const leadsWithExample = use(LeadContext) === "example" && hasSamples;
  const [first, ...others] = listOf(schema.examples);

  function setExample(value: Json | undefined) {
    const examples = value === undefined ? others : [value, ...others];
    binding.write(["examples"], examples.length > 0 ? examples : undefined);
  }
  const example = (props: { id?: string; placeholder?: string }) => (
    <SampleInput {...props} label={t`Example`} schema={schema} value={first} onChange={setExample} />
  );
  const text = (key: string, props: object) => (
    <TextInput
      {...props}
      value={showPlain(schema[key])}
      onCommit={(typed) => binding.write([key], typed || undefined)}
    />
  );

  return (
    <>
      <div className="grid grid-cols-[1fr_5.75rem_auto] items-center gap-1">
        {leadsWithExample
          ? example({ placeholder: t`Example` })
          : text("description", { "aria-label": t`Description`, placeholder: t`Description` })}
        {children}
      </div>
      {isOpen && (
        <div className="grid grid-cols-2 gap-2 rounded-md bg-canvas p-2">
          {leadsWithExample && (
            <div className="col-span-2">
              <Field title={t`Description`}>{(control) => text("description", { ...control, lines: 1 })}</Field>
            </div>
          )}
          <Field title={t`Label`}>{(control) => text("title", control)}</Field>
          {hasSamples && (
            <Field title={t`Default`}>
              {({ id }) => (
                <SampleInput
                  id={id}
                  label={t`Default`}
                  schema={schema}
                  value={schema.default}
                  onChange={(value) => binding.write(["default"], value)}
                />
              )}
            </Field>
          )}
          {Object.entries((type && LIMITS[type]) ?? {}).map(([key, title]) => (
            <Field key={key} title={title}>
              {(control) => (
                <TextInput
                  {...control}
                  value={showInline(schema[key])}
                  onCommit={(typed) => binding.write([key], typed.trim() === "" ? undefined : readNumber(typed))}
                />
              )}
            </Field>
          ))}
          {hasSamples && !leadsWithExample && <Field title={t`Example`}>{({ id }) => example({ id })}</Field>}
          {type === "string" && (
            <Field title={t`Pattern`}>{(control) => text("pattern", { ...control, mono: true })}</Field>
          )}
        </div>
      )}
    </>
  );
}

/** The values of an `enum`. Several can be added at once, with commas between them. */
export function Choices({ name, binding }: { name: string; binding: Binding }) {
  const schema = schemaOf(binding);
  const choices = listOf(schema.enum);
  function add(typed: string) {
    const parts = typed.split(/[,，]/).flatMap((part) => part.trim() || []);
    const added = [...new Set(parts.map(codecOf(schema).read))];
    binding.write(["enum"], [...choices, ...added.filter((value) => !choices.some((old) => jsonEqual(old, value)))]);
  }
  return (
    <>
      <ul aria-label={t`Choices of ${name}`} className="flex flex-wrap gap-1 empty:hidden">
        {choices.map((choice, index) => (
          <li key={showInline(choice)} className="flex min-w-0 items-center rounded-md bg-sunken pl-2 text-sm">
            <span className="truncate">{showPlain(choice)}</span>
            <IconButton
              small
              icon={X}
              label={t`Remove ${showPlain(choice)}`}
              onClick={() => binding.write(["enum"], choices.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
      <TextInput
        whenDone
        aria-label={t`New choice of ${name}`}
        placeholder={t`Add choices: low, high`}
        value=""
        onCommit={add}
      />
      {choices.length === 0 && (
        <Help problems={[{ path: [], severity: "warning", message: t`With no choices, no value fits.` }]} />
      )}
    </>
  );
}
