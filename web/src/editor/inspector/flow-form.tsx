import { renameInputProperty } from "@signalbox/shared/language/edits/rename-property";
import { setStart } from "@signalbox/shared/language/edits/step-edits";
import { flowSchema, limitsSchema } from "@signalbox/shared/language/schema";
import { t } from "@signalbox/shared/language/words";
import { at, set } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import { useDocument } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import { textOf } from "../targets.ts";
import { TriggerSections } from "../triggers/trigger-sections.tsx";
import { AgentSections } from "./agent-sections.tsx";
import { useFlowBinding } from "./bindings.ts";
import { JsonSchemaField } from "./json-schema/json-schema-field.tsx";
import { LeadContext } from "./json-schema/property-details.tsx";
import { SchemaField, SchemaFields } from "./schema-fields.tsx";
import { useStepOptions } from "./step-edges.tsx";
import { Templates } from "./templates/templates.tsx";
import { useRename } from "./use-rename.ts";

export function FlowForm() {
  const [flow, edit, rename, steps] = [useFlowBinding(), useEdit(), useRename(), useStepOptions()];
  const start = useDocument((state) => state.graph?.start);
  const stream = at(flow, "stream");
  const field = (key: "description" | "output" | "degraded_output") => (
    <SchemaField schema={flowSchema.shape[key]} binding={at(flow, key)} />
  );
  return (
    <>
      <Section>
        {field("description")}
        {start !== undefined && (
          <Field
            title={t`Start`}
            description={t`The step that gets the run's input.`}
            problems={at(flow, "start").problems}
          >
            {(control) => (
              <Select
                {...control}
                value={start}
                options={steps}
                onChange={(id) => edit((text) => setStart(text, id))}
              />
            )}
          </Field>
        )}
      </Section>
      <TriggerSections binding={at(flow, "triggers")} />
      <Section>
        <LeadContext value="example">
          <JsonSchemaField
            title={t`Input`}
            description={t`What a run takes. The run form is made from it, and filled with its examples.`}
            addLabel={t`New input property`}
            binding={at(flow, "input")}
            onRename={(owner, from, to) => rename(from, (text) => renameInputProperty(text, owner, from, to))}
          />
        </LeadContext>
        <Templates>{field("output")}</Templates>
        <Field
          title={t`Streamed step`}
          description={t`Callers get this step's text as it is written.`}
          problems={stream.problems}
        >
          {(control) => (
            <Select
              {...control}
              value={textOf(stream.value)}
              options={[{ value: "", label: t`None: the answer comes whole` }, ...steps]}
              onChange={(id) => set(stream, id || undefined)}
            />
          )}
        </Field>
        <Templates at="start">{field("degraded_output")}</Templates>
      </Section>
      <Section title={t`Limits`}>
        <SchemaFields schema={limitsSchema} binding={at(flow, "limits")} />
      </Section>
      <AgentSections agents={at(flow, "agents")} />
    </>
  );
}
