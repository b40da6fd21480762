import { valueAt } from "@signalbox/shared/language/edits/data";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { stepSchema } from "@signalbox/shared/language/schema";
import { cacheSchema, forEachSchema, joinSchema, retrySchema } from "@signalbox/shared/language/step-policies";
import { t } from "@signalbox/shared/language/words";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../ui/button.tsx";
import { at, type Binding, expanded, set } from "../../ui/forms/binding.ts";
import { Field, type Labelling } from "../../ui/forms/field.tsx";
import { readInline, showInline } from "../../ui/forms/inline-value.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import { useIsLocked } from "../../ui/locked.tsx";
import { Section } from "../../ui/section.tsx";
import { useDocument } from "../document/document.ts";
import { ConditionBuilder, NEW_CONDITION } from "./condition-builder.tsx";
import { DegradedFields } from "./degraded-fields.tsx";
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
    form: (binding: Binding) => <SchemaFields schema={retrySchema} binding={expanded(binding, "times")} />,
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
  degraded: {
    initial: {},
    add: t`Add cheaper settings`,
    remove: t`Remove the cheaper settings`,
    form: (binding, step) => <DegradedFields binding={binding} step={step} />,
  },
} satisfies Record<string, Feature>;

export function FeatureSection({ name, step }: { name: keyof typeof FEATURES; step: Binding }) {
  const { initial, form, ...labels }: Feature = FEATURES[name];
  const data = isObject(step.value) ? step.value : {};
  const toModel = useModelFallback(data);
  const binding = at(step, name);
  const cheaper = toModel && { with: { model: valueAt(toModel, ["with", "model"]) ?? null } };
  return (
    <OptionalSection
      {...metaOf(stepSchema.shape[name])}
      {...labels}
      initial={(name === "fallback" && toModel) || (name === "degraded" && cheaper) || initial}
      binding={binding}
    >
      {form(binding, data)}
    </OptionalSection>
  );
}

interface OptionalProps extends Omit<Feature, "form">, Partial<Labelling> {
  binding: Binding;
  children: ReactNode;
}

/** A key that is off until it is added. */
export function OptionalSection({ title, description, initial, add, remove, binding, children }: OptionalProps) {
  // Emptying the only field removes the key, but must not take the form from under the caret.
  const [editing, setEditing] = useState(false);
  const open = binding.value !== undefined || editing;
  if (useIsLocked() && !open) return null;
  function toggle() {
    setEditing(false);
    set(binding, open ? undefined : initial);
  }
  return (
    <Section
      title={title}
      action={
        <IconButton
          small
          icon={open ? X : Plus}
          label={open ? remove : add}
          title={open ? remove : description}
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
          {children}
        </fieldset>
      )}
    </Section>
  );
}
