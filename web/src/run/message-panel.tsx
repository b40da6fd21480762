import { asText } from "@signalbox/shared/kinds/kind";
import { t } from "@signalbox/shared/language/words";
import type { Hop } from "@signalbox/shared/trace/hops";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import clsx from "clsx";
import { Activity, Mail, X } from "lucide-react";
import type { ComponentType } from "react";
import { IconButton } from "../ui/button.tsx";
import { formatElapsed } from "../ui/format.ts";
import { Facts, PanelHeader, Section } from "../ui/section.tsx";
import { Empty, Loading, Notice } from "../ui/states.tsx";
import { Changes } from "./changes.tsx";
import { FailureNotice } from "./failure-notice.tsx";
import { lifeOf } from "./messages/life.ts";
import { edgeOf, Lineage } from "./messages/lineage.tsx";
import { ModelCalls } from "./model-call.tsx";
import { SiblingPager } from "./pager.tsx";
import { Payload } from "./payload.tsx";
import { useRun, useRunView } from "./run-store.ts";
import { trafficKey } from "./run-view.ts";
import { useSelect, useSelection } from "./selection.ts";
import { SpanDetails } from "./span-details.tsx";
import { siblingsOf } from "./span-panel.tsx";
import { markOf } from "./status.tsx";
import { useOpen } from "./use-open.ts";
import { useRecorded } from "./why/use-recorded.ts";
import { Outcome } from "./why/why.tsx";

/** `Action` is what the page round it can do with a message. */
export function MessagePanel({ id, Action }: { id: string; Action: ComponentType<Pick<Hop, "record" | "part">> }) {
  const view = useRunView();
  const via = useSelection((selection) => selection.via);
  const [select, open] = [useSelect(), useOpen()];
  const message = view?.trace.message(id);
  const record = message && view?.trace.records.get(message.span_id);
  if (view && !view.run) return <Loading />;
  if (!view || !message || !record)
    return (
      <Empty icon={Mail} title={t`No such message`} text={t`The run has no such message, or not yet at this moment.`} />
    );

  const { payload: _, payload_ref: __, ...envelope } = message;
  // A reply that was routed on is the request of its next delivery.
  const isRouted = id === record.chain.routed?.envelope.id;
  const part = message.correlation_id && !isRouted ? "reply" : "request";
  const isVia = (sender: SpanRecord) =>
    sender.taken?.find((each) => trafficKey({ from: sender.span.name, ...each }) === via);
  const edge = part === "reply" ? edgeOf(record, isVia(record)?.to) : undefined;
  const to = part === "request" ? record.span.name : edge?.to;
  return (
    <div data-panel="message">
      <PanelHeader icon={Mail} title={to ? `${message.from} → ${to}` : t`Reply from ${record.span.name}`}>
        <Action record={record} part={part} />
        <MessageActions record={record} part={part} />
        <IconButton icon={X} label={t`Close the message`} onClick={() => select({})} />
      </PanelHeader>
      <SiblingPager
        siblings={siblingsOf(view.trace, record).filter((each) => !via || isVia(each))}
        record={record}
        onPick={(picked) => open.message({ record: picked, part, edge: via ? edge : undefined })}
      />
      <div key={id}>
        {part === "reply" && markOf(record.span) && (
          <div className="px-3.5 pt-3">
            <Notice severity="warning">
              <Outcome record={record} />
            </Notice>
          </div>
        )}
        <Section title={t`Payload`}>
          <Payload carried={record[part] ?? {}} request={part === "reply" ? record.request : undefined} />
        </Section>
        {((record.span.kind === "step" && !isRouted) || (part === "reply" && record.span.kind === "item")) && (
          <Changed record={record} part={part} />
        )}
        {part === "reply" && <ModelCalls record={record} />}
        {isRouted ? <Answered record={record} /> : <Lineage record={record} part={part} />}
        <Life record={isRouted ? { ...record, sender: message.from } : record} part={part} edge={edge} />
        <SpanDetails record={record} />
        <Section title={t`Envelope`}>
          <Facts
            facts={Object.entries(envelope).map(([key, value]) => [
              key,
              <EnvelopeValue key={key} text={asText(value)} />,
            ])}
          />
        </Section>
      </div>
    </div>
  );
}

/** What can be done with the open message. */
function MessageActions({ record }: Pick<Hop, "record" | "part">) {
  const open = useOpen();
  return (
    <IconButton
      icon={Activity}
      label={t`Open the span of ${record.span.name}`}
      className="-mr-2"
      onClick={() => open.span(record)}
    />
  );
}

/** What came of a routed message. The run that delivers it is the server's own, and no cause of it. */
function Answered({ record }: Pick<Hop, "record">) {
  const open = useOpen();
  const { reply, span } = record;
  if (span.error)
    return (
      <Section>
        <FailureNotice failure={span.error} />
      </Section>
    );
  const follow = (
    <button
      type="button"
      className="text-accent text-sm hover:underline"
      onClick={() => open.message({ record, part: "reply" })}
    >
      {t`Follow the message`}
    </button>
  );
  return (
    reply && (
      <Section title={t`Reply from ${span.name}`} action={follow}>
        <Payload carried={reply} />
      </Section>
    )
  );
}

function Changed({ record, part }: Pick<Hop, "record" | "part">) {
  const run = useRun((state) => state.view?.trace.runs.get(record.span.run_id));
  const { value } = useRecorded(run, (recorded) => ({
    before: record.span.kind === "step" ? recorded.incoming(record) : recorded.read(record.request),
    after: recorded.read(record[part]),
  }));
  return (
    value && (
      <Section title={t`Changed from the input of ${record.span.name}`}>
        <Changes {...value} name="payload" />
      </Section>
    )
  );
}

function Life(message: Pick<Hop, "record" | "part" | "edge">) {
  const stages = lifeOf(message);
  return (
    <Section title={t`Life`}>
      <ol className="ml-1 border-l text-sm">
        {stages.map(({ at, text, isTrouble }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: stages are only ever added at the end
          <li key={index} className="relative flex gap-2 py-0.5 pl-3">
            <span
              className={clsx("absolute top-2 -left-1 size-[7px] rounded-full", isTrouble ? "bg-bad" : "bg-track")}
            />
            <span className="wrap-anywhere min-w-0 flex-1">{text}</span>
            <span className="whitespace-nowrap text-muted tabular-nums">{`+${formatElapsed(at - (stages[0]?.at ?? at))}`}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function EnvelopeValue({ text }: { text: string }) {
  return (
    <code title={text} className="block select-all truncate text-xs leading-[18px]">
      {text}
    </code>
  );
}
