import type { Json, JsonObject } from "./json.ts";

export type Message = {
  id: string;
  trace_id: string;
  span_id: string;
  from: string;
  role: "user" | "assistant" | "system";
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

export const DEFAULT_PRIORITY = 5;

/** What all the messages of a run have in common. */
export interface Chain {
  traceId: string;
  priority: number;
  hops: number;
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
}

export function requestMessage(
  { traceId, priority, hops }: Chain,
  { span, from, action, payload, at }: MessageParts,
): Message {
  return {
    id: requestId(traceId, span),
    trace_id: traceId,
    span_id: span,
    from,
    role: "user",
    topic: null,
    action,
    payload,
    metadata: {},
    correlation_id: null,
    reply_to: null,
    priority,
    hops,
    version: 1,
    created_at: new Date(at).toISOString(),
  };
}

export function replyMessage(chain: Chain, parts: MessageParts): Message {
  const request = requestMessage(chain, parts);
  return { ...request, id: replyId(chain.traceId, parts.span), role: "assistant", correlation_id: request.id };
}
