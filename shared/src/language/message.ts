import type { RunStarted } from "./events.ts";
import type { Json, JsonObject } from "./json.ts";
import type { Step } from "./schema.ts";

export const ROLES = ["user", "assistant", "system"] as const;

export type Message = {
  id: string;
  trace_id: string;
  span_id: string;
  from: string;
  role: (typeof ROLES)[number];
  topic: string | null;
  action: string | null;
  payload: Json;
  metadata: JsonObject;
  correlation_id: string | null;
  reply_to: string | null;
  priority: number;
  hops: number;
  version: number;
  created_at: string;
};

export type Envelope = Omit<Message, "payload">;

/** What an agent may say of its reply besides the payload. `metadata` is laid over the request's. */
export type ReplyDetails = Partial<Pick<Message, "role" | "metadata" | "version">> & {
  topic?: string;
  /** A hook has given the whole of `metadata`, so what it left out is gone. */
  replaces_metadata?: true;
};

/** A message on a topic, with where it goes and on what terms. */
export interface Routed extends Pick<Step, "action" | "timeout" | "retry"> {
  /** As it was sent. Its delivery is one more hop. */
  envelope: Envelope;
  to: string;
  /** Null where an agent gets a topic that no route mentions. */
  route: string | null;
  max_hops: number;
  /** When its sender stops waiting. */
  deadline?: number;
  /** The slots that its sender holds while it waits, inside which it is delivered. */
  held_slots?: readonly string[];
  /** No span of the trace sent it. */
  is_root?: true;
  /** It comes of one of the server's own events, so it sets off no other. */
  from_event?: true;
  /** Its sender waited for the reply, perhaps on another server than the one that delivers it. */
  is_awaited?: true;
}

export const DEFAULT_PRIORITY = 5;
export const DEFAULT_MAX_HOPS = 10;

const NO_METADATA: JsonObject = Object.freeze({});

let lastTime = { at: Number.NaN, text: "" };

/** Formatting is slow, and a busy server makes many messages in one millisecond. */
export function isoTime(at: number): string {
  if (at !== lastTime.at) lastTime = { at, text: new Date(at).toISOString() };
  return lastTime.text;
}

/** What all the messages of a run have in common. */
export interface Chain {
  traceId: string;
  priority: number;
  hops: number;
  topic: string | null;
  metadata: JsonObject;
  /** In a run that delivers a routed message, the span whose request that message is. */
  routed?: { span: string; envelope: Envelope; to: string };
}

/** The engine counts a run's spans from its own. */
export const spanAt = (prefix: string, count: number) => prefix + count.toString(16).padStart(8, "0");

/** A trace's first journal may have the trace's id. Any other has its own, and names the trace. */
export const traceIdOf = (journalId: string, { upstream }: Pick<RunStarted, "upstream">) =>
  upstream?.trace_id ?? journalId;

export function chainOf(journalId: string, started: RunStarted): Chain {
  const { priority, hops, routed, span } = started;
  const { topic = null, metadata = NO_METADATA } = started.carried ?? routed?.envelope ?? {};
  const chain: Chain = { traceId: traceIdOf(journalId, started), priority, hops, topic, metadata };
  if (routed) chain.routed = { span: spanAt(span.slice(0, 8), 1), envelope: routed.envelope, to: routed.to };
  return chain;
}

// A span has one request and one reply, so their ids are derived and the journal need not hold them.
export const requestId = (traceId: string, spanId: string) => traceId.slice(0, 16) + spanId;
export const replyId = (traceId: string, spanId: string) => traceId.slice(16) + spanId;

export interface MessageParts {
  span: string;
  from: string;
  action: string | null;
  payload: Json;
  at: number;
  metadata?: JsonObject;
}

export function requestMessage(chain: Chain, { span, from, action, payload, at, metadata }: MessageParts): Message {
  const { traceId, priority, hops, topic, routed } = chain;
  // Field by field, since V8 gives a spread that gains a key a new shape each time, which slows all that reads it.
  const sent = routed?.span === span ? routed.envelope : undefined;
  return {
    id: sent?.id ?? requestId(traceId, span),
    trace_id: sent?.trace_id ?? traceId,
    span_id: span,
    from: sent?.from ?? from,
    role: sent?.role ?? "user",
    topic: sent ? sent.topic : topic,
    action: action ?? sent?.action ?? null,
    payload,
    metadata: sent?.metadata ?? metadata ?? chain.metadata,
    correlation_id: sent?.correlation_id ?? null,
    reply_to: sent?.reply_to ?? null,
    priority: sent?.priority ?? priority,
    hops,
    version: sent?.version ?? 1,
    created_at: sent?.created_at ?? isoTime(at),
  };
}

export function replyTo(
  request: Message,
  { from, payload, at }: Pick<MessageParts, "from" | "payload" | "at">,
  details: ReplyDetails = {},
): Message {
  const beneath = details.replaces_metadata ? NO_METADATA : request.metadata;
  return {
    ...request,
    id: replyId(request.trace_id, request.span_id),
    from,
    role: details.role ?? "assistant",
    topic: details.topic ?? request.reply_to,
    payload,
    metadata: details.metadata ? { ...beneath, ...details.metadata } : request.metadata,
    correlation_id: request.id,
    reply_to: null,
    version: details.version ?? 1,
    created_at: isoTime(at),
  };
}

export function replyMessage(chain: Chain, parts: MessageParts, details?: ReplyDetails): Message {
  const routed = chain.routed?.span === parts.span ? chain.routed : undefined;
  const reply = replyTo(requestMessage(chain, parts), { ...parts, from: routed?.to ?? parts.from }, details);
  return routed ? { ...reply, hops: routed.envelope.hops + 1 } : reply;
}
