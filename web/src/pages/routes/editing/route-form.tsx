import { deleteValue } from "@signalbox/shared/language/edits/yaml-edits";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { FLOW_TARGET, routeSchema } from "@signalbox/shared/language/routes";
import { t } from "@signalbox/shared/language/words";
import { Route, Trash2, X } from "lucide-react";
import { useMemo } from "react";
import { canEdit } from "../../../api/caller.ts";
import { useCatalog } from "../../../api/changes.ts";
import { useEdit } from "../../../editor/document/use-edit.ts";
import { ConditionBuilder, NEW_CONDITION } from "../../../editor/inspector/condition-builder.tsx";
import { useKnownTopics } from "../../../editor/inspector/controls/topic-fields.tsx";
import { SchemaField, SchemaFields } from "../../../editor/inspector/schema-fields.tsx";
import { metaOf } from "../../../editor/inspector/schema-shape.ts";
import { FEATURES, OptionalSection } from "../../../editor/inspector/step-features.tsx";
import { merged, ofKeys, ofSchema, ofValue } from "../../../editor/inspector/templates/shape.ts";
import { WithVariables } from "../../../editor/inspector/templates/templates.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { at, type Binding, set } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { TextInput } from "../../../ui/forms/inputs.tsx";
import { NameInput, NamesInput } from "../../../ui/forms/name-input.tsx";
import { Locked } from "../../../ui/locked.tsx";
import { PanelHeader, Section } from "../../../ui/section.tsx";
import { show, useDeskStore } from "../desk.ts";
import { overlaps, type Wiring } from "../map/network.ts";
import { namesOf, oneOrMore, TargetFields } from "./target-fields.tsx";

const [text, number] = [{ type: "string" }, { type: "number" }];
const MESSAGE = {
  properties: {
    from: text,
    topic: text,
    role: text,
    action: text,
    priority: number,
    version: number,
    hops: number,
    metadata: { type: "object" },
  },
};
const PLACED_KEYS = ["id", "description", "from", "topic", "when", "to", "choose", "broadcast", "retry"];

const labelling = (key: keyof typeof routeSchema.shape) => metaOf(routeSchema.shape[key]) ?? { title: key };

export function RouteForm({ route, index, wiring }: { route: Binding; index: number; wiring: Wiring }) {
  const [desk, edit, topics, vars] = [useDeskStore(), useEdit(), useKnownTopics("take"), useCatalog()?.vars];
  const data = isObject(route.value) ? route.value : {};
  const [id, topic, from] = [at(route, "id"), at(route, "topic"), at(route, "from")];
  const pattern = showPlain(topic.value);
  const variables = useMemo(() => {
    const schemas = wiring.topics.filter(({ name }) => overlaps(name, pattern));
    return ofKeys(() => [
      ["payload", merged({ note: t`The message's payload` }, ...schemas.map(({ schema }) => ofSchema(schema as Json)))],
      ["message", merged({ note: t`The envelope` }, ofSchema(MESSAGE))],
      ["vars", ofValue(vars)],
    ]);
  }, [wiring, pattern, vars]);
  const senders = [...wiring.agents.map(({ name }) => name), ...wiring.flows.map((flow) => FLOW_TARGET + flow), "user"];

  function rename(typed: string) {
    set(id, typed.trim());
    desk.setState({ subject: { route: typed.trim(), index } });
  }

  return (
    <>
      <PanelHeader icon={Route} title={showPlain(id.value) || t`Route`}>
        {canEdit() && (
          <IconButton
            icon={Trash2}
            label={t`Delete the route`}
            className="-mr-2"
            onClick={() => edit((file) => deleteValue(file, ["routes", index]))}
          />
        )}
        <IconButton icon={X} label={t`Close the route`} onClick={() => show(desk, undefined)} />
      </PanelHeader>
      <Locked when={!canEdit()}>
        {" "}
        <Section>
          <Field title={t`Id`} problems={id.problems}>
            {(control) => <TextInput {...control} mono whenDone value={showPlain(id.value)} onCommit={rename} />}
          </Field>
          <Field {...labelling("topic")} problems={topic.problems}>
            {(control) => (
              <NameInput {...control} known={topics} value={pattern} onCommit={(name) => set(topic, name)} />
            )}
          </Field>
          <Field
            title={t`From`}
            description={t`Senders, with commas between them. Anyone when empty.`}
            problems={from.problems}
          >
            {(control) => (
              <NamesInput
                {...control}
                known={senders.map((label) => ({ label }))}
                placeholder="*"
                value={namesOf(from.value)}
                onCommit={(names) => set(from, oneOrMore(names))}
              />
            )}
          </Field>
        </Section>
        <OptionalSection
          {...labelling("when")}
          add={t`Add a condition`}
          remove={t`Remove the condition`}
          initial={NEW_CONDITION}
          binding={at(route, "when")}
        >
          <WithVariables variables={variables}>
            <ConditionBuilder
              binding={at(route, "when")}
              description={t`A field is a path such as payload.total or message.metadata.tenant.`}
            />
          </WithVariables>
        </OptionalSection>
        <Section>
          <TargetFields route={route} wiring={wiring} />
        </Section>
        <OptionalSection {...labelling("retry")} {...FEATURES.retry} binding={at(route, "retry")}>
          {FEATURES.retry.form(at(route, "retry"))}
        </OptionalSection>
        <Section>
          <SchemaField schema={routeSchema.shape.description} binding={at(route, "description")} />
          <SchemaFields
            schema={routeSchema}
            except={PLACED_KEYS}
            binding={{ ...route, value: data, problems: route.problems.filter(({ path }) => path.length > 0) }}
          />
        </Section>
      </Locked>
    </>
  );
}
