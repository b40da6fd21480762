import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { Activity, CircleDashed, CircleSlash, X } from "lucide-react";
import { IconButton } from "../ui/button.tsx";
import { PanelHeader, Section } from "../ui/section.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { Questions } from "./approval/questions.tsx";
import { ModelCalls } from "./model-call.tsx";
import { Pager } from "./pager.tsx";
import { Payload } from "./payload.tsx";
import { isLive, useRunView } from "./run-store.ts";
import { useSelect, useSelection } from "./selection.ts";
import { SpanDetails } from "./span-details.tsx";

function SpanBody({ record }: { record: SpanRecord }) {
  const { kind } = record.span;
  const isRun = kind === "run";
  return (
    <>
      <Questions record={record} />
      <SpanDetails record={record} />
      <ModelCalls record={record} />
      {record.reply && kind !== "model" && (
        <Section title={kind === "tool" ? t`Result` : t`Output`}>
          <Payload carried={record.reply} name={isRun ? "output" : "payload"} />
        </Section>
      )}
      {record.request && kind !== "model" && (
        <Section title={kind === "tool" ? t`Arguments` : t`Input`}>
          <Payload carried={record.request} name={isRun ? "input" : "payload"} />
        </Section>
      )}
    </>
  );
}

/** A span that is not a step of the drawn flow: the run, an item, a fallback, or part of a sub-flow. */
export function SpanPanel({ id }: { id: string }) {
  const record = useRunView()?.trace.records.get(id);
  const select = useSelect();
  if (!record)
    return <Empty icon={Activity} title="No such span" text="This run has no span with the id in the address." />;
  return (
    <div data-panel="span">
      <PanelHeader icon={Activity} title={record.span.name}>
        <IconButton icon={X} label="Close the span" onClick={() => select({})} />
      </PanelHeader>
      <SpanBody record={record} />
    </div>
  );
}

export function WholeRun() {
  const root = useRunView()?.run?.root;
  return root ? <SpanBody record={root} /> : <Loading />;
}

/** What one step did in the run, a pass at a time. */
export function StepRun({ step }: { step: string }) {
  const view = useRunView();
  const span = useSelection((selection) => selection.span);
  const select = useSelect();
  const records = view?.run?.stepSpans.get(step) ?? [];
  const record = records.find((each) => each.span.span_id === span) ?? records.at(-1);
  if (!record) {
    const skipped = view?.steps.get(step)?.status === "skipped";
    return (
      <div className="py-10">
        {skipped ? (
          <Empty icon={CircleSlash} title="Skipped" text="The run took no edge to this step." />
        ) : (
          <Empty
            icon={CircleDashed}
            title="Not started"
            text={
              isLive(view?.run?.tally.status)
                ? "The run has not reached this step yet."
                : "The run ended before it reached this step."
            }
          />
        )}
      </div>
    );
  }
  const index = records.indexOf(record);
  return (
    <div data-panel="span">
      <Pager
        label={`Pass ${index + 1} of ${records.length}`}
        index={index}
        count={records.length}
        onChange={(next) => select({ steps: [step], span: records[next]?.span.span_id })}
      />
      <SpanBody record={record} />
    </div>
  );
}
