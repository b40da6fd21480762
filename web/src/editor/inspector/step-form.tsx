import { isKindName, kindNamed } from "@signalbox/shared/kinds/registry";
import { renameStep, setStepValue } from "@signalbox/shared/language/edits/step-edits";
import { isObject } from "@signalbox/shared/language/json";
import { stepSchema } from "@signalbox/shared/language/schema";
import { t } from "@signalbox/shared/language/words";
import { useSelectionStore } from "../../run/selection.ts";
import { at } from "../../ui/forms/binding.ts";
import { Field, Help } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import { useEdit } from "../document/use-edit.ts";
import type { GraphStep } from "../graph/graph.ts";
import { type Target, textOf, useTargets } from "../targets.ts";
import { useStepBinding, writeInStep } from "./bindings.ts";
import { CalleeFields } from "./callee-fields.tsx";
import { RepliersContext } from "./json-schema/repliers.ts";
import { PayloadField } from "./payload-field.tsx";
import { SaveAsAgent } from "./save-as-agent.tsx";
import { SchemaField, SchemaFields } from "./schema-fields.tsx";
import { EDGE_KEYS, StepEdges } from "./step-edges.tsx";
import { FEATURES, FeatureSection } from "./step-features.tsx";
import { InStep } from "./templates/templates.tsx";
import { useRename } from "./use-rename.ts";

const FEATURE_KEYS = Object.keys(FEATURES) as (keyof typeof FEATURES)[];
/** Any other key of a step gets its field in the last section, from the schema. */
const PLACED_KEYS = ["id", "name", "target", "with", "payload", ...EDGE_KEYS, ...FEATURE_KEYS];

export function StepForm({ step }: { step: GraphStep }) {
  const [binding, edit, selection] = [useStepBinding(step), useEdit(), useSelectionStore()];
  const [renameWith, target] = [useRename(), useTargets().get(textOf(step.data.target))];
  const kind = kindNamed(target?.kind);
  const settings = { ...target?.inherited, ...(isObject(step.data.with) && step.data.with) };
  const canCache = step.data.target !== undefined && (kind?.isCacheable?.(settings) ?? true);
  const applies: Record<string, boolean> = { cache: canCache, degraded: step.data.target !== undefined };
  const features = FEATURE_KEYS.filter((name) => (applies[name] ?? true) || step.data[name] !== undefined);

  // A built-in kind seldom looks at the action, so there it waits in the last section.
  const callsAgent = step.data.target !== undefined && !isKindName(textOf(step.data.target));

  function rename(typed: string) {
    const id = typed.trim();
    if (id !== step.id && renameWith(step.id, (text) => renameStep(text, step.id, id)))
      selection.setState(({ steps }) => ({ steps: steps.map((each) => (each === step.id ? id : each)) }));
  }

  // One kind's settings mean nothing to another, so they change with the target.
  const choose = ({ newStep }: Target) =>
    edit((text) =>
      setStepValue(setStepValue(text, step.id, ["target"], newStep.target), step.id, ["with"], newStep.with),
    );

  return (
    <InStep id={step.id}>
      <Section>
        <div className="grid grid-cols-2 gap-2">
          <Field title={t`Id`}>
            {(control) => <TextInput {...control} mono whenDone value={step.id} onCommit={rename} />}
          </Field>
          <Field title={t`Label`}>
            {(control) => (
              <TextInput
                {...control}
                placeholder={step.id}
                value={String(step.data.name ?? "")}
                onCommit={(text) => binding.write(["name"], text || undefined)}
              />
            )}
          </Field>
        </div>
        <Help
          problems={binding.problems.filter(
            ({ path }) => path[0] === "id" || path[0] === "name" || !Object.hasOwn(stepSchema.shape, path[0] ?? ""),
          )}
        />
        <RepliersContext
          value={{ steps: [step.id], write: (text, path, schema) => writeInStep(text, step.id, path, schema) }}
        >
          <CalleeFields
            binding={binding}
            onChoose={choose}
            action={
              target &&
              kind &&
              (!target.isAgent || step.data.with !== undefined) && (
                <SaveAsAgent step={step} target={target} settings={settings} />
              )
            }
          />
        </RepliersContext>
        {callsAgent && <SchemaField schema={stepSchema.shape.action} binding={at(binding, "action")} />}
        <PayloadField step={step.data} target={target} binding={at(binding, "payload")} />
      </Section>
      <StepEdges step={step} binding={binding} />
      {features.map((name) => (
        <FeatureSection key={name} name={name} step={binding} />
      ))}
      <Section>
        <SchemaFields
          schema={stepSchema}
          inherited={kind?.waits ? { timeout: t`none` } : undefined}
          except={callsAgent ? [...PLACED_KEYS, "action"] : PLACED_KEYS}
          binding={{
            ...binding,
            problems: binding.problems.filter(({ path }) => Object.hasOwn(stepSchema.shape, path[0] ?? "")),
          }}
        />
      </Section>
    </InStep>
  );
}
