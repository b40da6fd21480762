import type { Json } from "@signalbox/shared/language/json";
import { forEachSchema, joinSchema, retrySchema, stepSchema } from "@signalbox/shared/language/schema";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../ui/button.tsx";
import { at, type Binding, expanded, set } from "../../ui/forms/binding.ts";
import { Help } from "../../ui/forms/field.tsx";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { Section } from "../../ui/section.tsx";
import type { Target } from "../targets.ts";
import { CalleeFields } from "./callee-fields.tsx";
import { ConditionBuilder, NEW_CONDITION } from "./condition-builder.tsx";
import { SchemaFields } from "./schema-fields.tsx";
import { metaOf } from "./schema-shape.ts";

interface Feature {
  initial: Json;
  add: string;
  remove: string;
  form(binding: Binding): ReactNode;
}

function FallbackFields({ binding }: { binding: Binding }) {
  const choose = ({ name, newStep: { id: _, ...callee } }: Target) =>
    set(binding, name === "" ? { value: "{{ payload }}" } : callee);
  return (
    <>
      <CalleeFields binding={binding} none="None: use a value" onChoose={choose} />
      {at(binding, "target").value === undefined && (
        <ValueField
          title="Value"
          description="The step's output when every attempt has failed."
          binding={at(binding, "value")}
        />
      )}
      <Help problems={binding.problems.filter(({ path }) => path.length === 0)} />
    </>
  );
}

/** The keys of a step that are off until they are added, each with a form of its own. */
export const FEATURES = {
  condition: {
    initial: NEW_CONDITION,
    add: "Add a condition",
    remove: "Remove the condition",
    form: (binding) => <ConditionBuilder binding={binding} />,
  },
  for_each: {
    initial: "{{ payload }}",
    add: "Add for each",
    remove: "Remove for each",
    form: (binding) => <SchemaFields schema={forEachSchema} binding={expanded(binding, "items")} />,
  },
  join: {
    initial: "all",
    add: "Add a join",
    remove: "Remove the join",
    form: (binding) => <SchemaFields schema={joinSchema} binding={expanded(binding, "wait")} />,
  },
  retry: {
    initial: 2,
    add: "Add retries",
    remove: "Remove retries",
    form: (binding) => <SchemaFields schema={retrySchema} binding={expanded(binding, "times")} />,
  },
  fallback: {
    initial: { value: "{{ payload }}" },
    add: "Add a fallback",
    remove: "Remove the fallback",
    form: (binding) => <FallbackFields binding={binding} />,
  },
} satisfies Record<string, Feature>;

export function FeatureSection({ name, step }: { name: keyof typeof FEATURES; step: Binding }) {
  const { initial, add, remove, form } = FEATURES[name];
  const binding = at(step, name);
  const meta = metaOf(stepSchema.shape[name]);
  // Emptying the only field removes the key, but must not take the form from under the caret.
  const [editing, setEditing] = useState(false);
  const open = binding.value !== undefined || editing;
  function toggle() {
    setEditing(false);
    set(binding, open ? undefined : initial);
  }
  return (
    <Section
      title={meta?.title}
      action={
        <IconButton
          small
          icon={open ? X : Plus}
          label={open ? remove : add}
          title={open ? remove : meta?.description}
          onClick={toggle}
        />
      }
    >
      {open && (
        <fieldset
          className="min-w-0 space-y-3"
          onFocus={() => setEditing(true)}
          onBlur={(event) => setEditing(event.currentTarget.closest("section")?.contains(event.relatedTarget) ?? false)}
        >
          {form(binding)}
        </fieldset>
      )}
    </Section>
  );
}
