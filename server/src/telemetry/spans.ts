import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type Attributes,
  type HrTime,
  type SpanContext,
  SpanKind,
  SpanStatusCode,
  TraceFlags,
} from "@opentelemetry/api";
import type { ProtobufTraceSerializer } from "@opentelemetry/otlp-transformer";
import type { Failure } from "@signalbox/shared/language/errors";
import type { Carried, RunStarted } from "@signalbox/shared/language/events";
import type { Span, SpanRecord } from "@signalbox/shared/trace/span";
import { Trace } from "@signalbox/shared/trace/trace";
import { version } from "../../../package.json";
import type { Secrets } from "../project/secrets.ts";
import type { Store } from "../store/store.ts";
import { contentText } from "./content.ts";
import { namingOf } from "./conventions.ts";

export type OtlpSpan = Parameters<typeof ProtobufTraceSerializer.serializeRequest>[0][number];

export interface Reading {
  store: Store;
  secrets: Secrets;
  content: boolean;
  /** One object for all the spans of a request, since the serializer groups by identity. */
  resource: OtlpSpan["resource"];
}

const SCOPE = { name: "signalbox", version };
/** The default of OpenTelemetry's own SDKs, for links and for events. */
const MOST_KEPT = 128;

const hrTime = (ms: number): HrTime => [Math.floor(ms / 1000), Math.floor((ms % 1000) * 1e6)];

function defined(attributes: Record<string, Attributes[string] | null>): Attributes {
  const kept: Attributes = {};
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined && value !== null) kept[key] = value;
  }
  return kept;
}

/** What the conventions have no name for. */
function ownAttributes(span: Span, run: RunStarted | undefined) {
  const { usage, attempts } = span;
  return {
    "signalbox.run.id": span.run_id,
    "signalbox.status": span.status,
    "signalbox.step": span.step,
    "signalbox.target": span.target,
    "signalbox.action": span.action,
    "signalbox.item": span.item,
    "signalbox.pass": span.pass,
    "signalbox.attempts": attempts.length || undefined,
    "signalbox.fallback": span.kind === "fallback" || undefined,
    "signalbox.degraded": span.degraded,
    "signalbox.partial": span.partial,
    "signalbox.cached": span.cached,
    "signalbox.supplied": span.supplied,
    "signalbox.edited": span.edited,
    "signalbox.usage.input_tokens": usage?.input_tokens,
    "signalbox.usage.output_tokens": usage?.output_tokens,
    "signalbox.usage.usd": usage?.usd,
    "signalbox.usage.estimated": usage?.estimated,
    ...(run && {
      "signalbox.flow.revision": run.revision,
      "signalbox.designer": run.debug && true,
    }),
  };
}

/** An error's text may quote a prompt or a payload, so it counts as content. */
const describe = ({ code, message, status }: Failure, { content, secrets }: Reading) =>
  content ? secrets.blank(message) : `${code}${status === undefined ? "" : ` (HTTP ${status})`}`;

function eventsOf({ attempts, question, answer, logs }: Span, reading: Reading): OtlpSpan["events"] {
  const events: { at: number; name: string; attributes?: Attributes }[] = [];
  for (const { attempt, ended_at: at, error, interrupted } of attempts) {
    if (at === null || !(error || interrupted)) continue;
    const cause = error && { "error.type": error.code, "signalbox.error": describe(error, reading) };
    const name = error ? "signalbox.attempt_failed" : "signalbox.attempt_interrupted";
    events.push({ at, name, attributes: { "signalbox.attempt": attempt, ...cause } });
  }
  if (question) events.push({ at: question.at, name: "signalbox.asked" });
  if (answer)
    events.push({ at: answer.at, name: "signalbox.answered", attributes: { "signalbox.approved": answer.approve } });
  for (const { at, text } of reading.content ? logs : [])
    events.push({ at, name: "signalbox.log", attributes: { "signalbox.text": reading.secrets.blank(text) } });
  return events.map(({ at, ...event }) => ({ ...event, time: hrTime(at) }));
}

async function otlpSpan(
  record: SpanRecord,
  run: RunStarted | undefined,
  upstream: RunStarted["upstream"],
  reading: Reading,
): Promise<OtlpSpan> {
  const { span } = record;
  const { store, secrets, content, resource } = reading;
  const contextOf = (spanId: string): SpanContext => ({
    traceId: upstream?.trace_id ?? span.trace_id,
    spanId,
    traceFlags: TraceFlags.SAMPLED,
  });
  const load = async (carried?: Carried) => carried && (await store.payloads.hydrate<Carried>(carried)).payload;
  const naming =
    content || span.kind === "model"
      ? namingOf(span, await load(record.request), await load(record.reply))
      : namingOf(span);

  const failure = span.status === "failed" ? span.error : undefined;
  const attributes = defined({ ...naming.attributes, "error.type": failure?.code, ...ownAttributes(span, run) });
  for (const [key, value] of Object.entries(content ? naming.content : {}))
    if (value !== undefined) attributes[key] = contentText(value, secrets);
  for (const [key, text] of Object.entries((content && naming.texts) || {}))
    if (text !== undefined) attributes[key] = secrets.blank(text);

  const remote = upstream?.span_id === undefined ? undefined : { ...contextOf(upstream.span_id), isRemote: true };
  const parent = span.parent_span_id === null ? remote : contextOf(span.parent_span_id);
  const [events, causes] = [eventsOf(span, reading), span.caused_by ?? []];
  const endedAt = Math.max(span.ended_at ?? 0, span.started_at);
  return {
    name: naming.name,
    kind: naming.kind ?? SpanKind.INTERNAL,
    spanContext: () => contextOf(span.span_id),
    parentSpanContext: parent,
    startTime: hrTime(span.started_at),
    endTime: hrTime(endedAt),
    duration: hrTime(endedAt - span.started_at),
    ended: true,
    status:
      span.status === "failed"
        ? { code: SpanStatusCode.ERROR, message: failure && describe(failure, reading) }
        : { code: SpanStatusCode.UNSET },
    attributes,
    events: events.slice(0, MOST_KEPT),
    links: causes.slice(0, MOST_KEPT).map((cause) => ({ context: contextOf(cause) })),
    droppedAttributesCount: 0,
    droppedEventsCount: Math.max(0, events.length - MOST_KEPT),
    droppedLinksCount: Math.max(0, causes.length - MOST_KEPT),
    resource,
    instrumentationScope: SCOPE,
  };
}

/** A stored trace's spans, less the first `skipped`, in the order in which they started. Large payloads are read one at a time. */
export async function* spansOf(traceId: string, skipped: number, reading: Reading): AsyncGenerator<OtlpSpan> {
  const trace = new Trace(traceId);
  const runs = new Map<string, RunStarted>();
  let upstream: RunStarted["upstream"];
  for await (const { events } of reading.store.journal.read(traceId)) {
    for (const event of events) {
      trace.apply(event);
      if (event.type !== "run_started") continue;
      runs.set(event.span, event);
      upstream ??= event.upstream;
    }
    // The store answers without a turn of the event loop, and runs must not wait for an export.
    await nextTurn();
  }
  for (const record of [...trace.records.values()].slice(skipped))
    yield await otlpSpan(record, runs.get(record.span.span_id), upstream, reading);
}
