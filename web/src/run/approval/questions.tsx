import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { use } from "react";
import { formatMoment } from "../../ui/format.ts";
import { Facts, Section } from "../../ui/section.tsx";
import { Loaded } from "../payload.tsx";
import { useRun } from "../run-store.ts";
import { SourceContext } from "../source.ts";
import { AnswerForm, questionWords } from "./answer-form.tsx";

const MOST_FORMS = 5;

/** What waits for a person at this span or beneath it, and the answer that the span itself has had. */
export function Questions({ record }: { record: SpanRecord }) {
  const view = useRun((state) => state.view);
  const isReplay = useRun((state) => state.replay !== undefined);
  const canAnswer = !use(SourceContext).isReadOnly && !isReplay;
  const open = view?.questionsUnder(record) ?? [];
  const { question, answer } = record.span;
  return (
    <>
      {open.slice(0, MOST_FORMS).map(
        ({ span: { question }, shown }) =>
          question && (
            <Section key={question.id} title={t`Waits for a person`}>
              {canAnswer ? (
                <Loaded carried={shown}>
                  {(payload) => <AnswerForm id={question.id} question={{ ...question, payload }} />}
                </Loaded>
              ) : (
                <p className="wrap-anywhere whitespace-pre-wrap">{questionWords(question)}</p>
              )}
            </Section>
          ),
      )}
      {open.length > MOST_FORMS && (
        <p className="border-b px-3.5 py-2 text-muted text-sm">{t`These are ${MOST_FORMS} of ${open.length} questions.`}</p>
      )}
      {question && answer && (
        <Section title={answer.approve ? t`Approved by a person` : t`Refused by a person`}>
          <Facts
            facts={[
              [t`Question`, questionWords(question)],
              [t`Comment`, answer.comment || undefined],
              [t`Answered`, formatMoment(answer.at)],
            ]}
          />
        </Section>
      )}
    </>
  );
}
