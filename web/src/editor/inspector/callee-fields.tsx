import { kindNamed } from "@signalbox/shared/kinds/registry";
import { at, type Binding } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { type Target, textOf, useTargets } from "../targets.ts";
import { SchemaFields } from "./schema-fields.tsx";

interface CalleeProps {
  /** A step, or its fallback: anything with `target` and `with`. */
  binding: Binding;
  /** The label of the choice that calls nothing. */
  none?: string;
  onChoose(target: Target): void;
}

/** Whom to call, and the settings of its kind. */
export function CalleeFields({ binding, none, onChoose }: CalleeProps) {
  const targets = useTargets();
  const [name, settings] = [at(binding, "target"), at(binding, "with")];
  const target = targets.get(textOf(name.value));
  const kind = kindNamed(target?.kind);
  const options = [...targets.values()].map(({ name: value, title, group }) =>
    value === "" ? { value, label: none ?? title } : { value, label: title, group },
  );
  function choose(value: string) {
    const chosen = targets.get(value);
    if (chosen) onChoose(chosen);
  }
  return (
    <>
      <Field
        title="Agent"
        description={none && name.value === undefined ? undefined : target?.help}
        problems={name.problems}
      >
        {(control) => <Select {...control} value={textOf(name.value)} options={options} onChange={choose} />}
      </Field>
      {kind && (
        <SchemaFields key={target?.name} schema={kind.settings} binding={settings} inherited={target?.inherited} />
      )}
      {!kind && (settings.value !== undefined || name.value !== undefined) && (
        <ValueField title="Settings" description="They replace the agent's own, key by key." binding={settings} />
      )}
    </>
  );
}
