import { EVENT_TOPICS, isEvent } from "@signalbox/shared/language/topics";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { trpc } from "../../../api/client.ts";
import { set } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { type Known, NamesInput } from "../../../ui/forms/name-input.tsx";
import { TemplateInput } from "../../../ui/forms/template-input.tsx";
import type { ControlProps } from "./control.ts";

/** The topics that the project names. Those to send on leave out patterns and the server's own events. */
export function useKnownTopics(purpose: "send" | "take" = "send"): Known[] {
  const { data } = useQuery(trpc.routes.wiring.queryOptions(undefined, { refetchOnMount: false }));
  return useMemo(() => {
    const { topics = [], routes = [], agents = [], publishers = [] } = data ?? {};
    const details = new Map<string, string | undefined>([
      ...publishers.map(({ topic, flow }) => [topic, t`sent by ${flow}`] as const),
      ...agents.flatMap(({ name, consumes }) => consumes.map((topic) => [topic, t`consumed by ${name}`] as const)),
      ...routes.map(({ definition: { id, topic } }) => [topic, t`route ${id}`] as const),
      ...Object.values(EVENT_TOPICS).map((topic) => [topic, t`the server's own`] as const),
    ]);
    for (const { name, description } of topics) details.set(name, description ?? details.get(name));
    return [...details]
      .filter(([name]) => purpose === "take" || !(isEvent(name) || /[*#]/.test(name)))
      .map(([label, detail]) => ({ label, detail }))
      .sort((left, right) => left.label.localeCompare(right.label));
  }, [data, purpose]);
}

/** A topic to send on, or a template for one. */
export function TopicField({ title, description, placeholder, binding, inherited }: ControlProps) {
  const known = useKnownTopics();
  return (
    <Field title={title} description={description} problems={binding.problems}>
      {(control) => (
        <TemplateInput
          {...control}
          mono
          known={known}
          placeholder={placeholder}
          value={showPlain(binding.value)}
          previewed={binding.value ?? inherited}
          onCommit={(text) => set(binding, text.trim() || undefined)}
        />
      )}
    </Field>
  );
}

/** The topics that an agent consumes. */
export function TopicsField({ title, description, binding }: ControlProps) {
  const known = useKnownTopics("take");
  return (
    <Field title={title} description={description} problems={binding.problems}>
      {(control) => (
        <NamesInput
          {...control}
          known={known}
          placeholder="order.query, order.*"
          value={[binding.value ?? []].flat().map(showPlain)}
          onCommit={(names) => set(binding, names.length > 0 ? names : undefined)}
        />
      )}
    </Field>
  );
}
