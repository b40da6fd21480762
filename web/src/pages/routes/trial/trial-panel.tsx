import { topic as topicSchema } from "@signalbox/shared/language/topics";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Send, Signpost } from "lucide-react";
import { useRef } from "react";
import { canEdit } from "../../../api/caller.ts";
import { client } from "../../../api/client.ts";
import { useKnownTopics } from "../../../editor/inspector/controls/topic-fields.tsx";
import { isSettled } from "../../../run/input-fields.tsx";
import { Button } from "../../../ui/button.tsx";
import { Field } from "../../../ui/forms/field.tsx";
import { NameInput } from "../../../ui/forms/name-input.tsx";
import { PanelHeader, Section } from "../../../ui/section.tsx";
import { Notice } from "../../../ui/states.tsx";
import { Fate } from "../deliveries/fate.tsx";
import { useDesk, useDeskStore } from "../desk.ts";
import type { Wiring } from "../map/network.ts";
import { DraftFields, withExample } from "./draft-fields.tsx";
import { asInput, useSend } from "./use-send.ts";
import { Answer, Verdicts } from "./verdicts.tsx";

/** Where a message would go, and why it would go nowhere else. */
export function TrialPanel({ wiring }: { wiring: Wiring }) {
  const [desk, trial, known] = [useDeskStore(), useDesk((state) => state.trial), useKnownTopics()];
  const schemaOf = (topic: string) => wiring.topics.find(({ name }) => name === topic)?.schema;
  const draft = withExample(trial, schemaOf(trial.topic));
  const isTopic = topicSchema.safeParse(draft.topic).success;
  const fields = useRef<HTMLDivElement>(null);
  const { data, error } = useQuery({
    queryKey: ["explanation", draft, wiring],
    queryFn: () => client.routes.explain.mutate(asInput(draft)),
    enabled: isTopic,
    placeholderData: (earlier) => earlier,
    gcTime: 0,
  });
  const explanation = isTopic && !error ? data : undefined;
  const sending = useSend();
  const fault = t`A topic is words joined by dots, such as order.query.`;
  const retopic = (topic: string) =>
    desk.setState({ trial: { ...trial, topic, ...(schemaOf(topic) !== undefined && { payload: undefined }) } });
  return (
    <>
      <PanelHeader icon={Signpost} title={t`Where would it go?`} />
      <Section>
        <Field
          title={t`Topic`}
          description={wiring.topics.find(({ name }) => name === trial.topic)?.description}
          problems={isTopic || trial.topic === "" ? [] : [{ path: [], severity: "error", message: fault }]}
        >
          {(control) => (
            <NameInput {...control} known={known} placeholder="order.query" value={trial.topic} onCommit={retopic} />
          )}
        </Field>
        <div ref={fields} className="space-y-2">
          <DraftFields
            draft={trial}
            schema={schemaOf(trial.topic)}
            onChange={(next) => desk.setState({ trial: next })}
          />
        </div>
        {explanation && <Answer explanation={explanation} />}
        {isTopic && error && <Notice severity="error">{error.message}</Notice>}
        {canEdit() && (
          <Button
            look="primary"
            icon={Send}
            disabled={!explanation || Boolean(explanation.refusal) || sending.isPending}
            onClick={() => isSettled(fields.current) && sending.mutate(draft)}
          >
            {t`Send it`}
          </Button>
        )}
        {sending.error && <Notice severity="error">{sending.error.message}</Notice>}
      </Section>
      {sending.data && (
        <Section title={t`Sent on ${sending.variables.topic}`}>
          <Fate id={sending.data.id} />
        </Section>
      )}
      {explanation && explanation.verdicts.length > 0 && (
        <Section title={t`Each route, in order`}>
          <Verdicts explanation={explanation} />
        </Section>
      )}
    </>
  );
}
