import { replyId, requestId } from "@signalbox/shared/language/message";
import type { Hop } from "@signalbox/shared/trace/hops";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { useRunStore } from "./run-store.ts";
import { type RunView, trafficKey } from "./run-view.ts";
import { type Selection, useSelect } from "./selection.ts";

type Message = Pick<Hop, "record" | "part" | "edge">;

export const messageIdOf = ({ record: { span, chain }, part }: Message) =>
  part === "request" && chain.routed?.span === span.span_id
    ? chain.routed.envelope.id
    : (part === "request" ? requestId : replyId)(span.trace_id, span.span_id);

/** A span, with the step on the canvas that it is part of. */
export function spanSelection(view: RunView | undefined, record: SpanRecord): Partial<Selection> {
  const step = view?.stepOf(record);
  return { span: record.span.span_id, steps: step === undefined ? [] : [step] };
}

/** The ways to point the canvas, the lists and the inspector at a part of the run. */
export function useOpen() {
  const [select, store] = [useSelect(), useRunStore()];
  const span = (record: SpanRecord) => select(spanSelection(store.getState().view, record));
  /** A failure has no reply, so its span is opened. */
  function message(hop: Message): void {
    if (!hop.record[hop.part]) return span(hop.record);
    select({ span: hop.record.span.span_id, message: messageIdOf(hop), via: hop.edge && trafficKey(hop.edge) });
  }
  return { span, message, step: (id: string) => select({ steps: [id] }) };
}
