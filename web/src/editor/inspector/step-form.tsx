import { isKindName } from "@signalbox/shared/kinds/registry";
import { renameStep, setStepValue } from "@signalbox/shared/language/edits/step-edits";
import { stepSchema } from "@signalbox/shared/language/schema";
import { useSelectionStore } from "../../run/selection.ts";
import { at } from "../../ui/forms/binding.ts";
import { Field, Help } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import { useEdit } from "../document/use-edit.ts";
import type { GraphStep } from "../graph/graph.ts";
import { type Target, textOf } from "../targets.ts";
import { useStepBinding } from "./bindings.ts";
import { CalleeFields } from "./callee-fields.tsx";
import { SchemaField, SchemaFields } from "./schema-fields.tsx";
import { EDGE_KEYS, StepEdges } from "./step-edges.tsx";
import { FEATURES, FeatureSection } from "./step-features.tsx";

const FEATURE_KEYS = Object.keys(FEATURES) as (keyof typeof FEATURES)[];
/** Any other key of a step gets its field in the last section, from the schema. */
const PLACED_KEYS = ["id", "name", "target", "with", "payload", ...EDGE_KEYS, ...FEATURE_KEYS];

export function StepForm({ step }: { step: GraphStep }) {
  const [binding, edit, selection] = [useStepBinding(step), useEdit(), useSelectionStore()];
  const field = (key: "action" | "payload") => (
    <SchemaField schema={stepSchema.shape[key]} binding={at(binding, key)} />
  );

  // A built-in kind seldom looks at the action, so there it waits in the last section.
  const callsAgent = step.data.target !== undefined && !isKindName(textOf(step.data.target));

  function rename(typed: string) {
    const id = typed.trim();
    if (id !== step.id && edit((text) => renameStep(text, step.id, id)))
      selection.setState(({ steps }) => ({ steps: steps.map((each) => (each === step.id ? id : each)) }));
  }

  // One kind's settings mean nothing to another, so they change with the target.
  const choose = ({ newStep }: Target) =>
    edit((text) =>
      setStepValue(setStepValue(text, step.id, ["target"], newStep.target), step.id, ["with"], newStep.with),
    );

  return (
    <>
      <Section>
        <div className="grid grid-cols-2 gap-2">
          <Field title="Id">
            {(control) => <TextInput {...control} mono whenDone value={step.id} onCommit={rename} />}
          </Field>
          <Field title="Label">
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
        <CalleeFields binding={binding} onChoose={choose} />
        {callsAgent && field("action")}
        {field("payload")}
      </Section>
      <StepEdges step={step} binding={binding} />
      {FEATURE_KEYS.map((name) => (
        <FeatureSection key={name} name={name} step={binding} />
      ))}
      <Section>
        <SchemaFields
          schema={stepSchema}
          except={callsAgent ? [...PLACED_KEYS, "action"] : PLACED_KEYS}
          binding={{
            ...binding,
            problems: binding.problems.filter(({ path }) => Object.hasOwn(stepSchema.shape, path[0] ?? "")),
          }}
        />
      </Section>
    </>
  );
}
