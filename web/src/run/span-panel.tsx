import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import type { Trace } from "@signalbox/shared/trace/trace";
import { Activity, X } from "lucide-react";
import { IconButton } from "../ui/button.tsx";
import { PanelHeader, Section } from "../ui/section.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { Questions } from "./approval/questions.tsx";
import { FailureNotice } from "./failure-notice.tsx";
import { ModelCalls } from "./model-call.tsx";
import { SiblingPager } from "./pager.tsx";
import { Payload } from "./payload.tsx";
import { useRunView } from "./run-store.ts";
import { useSelect, useSelection } from "./selection.ts";
import { SpanDetails } from "./span-details.tsx";
import { SpanLinks } from "./span-links.tsx";
import { spanTitle } from "./span-title.ts";
import { TriggerFacts } from "./trigger.tsx";
import { useOpen } from "./use-open.ts";
import { Why } from "./why/why.tsx";

/** A step's passes, or the items of one pass. */
export function siblingsOf(trace: Trace, { span, parent }: SpanRecord): SpanRecord[] {
  if (span.kind === "item") return parent?.children ?? [];
  return (span.kind === "step" && trace.runs.get(span.run_id)?.stepSpans.get(span.name)) || [];
}

/** The way down to a span from the shown run's step. */
function Trail({ record, runId }: { record: SpanRecord; runId: string }) {
  const open = useOpen();
  const isTop = ({ span }: SpanRecord) => span.run_id === runId && (span.kind === "step" || span.kind === "run");
  const above: SpanRecord[] = [];
  for (let at = record; at.parent && !isTop(at); at = at.parent) above.unshift(at.parent);
  if (above.length === 0) return null;
  return (
    <nav aria-label={t`Spans above`} className="wrap-anywhere border-b px-3.5 py-2 text-muted text-sm">
      {above.map((each) => (
        <span key={each.span.span_id}>
          <button type="button" onClick={() => open.span(each)} className="text-accent hover:underline">
            {each.span.name}
          </button>
          {" › "}
        </span>
      ))}
      <span className="font-medium text-ink">{record.span.name}</span>
    </nav>
  );
}

function SpanBody({ record }: { record: SpanRecord }) {
  const [view, open] = [useRunView(), useOpen()];
  if (!view) return null;
  const { kind, error, span_id, items } = record.span;
  const isRun = kind === "run";
  const openMessage = (part: "request" | "reply") => (
    <button
      type="button"
      className="text-accent text-sm hover:underline"
      onClick={() => open.message({ record, part })}
    >
      {t`Follow the message`}
    </button>
  );
  return (
    <>
      <Trail record={record} runId={view.runId} />
      <SiblingPager siblings={siblingsOf(view.trace, record)} record={record} onPick={open.span} />
      <Questions record={record} />
      <div key={span_id}>
        {error && (
          <div className="px-3.5 pt-3">
            <FailureNotice failure={error} />
          </div>
        )}
        <Why subject={record} />
        {isRun && <TriggerFacts trigger={view.trace.runs.get(record.span.run_id)?.tally.started.trigger} />}
        {kind === "model" && <SpanDetails record={record} />}
        {record.reply && kind !== "model" && (
          <Section title={kind === "tool" ? t`Result` : t`Output`} action={openMessage("reply")}>
            <Payload carried={record.reply} name={isRun ? "output" : "payload"} request={record.request} />
          </Section>
        )}
        <ModelCalls record={record} />
        {record.request && kind !== "model" && (
          <Section title={kind === "tool" ? t`Arguments` : t`Input`} action={openMessage("request")}>
            <Payload carried={record.request} name={isRun ? "input" : "payload"} />
          </Section>
        )}
        {record.children.length > 0 && record !== view.run?.root && (
          <Section title={isRun ? t`Steps` : items === undefined ? t`Calls` : t`Items`}>
            <SpanLinks records={record.children} onOpen={open.span} />
          </Section>
        )}
        {kind !== "model" && <SpanDetails record={record} />}
      </div>
    </>
  );
}

/** A span that is selected without a step of the drawn flow. */
export function SpanPanel({ id }: { id: string }) {
  const view = useRunView();
  const record = view?.trace.records.get(id);
  const select = useSelect();
  if (view && !view.run) return <Loading />;
  if (!record)
    return (
      <Empty icon={Activity} title={t`No such span`} text={t`The run has no such span, or not yet at this moment.`} />
    );
  return (
    <div data-panel="span">
      <PanelHeader icon={Activity} title={spanTitle(record.span.name)}>
        <IconButton icon={X} label={t`Close the span`} onClick={() => select({})} />
      </PanelHeader>
      <SpanBody record={record} />
    </div>
  );
}

export function WholeRun() {
  const root = useRunView()?.run?.root;
  return root ? <SpanBody record={root} /> : <Loading />;
}

/** What one step did in the run: its last pass, or the selected span beneath it. */
export function StepRun({ step }: { step: string }) {
  const view = useRunView();
  const span = useSelection((selection) => selection.span);
  if (!view?.run) return <Loading />;
  const selected = view.trace.records.get(span ?? "");
  const record = view.stepOf(selected) === step ? selected : view.run.stepSpans.get(step)?.at(-1);
  return <div data-panel="span">{record ? <SpanBody record={record} /> : <Why subject={step} />}</div>;
}
