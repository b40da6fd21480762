import { KIND_NAMES, KINDS, kindNamed } from "@signalbox/shared/kinds/registry";
import { renameAgent } from "@signalbox/shared/language/edits/agent-edits";
import { valueAt } from "@signalbox/shared/language/edits/data";
import { deleteValue, setValue } from "@signalbox/shared/language/edits/yaml-edits";
import { NAME_PATTERN } from "@signalbox/shared/language/fields";
import { isObject } from "@signalbox/shared/language/json";
import { agentSchema } from "@signalbox/shared/language/schema";
import { t, translated } from "@signalbox/shared/language/words";
import { FolderInput, Trash2 } from "lucide-react";
import { useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { IconButton } from "../../ui/button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { nameKey } from "../../ui/forms/pairs-input.tsx";
import { Section } from "../../ui/section.tsx";
import { Notice } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { useDocument } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import { textOf } from "../targets.ts";
import { type Repliers, RepliersContext } from "./json-schema/repliers.ts";
import { KindFields } from "./kind-fields.tsx";
import { SaveAgentDialog } from "./save-agent-dialog.tsx";
import { SchemaFields } from "./schema-fields.tsx";
import { InStep } from "./templates/templates.tsx";

const KIND_OPTIONS = KIND_NAMES.map((value) => ({ value, label: translated(KINDS[value].title) }));

/** The flow's private agents. */
export function AgentSections({ agents }: { agents: Binding }) {
  const names = Object.keys(isObject(agents.value) ? agents.value : {});
  function add(name: string) {
    if (name !== "" && !NAME_PATTERN.test(name)) showError(t`An agent's name is made of letters, digits, _ and -.`);
    else nameKey(agents, undefined, name, { kind: "code", with: KINDS.code.initial });
  }
  return (
    <>
      <Section>
        <Field title={t`Add a private agent`} description={t`Only this flow can call it. It appears in the palette.`}>
          {(control) => (
            <TextInput {...control} whenDone placeholder={t`Its name`} value="" onCommit={(name) => add(name.trim())} />
          )}
        </Field>
      </Section>
      {names.map((name, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an agent keeps its inputs, and the caret, when it is renamed
        <AgentSection key={index} name={name} agent={at(agents, name)} others={names.toSpliced(index, 1)} />
      ))}
    </>
  );
}

function AgentSection({ name, agent, others }: { name: string; agent: Binding; others: string[] }) {
  const [edit, [isSaving, setSaving]] = [useEdit(), useState(false)];
  const callers = useDocument(
    useShallow(({ graph }) => [...(graph?.steps.values() ?? [])].filter(({ data }) => data.target === name)),
  );
  const repliers: Repliers = {
    steps: callers
      .filter(({ data }) => !["schema", "form"].some((key) => valueAt(data, ["with", key])))
      .map(({ id }) => id),
    write: (text, path, schema) => setValue(text, ["agents", name, ...path], schema),
  };
  const definition = isObject(agent.value) ? agent.value : {};
  const kindName = at(agent, "kind");
  const kind = kindNamed(textOf(valueAt(definition, ["kind"])));
  const changeKind = (next: string) => set(agent, { ...definition, kind: next, with: kindNamed(next)?.initial ?? {} });
  const handOver = (saved: string) =>
    edit((text) => deleteValue(renameAgent(text, name, saved), others.length > 0 ? ["agents", saved] : ["agents"]));
  return (
    <Section
      title={t`Agent ${name}`}
      action={
        <div className="flex">
          <IconButton
            small
            icon={FolderInput}
            label={t`Move the agent ${name} to the project`}
            onClick={() => setSaving(true)}
          />
          <IconButton small icon={Trash2} label={t`Delete the agent ${name}`} onClick={() => set(agent, undefined)} />
        </div>
      }
    >
      <div className="grid grid-cols-2 gap-2">
        <Field title={t`Name`}>
          {(control) => (
            <TextInput
              {...control}
              mono
              whenDone
              value={name}
              onCommit={(to) => edit((text) => renameAgent(text, name, to.trim()))}
            />
          )}
        </Field>
        <Field title={t`Kind`} problems={kindName.problems}>
          {(control) => (
            <Select {...control} value={textOf(kindName.value)} options={KIND_OPTIONS} onChange={changeKind} />
          )}
        </Field>
      </div>
      {/* Its templates are rendered for whichever step calls it, so the first one stands for them all. */}
      <InStep id={callers[0]?.id ?? ""}>
        <RepliersContext value={repliers}>
          {kind && <KindFields key={kind.title} kind={kind} binding={at(agent, "with")} />}
        </RepliersContext>
      </InStep>
      <SchemaFields schema={agentSchema} binding={agent} except={["kind", "with"]} />
      {definition.consumes !== undefined && (
        <Notice severity="warning">{t`Routes reach only the project's agents. Move this one to the project for its topics to count.`}</Notice>
      )}
      {isSaving && (
        <SaveAgentDialog
          name={name}
          definition={definition}
          hidden={others}
          onSaved={handOver}
          onClose={() => setSaving(false)}
        />
      )}
    </Section>
  );
}
