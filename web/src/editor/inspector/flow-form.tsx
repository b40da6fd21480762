import { KIND_NAMES, KINDS, kindNamed } from "@signalbox/shared/kinds/registry";
import { setStart } from "@signalbox/shared/language/edits/step-edits";
import { NAME_PATTERN } from "@signalbox/shared/language/fields";
import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { agentSchema, flowSchema, limitsSchema } from "@signalbox/shared/language/schema";
import { Trash2 } from "lucide-react";
import { IconButton } from "../../ui/button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { nameKey } from "../../ui/forms/pairs-input.tsx";
import { Section } from "../../ui/section.tsx";
import { showError } from "../../ui/toast.tsx";
import { useDocument } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import { textOf } from "../targets.ts";
import { useFlowBinding } from "./bindings.ts";
import { SchemaField, SchemaFields } from "./schema-fields.tsx";
import { useStepOptions } from "./step-edges.tsx";

const KIND_OPTIONS = KIND_NAMES.map((value) => ({ value, label: KINDS[value].title }));

export function FlowForm() {
  const [flow, edit, steps] = [useFlowBinding(), useEdit(), useStepOptions()];
  const start = useDocument((state) => state.graph?.start);
  const field = (key: "description" | "input" | "output") => (
    <SchemaField schema={flowSchema.shape[key]} binding={at(flow, key)} />
  );
  const agents = at(flow, "agents");

  function addAgent(name: string) {
    if (name !== "" && !NAME_PATTERN.test(name)) showError("An agent's name is made of letters, digits, _ and -.");
    else nameKey(agents, undefined, name, { kind: "code", with: KINDS.code.initial });
  }

  return (
    <>
      <Section>
        {field("description")}
        {start !== undefined && (
          <Field title="Start" description="The step that gets the run's input." problems={at(flow, "start").problems}>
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
      <Section>
        {field("input")}
        {field("output")}
      </Section>
      <Section title="Limits">
        <SchemaFields schema={limitsSchema} binding={at(flow, "limits")} />
      </Section>
      <Section>
        <Field title="Add a private agent" description="Only this flow can call it. It appears in the palette.">
          {(control) => (
            <TextInput
              {...control}
              whenDone
              placeholder="Its name"
              value=""
              onCommit={(name) => addAgent(name.trim())}
            />
          )}
        </Field>
      </Section>
      {Object.keys(isObject(agents.value) ? agents.value : {}).map((name) => (
        <AgentSection key={name} name={name} agent={at(agents, name)} />
      ))}
    </>
  );
}

function AgentSection({ name, agent }: { name: string; agent: Binding }) {
  const kindName = at(agent, "kind");
  const kind = kindNamed(textOf(kindName.value));
  const changeKind = (next: string) =>
    set(agent, { ...(agent.value as JsonObject), kind: next, with: kindNamed(next)?.initial ?? {} });
  return (
    <Section
      title={`Agent ${name}`}
      action={
        <IconButton small icon={Trash2} label={`Delete the agent ${name}`} onClick={() => set(agent, undefined)} />
      }
    >
      <Field title="Kind" description={kind?.help} problems={kindName.problems}>
        {(control) => (
          <Select {...control} value={textOf(kindName.value)} options={KIND_OPTIONS} onChange={changeKind} />
        )}
      </Field>
      {kind && <SchemaFields key={kind.title} schema={kind.settings} binding={at(agent, "with")} />}
      <SchemaFields schema={agentSchema} binding={agent} except={["kind", "with"]} />
    </Section>
  );
}
