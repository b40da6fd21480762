import { topicSchema } from "@signalbox/shared/language/routes";
import { topic as topicName } from "@signalbox/shared/language/topics";
import { t } from "@signalbox/shared/language/words";
import { Hash, Signpost, Trash2, X } from "lucide-react";
import { canEdit } from "../../../api/caller.ts";
import { LeadContext } from "../../../editor/inspector/json-schema/property-details.tsx";
import { SchemaFields } from "../../../editor/inspector/schema-fields.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { at, type Binding, set } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { TextInput } from "../../../ui/forms/inputs.tsx";
import { nameKey } from "../../../ui/forms/pairs-input.tsx";
import { Locked } from "../../../ui/locked.tsx";
import { PanelHeader, Section } from "../../../ui/section.tsx";
import { showError } from "../../../ui/toast.tsx";
import { show, tryTopic, useDeskStore } from "../desk.ts";

export function TopicForm({ topics, name }: { topics: Binding; name: string }) {
  const [desk, topic] = [useDeskStore(), at(topics, name)];
  // A topic that loses its last key is still there to be filled again.
  const kept: Binding = { ...topic, write: (path, next) => topic.write(path, path.length === 0 ? (next ?? {}) : next) };

  function rename(typed: string) {
    const to = typed.trim();
    if (!topicName.safeParse(to).success) showError(t`A topic is words joined by dots, such as order.query.`);
    else if (nameKey(topics, name, to, {})) desk.setState({ subject: { topic: to } });
  }

  return (
    <>
      <PanelHeader icon={Hash} title={name}>
        <IconButton
          icon={Signpost}
          label={t`Try a message on ${name}`}
          className="-mr-2"
          onClick={() => tryTopic(desk, name)}
        />
        {canEdit() && (
          <IconButton
            icon={Trash2}
            label={t`Delete the topic`}
            className="-mr-2"
            onClick={() => set(topic, undefined)}
          />
        )}
        <IconButton icon={X} label={t`Close the topic`} onClick={() => show(desk, undefined)} />
      </PanelHeader>
      <Locked when={!canEdit()}>
        <Section>
          <Field title={t`Name`} description={t`A new name changes no route, agent or sender.`}>
            {(control) => <TextInput {...control} mono whenDone value={name} onCommit={rename} />}
          </Field>
          <LeadContext value="example">
            <SchemaFields schema={topicSchema} binding={kept} />
          </LeadContext>
        </Section>
      </Locked>
    </>
  );
}
