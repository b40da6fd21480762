import { asText } from "@signalbox/shared/kinds/kind";
import { Mail, X } from "lucide-react";
import { IconButton } from "../ui/button.tsx";
import { Facts, PanelHeader, Section } from "../ui/section.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { selectionOf } from "./message-chip.tsx";
import { Pager } from "./pager.tsx";
import { Payload } from "./payload.tsx";
import { useRunView } from "./run-store.ts";
import { useSelect, useSelection } from "./selection.ts";
import { SpanDetails } from "./span-details.tsx";

export function MessagePanel({ id }: { id: string }) {
  const view = useRunView();
  const via = useSelection((selection) => selection.via);
  const select = useSelect();
  const message = view?.trace.message(id);
  const record = message && view?.trace.records.get(message.span_id);
  if (view && !view.run) return <Loading />;
  if (!view || !message || !record)
    return <Empty icon={Mail} title="No such message" text="This run has no message with the id in the address." />;

  const { payload, payload_ref, ...envelope } = message;
  const passages = view.traffic.get(via ?? "")?.passages ?? [];
  const index = passages.findIndex((passage) => passage.span_id === message.span_id);
  const to = passages[index]?.to ?? (message.correlation_id ? undefined : record.span.name);
  function turnTo(next: number) {
    const passage = passages[next];
    if (view && passage) select(selectionOf(view.trace.id, passage));
  }
  return (
    <div data-panel="message">
      <PanelHeader icon={Mail} title={to ? `${message.from} → ${to}` : `Reply from ${message.from}`}>
        <IconButton icon={X} label="Close the message" onClick={() => select({})} />
      </PanelHeader>
      <Pager
        label={`Message ${index + 1} of ${passages.length}`}
        index={index}
        count={passages.length}
        onChange={turnTo}
      />
      <Section title="Payload">
        <Payload carried={{ payload, ref: payload_ref }} />
      </Section>
      <SpanDetails record={record} />
      <Section title="Envelope">
        <Facts
          facts={Object.entries(envelope).map(([key, value]) => [
            key,
            <EnvelopeValue key={key} text={asText(value)} />,
          ])}
        />
      </Section>
    </div>
  );
}

function EnvelopeValue({ text }: { text: string }) {
  return (
    <code title={text} className="block select-all truncate text-xs leading-[18px]">
      {text}
    </code>
  );
}
