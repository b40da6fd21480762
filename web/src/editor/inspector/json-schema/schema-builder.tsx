import { ANY_ITEM } from "@signalbox/shared/language/edits/template-reads";
import { isObject, type Json, type JsonObject, type Path } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { SlidersHorizontal, X } from "lucide-react";
import { useState } from "react";
import { propertiesOf } from "../../../run/input-examples.ts";
import { IconButton } from "../../../ui/button.tsx";
import { at, type Binding, bindValue, set, withValue } from "../../../ui/forms/binding.ts";
import { Checkbox, Help } from "../../../ui/forms/field.tsx";
import { Select, TextInput } from "../../../ui/forms/inputs.tsx";
import { nameKey } from "../../../ui/forms/pairs-input.tsx";
import { useIsLocked } from "../../../ui/locked.tsx";
import { Choices, PropertyDetails } from "./property-details.tsx";
import { requiredOf, TYPES, type TypeName, typeOf, withType } from "./property-types.ts";

/** `owner` leads from the whole value to the object that has the property. */
export type Rename = (owner: Path, from: string, to: string) => void;

interface PartsProps {
  binding: Binding;
  owner: Path;
  name: string;
  addLabel?: string;
  onRename: Rename;
}

const TYPE_OPTIONS = Object.entries(TYPES).map(([value, { label }]) => ({ value, label }));

/** `{}` is a schema too, so one that loses its last keyword stays. */
function schemaAt(parent: Binding, path: Path): Binding {
  const { value } = path.reduce(at, parent);
  return bindValue(value, (next) => parent.write(path, next ?? {}));
}

export function TypeSelect({ label, binding }: { label: string; binding: Binding }) {
  const type = typeOf(binding.value);
  return (
    <Select
      aria-label={label}
      value={type ?? ""}
      options={type ? TYPE_OPTIONS : [{ value: "", label: t`Custom` }, ...TYPE_OPTIONS]}
      onChange={(next) => set(binding, withType(binding.value, next as TypeName))}
    />
  );
}

/** What a schema's type brings with it: an object's properties, a list's items, or the choices. */
export function SchemaParts(props: PartsProps) {
  const { binding, owner, name, onRename } = props;
  const type = typeOf(binding.value);
  if (type === undefined) return <Help description={t`This uses keywords that only the YAML view shows.`} />;
  if (type === "choice") return <Choices name={name} binding={binding} />;
  if (type === "object") return <Properties {...props} />;
  if (type !== "array") return null;
  const items = schemaAt(binding, ["items"]);
  return (
    <>
      <div className="grid grid-cols-[auto_1fr] items-center gap-2 pl-1 text-muted text-sm">
        {t`Each item`}
        <TypeSelect label={t`Type of the items of ${name}`} binding={items} />
      </div>
      <SchemaParts binding={items} owner={[...owner, ANY_ITEM]} name={name} onRename={onRename} />
    </>
  );
}

function Properties({ binding, owner, name: ownerName, addLabel, onRename }: PartsProps) {
  const schema: JsonObject = isObject(binding.value) ? binding.value : {};
  const required = requiredOf(schema);
  const orNone = (names: Json[]) => (names.length > 0 ? names : undefined);
  const without = (name: string) => orNone(required.filter((each) => each !== name));

  /** The property goes from `required` and from the object's own examples in the same edit. */
  function remove(name: string) {
    const isLast = propertiesOf(schema).length === 1;
    let changed = withValue(schema, isLast ? ["properties"] : ["properties", name], undefined);
    changed = withValue(changed, ["required"], without(name));
    for (const [index, example] of (Array.isArray(schema.examples) ? schema.examples : []).entries())
      if (isObject(example)) changed = withValue(changed, ["examples", index, name], undefined);
    set(binding, changed);
  }

  return (
    <div className={clsx("space-y-1.5", owner.length > 0 && "ml-0.5 border-l pl-1.5")}>
      {propertiesOf(schema).map(([name], index) => (
        <Property
          // biome-ignore lint/suspicious/noArrayIndexKey: a property keeps its inputs, and the caret, when it is renamed
          key={index}
          name={name}
          owner={owner}
          binding={schemaAt(binding, ["properties", name])}
          isRequired={required.includes(name)}
          onRequire={(checked) => binding.write(["required"], checked ? [...required, name] : without(name))}
          onRemove={() => remove(name)}
          onRename={onRename}
        />
      ))}
      {!useIsLocked() && (
        <TextInput
          whenDone
          aria-label={addLabel ?? t`New property of ${ownerName}`}
          placeholder={t`Add a property by name`}
          value=""
          onCommit={(name) => nameKey(at(binding, "properties"), undefined, name.trim(), { type: "string" })}
        />
      )}
    </div>
  );
}

interface PropertyProps extends PartsProps {
  isRequired: boolean;
  onRequire(required: boolean): void;
  onRemove(): void;
}

function Property({ name, owner, binding, isRequired, onRequire, onRemove, onRename }: PropertyProps) {
  const [isOpen, setOpen] = useState(useIsLocked());
  const rename = (to: string) => to !== "" && to !== name && onRename(owner, name, to);
  return (
    <fieldset aria-label={name} className={clsx("min-w-0 space-y-1", owner.length === 0 && "rounded-lg border p-1.5")}>
      <div className="grid grid-cols-[1fr_5.75rem_auto] items-center gap-1">
        <TextInput mono whenDone aria-label={t`Name`} value={name} onCommit={(to) => rename(to.trim())} />
        <TypeSelect label={t`Type`} binding={binding} />
        <IconButton small icon={X} label={t`Remove ${name}`} onClick={onRemove} />
      </div>
      <PropertyDetails binding={binding} isOpen={isOpen}>
        <div className="pl-1">
          <Checkbox title={t`Required`} checked={isRequired} onChange={onRequire} />
        </div>
        <IconButton
          small
          icon={SlidersHorizontal}
          label={t`More about ${name}`}
          aria-expanded={isOpen}
          className="aria-expanded:bg-sunken aria-expanded:text-ink"
          onClick={() => setOpen(!isOpen)}
        />
      </PropertyDetails>
      <SchemaParts binding={binding} owner={[...owner, name]} name={name} onRename={onRename} />
    </fieldset>
  );
}
