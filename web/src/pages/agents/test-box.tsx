import { isEvent } from "@signalbox/shared/language/topics";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useRef, useState } from "react";
import { trpc } from "../../api/client.ts";
import { isSettled } from "../../run/input-fields.tsx";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { showPlain } from "../../ui/forms/inline-value.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import { NameInput } from "../../ui/forms/name-input.tsx";
import { PanelHeader, Section } from "../../ui/section.tsx";
import { Notice } from "../../ui/states.tsx";
import { Fate } from "../routes/deliveries/fate.tsx";
import { sampleOf } from "../routes/map/network.ts";
import { type Draft, DraftFields, withExample } from "../routes/trial/draft-fields.tsx";
import { useSend } from "../routes/trial/use-send.ts";
import type { Agent } from "./presence.tsx";

/** Sends one agent a real message, whatever the routes say. */
export function TestBox({ agent }: { agent: Agent }) {
  const topics = agent.consumes.filter((topic) => !isEvent(topic)).map((topic) => sampleOf(topic, "test"));
  const [action] = agent.actions;
  const [draft, setDraft] = useState<Draft>({ topic: topics[0] ?? "test", ...(action && { action }) });
  const described = useQuery(trpc.routes.wiring.queryOptions()).data?.topics;
  const schema = agent.input_schema ?? described?.find(({ name }) => name === draft.topic)?.schema;
  const [sending, fields] = [useSend(), useRef<HTMLDivElement>(null)];
  return (
    <>
      <PanelHeader icon={Send} title={t`Test message`} />
      <Section>
        <div className="flex gap-2 *:min-w-0 *:flex-1">
          <Field title={t`Topic`}>
            {(control) => (
              <NameInput
                {...control}
                known={topics.map((label) => ({ label }))}
                value={draft.topic}
                onCommit={(topic) => setDraft({ ...draft, topic })}
              />
            )}
          </Field>
          {action && (
            <Field title={t`Action`}>
              {(control) => (
                <Select
                  {...control}
                  value={showPlain(draft.action ?? undefined)}
                  options={[...agent.actions.map((value) => ({ value })), { value: "", label: t`None` }]}
                  onChange={(next) => setDraft({ ...draft, action: next || null })}
                />
              )}
            </Field>
          )}
        </div>
        <div ref={fields} className="space-y-2">
          <DraftFields draft={draft} schema={schema} onChange={setDraft} />
        </div>
        <div className="flex items-center gap-3">
          <Button
            look="primary"
            icon={Send}
            disabled={sending.isPending}
            onClick={() =>
              isSettled(fields.current) && sending.mutate({ ...withExample(draft, schema), to: agent.name })
            }
          >
            {t`Send it`}
          </Button>
          <p className="text-muted text-xs">{t`It is a real message. A reply with a topic is routed on.`}</p>
        </div>
        {sending.error && <Notice severity="error">{sending.error.message}</Notice>}
      </Section>
      {sending.data && (
        <Section title={t`Sent on ${sending.variables.topic}`}>
          <Fate id={sending.data.id} />
        </Section>
      )}
    </>
  );
}
