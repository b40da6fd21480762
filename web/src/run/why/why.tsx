import { messageOf } from "@signalbox/shared/language/errors";
import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { whyOutcome } from "@signalbox/shared/trace/why/outcome";
import { piecesOf, type Reason } from "@signalbox/shared/trace/why/reason";
import { whyStep } from "@signalbox/shared/trace/why/why";
import { ChevronRight } from "lucide-react";
import { use } from "react";
import { useLocation } from "wouter";
import { Section } from "../../ui/section.tsx";
import { useRun, useRunView } from "../run-store.ts";
import { SourceContext } from "../source.ts";
import { useOpen } from "../use-open.ts";
import { useRecorded } from "./use-recorded.ts";

/** Why a span came about and went as it did, or why a step of the shown run has none. */
export function Why({ subject }: { subject: SpanRecord | string }) {
  const view = useRunView();
  const [record, step] = typeof subject === "string" ? [undefined, subject] : [subject, subject.span.name];
  const isStep = !record || record.span.kind === "step";
  const runId = record?.span.run_id ?? view?.runId ?? "";
  const { value, error } = useRecorded(
    isStep ? view?.trace.runs.get(runId) : undefined,
    (recorded) => view && whyStep(view.trace, recorded, step, record),
  );
  const reasons = value ?? (view && record ? whyOutcome(view.trace, record) : []);
  if (reasons.length === 0 && !isStep) return null;
  return (
    <Section title={t`Why`}>
      <Reasons reasons={reasons} runId={runId} />
      {error && <p className="wrap-anywhere text-muted text-sm">{t`Not all can be told: ${messageOf(error)}`}</p>}
    </Section>
  );
}

/** What is amiss with a span's result, without the rest. */
export function Outcome({ record }: { record: SpanRecord }) {
  const trace = useRun((state) => state.view?.trace);
  return trace && <Reasons reasons={whyOutcome(trace, record)} runId={record.span.run_id} />;
}

function Reasons({ reasons, runId }: { reasons: Reason[]; runId: string }) {
  const [open, source, [, navigate]] = [useOpen(), use(SourceContext), useLocation()];
  const view = useRun((state) => state.view);
  function follow(to: SpanRecord | string) {
    if (typeof to !== "string") open.span(to);
    else if (runId === view?.runId) open.step(to);
    else navigate(`${source.address(runId)}?${new URLSearchParams({ step: to })}`);
  }
  const layout = "flex w-full items-start gap-1 px-1.5 py-0.5 text-left";
  return (
    <ul className="-mx-1.5 min-h-5 text-sm">
      {reasons.map(({ text, source: to }) => (
        <li key={text}>
          {to === undefined ? (
            <p className={layout}>
              <Sentence text={text} />
            </p>
          ) : (
            <button
              type="button"
              title={t`Go to ${typeof to === "string" ? to : to.span.name}`}
              onClick={() => follow(to)}
              className={`${layout} group rounded hover:bg-sunken`}
            >
              <Sentence text={text} />
              <ChevronRight size={13} className="mt-[3px] text-track group-hover:text-accent" />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Sentence({ text }: { text: string }) {
  return (
    <span className="wrap-anywhere min-w-0 flex-1">
      {piecesOf(text).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a sentence never move
          <code key={index} className="rounded bg-ink/7 px-1 py-px text-xs [unicode-bidi:isolate]">
            {piece}
          </code>
        ),
      )}
    </span>
  );
}
