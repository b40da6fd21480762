import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { cacheSchema, forEachSchema, joinSchema, retrySchema, stepSchema } from "@signalbox/shared/language/schema";
import { t } from "@signalbox/shared/language/words";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../ui/button.tsx";
import { at, type Binding, expanded, set } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { readInline, showInline } from "../../ui/forms/inline-value.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import { useDocument } from "../document/document.ts";
import { ConditionBuilder, NEW_CONDITION } from "./condition-builder.tsx";
import { FallbackFields, useModelFallback, VALUE_FALLBACK } from "./fallback-fields.tsx";
import { SchemaFields } from "./schema-fields.tsx";
import { metaOf } from "./schema-shape.ts";
import { Literal, Templates } from "./templates/templates.tsx";

interface Feature {
  initial: Json;
  add: string;
  remove: string;
  form(binding: Binding, step: JsonObject): ReactNode;
}

function JoinFields({ binding, id }: { binding: Binding; id: Json | undefined }) {
  const arms = useDocument(({ graph }) => [...(graph?.edges.values() ?? [])].filter(({ to }) => to === id).length);
  const wait = at(binding, "wait");
  const counts = Array.from({ length: Math.max(arms - 1, 0) }, (_, index) => index + 2);
  const options = [
    { value: "all", label: t`All arms` },
    { value: "any", label: t`The first arm to arrive` },
    ...counts.map((count) => ({ value: String(count), label: t`The first ${count} arms` })),
  ];
  return (
    <>
      <Field
        title={t`Wait for`}
        description={t`The arms that are not waited for are cancelled.`}
        problems={wait.problems}
      >
        {(control) => (
          <Select
            {...control}
            value={showInline(wait.value ?? "all")}
            options={options}
            onChange={(next) => set(wait, readInline(next))}
          />
        )}
      </Field>
      <SchemaFields schema={joinSchema} binding={binding} except={["wait"]} />
    </>
  );
}

/** The keys of a step that are off until they are added, each with a form of its own. */
export const FEATURES = {
  condition: {
    initial: NEW_CONDITION,
    add: t`Add a condition`,
    remove: t`Remove the condition`,
    form: (binding) => (
      <Templates at="once">
        <ConditionBuilder binding={binding} />
      </Templates>
    ),
  },
  for_each: {
    initial: "{{ payload }}",
    add: t`Add for each`,
    remove: t`Remove for each`,
    form: (binding) => (
      <Templates at="once">
        <SchemaFields
          schema={forEachSchema}
          binding={expanded(binding, "items")}
          wrap={(key, field) => (key === "items" ? field : <Literal key={key}>{field}</Literal>)}
        />
      </Templates>
    ),
  },
  join: {
    initial: "all",
    add: t`Add a join`,
    remove: t`Remove the join`,
    form: (binding, step) => <JoinFields binding={expanded(binding, "wait")} id={step.id} />,
  },
  retry: {
    initial: 2,
    add: t`Add retries`,
    remove: t`Remove retries`,
    form: (binding) => <SchemaFields schema={retrySchema} binding={expanded(binding, "times")} />,
  },
  fallback: {
    initial: VALUE_FALLBACK,
    add: t`Add a fallback`,
    remove: t`Remove the fallback`,
    form: (binding, step) => <FallbackFields binding={binding} step={step} />,
  },
  cache: {
    initial: "1h",
    add: t`Add a cache`,
    remove: t`Remove the cache`,
    form: (binding) => <SchemaFields schema={cacheSchema} binding={expanded(binding, "for")} />,
  },
} satisfies Record<string, Feature>;

export function FeatureSection({ name, step }: { name: keyof typeof FEATURES; step: Binding }) {
  const { initial: usual, add, remove, form }: Feature = FEATURES[name];
  const data = isObject(step.value) ? step.value : {};
  const toModel = useModelFallback(data);
  const initial = (name === "fallback" && toModel) || usual;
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
          {form(binding, data)}
        </fieldset>
      )}
    </Section>
  );
}
