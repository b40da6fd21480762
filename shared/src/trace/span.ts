import type { Answer, Question } from "../language/approval.ts";
import type { SupplyKind } from "../language/debug.ts";
import type { Failure } from "../language/errors.ts";
import type { Carried, PayloadRef, Port, Replied, TakenEdge } from "../language/events.ts";
import { type Chain, type Message, type ReplyDetails, replyMessage, requestMessage } from "../language/message.ts";
import type { Usage } from "../language/usage.ts";
import type { Mark } from "./marks.ts";

export type SpanStatus = "running" | "waiting" | "succeeded" | "bypassed" | "failed" | "cancelled";

export interface Attempt {
  attempt: number;
  agent: string;
  started_at: number;
  ended_at: number | null;
  error?: Failure;
  retry_at?: number;
  /** Its process stopped before it answered, so it was made again. */
  interrupted?: true;
}

/** Times are milliseconds since 1970. */
export interface Span {
  span_id: string;
  parent_span_id: string | null;
  trace_id: string;
  run_id: string;
  /** `work` is a span that an agent opened for itself. */
  kind: "run" | "step" | "item" | "fallback" | "work" | "model" | "tool";
  name: string;
  step: string | null;
  status: SpanStatus;
  started_at: number;
  /** When a model call or tool call was let through, if a limit held it back. */
  admitted_at?: number;
  ended_at: number | null;
  attempts: Attempt[];
  logs: { at: number; text: string }[];
  target?: string;
  action?: string;
  pass?: number[];
  item?: number;
  items?: number;
  missing?: string[];
  /** The spans whose output started this one. */
  caused_by?: string[];
  degraded?: true;
  partial?: true;
  /** The degrade level bypassed it, or put its `degraded` settings in place. */
  lowered?: true;
  /** Its output did not come from its agent. */
  supplied?: SupplyKind;
  /** A person changed its request. */
  edited?: true;
  cached?: Replied["cached"];
  similarity?: number;
  /** How its result is less than whole, by its own doing or that of a span beneath it. */
  marks?: Mark[];
  /** Its own, and that of all the spans beneath it. */
  usage?: Usage;
  question?: Omit<Question, "payload"> & { id: string; at: number };
  answer?: Omit<Answer, "payload"> & { at: number };
  error?: Failure;
}

/** A message as a trace shows it. When `payload_ref` is there, `payload` is null and the value is fetched by its hash. */
export type TracedMessage = Message & { payload_ref?: PayloadRef };

/** A step's output on its way along one edge. The message is the reply of the sender's span. */
export interface Passage {
  span_id: string;
  from: string;
  port: Port;
  to: string;
  at: number;
}

/** A span with what went into it and what came out. */
export interface SpanRecord {
  span: Span;
  chain: Chain;
  sender: string;
  parent?: SpanRecord;
  children: SpanRecord[];
  /** The numbers of the events that opened and closed it, which give an order where times are equal. */
  opened: number;
  closed?: number;
  request?: Carried;
  reply?: Carried;
  metadata?: Message["metadata"];
  details?: ReplyDetails;
  /** What a person was shown. */
  shown?: Carried;
  /** For a step: the spans whose output started it, those that its own output started, and the edges that it took. */
  causes?: SpanRecord[];
  effects?: SpanRecord[];
  taken?: TakenEdge[];
  /** For a step with `for_each`. */
  itemsDone?: number;
  itemsFailed?: number;
}

/** Whether an agent opened it, rather than the engine. */
export const isWork = ({ kind }: Span) => kind === "work" || kind === "model" || kind === "tool";

/** Whether its question is still open. A failed attempt takes its question back. */
export const isAsking = ({ span: { question, answer, ended_at, attempts } }: SpanRecord) =>
  question !== undefined && answer === undefined && ended_at === null && !attempts.at(-1)?.error;

/** Whether a span is this one or lies beneath it. */
export function isUnder(record: SpanRecord | undefined, ancestor: SpanRecord): boolean {
  let above = record;
  while (above && above !== ancestor) above = above.parent;
  return above !== undefined;
}

function traced(message: Message, { ref }: Carried): TracedMessage {
  return ref ? { ...message, payload_ref: ref } : message;
}

export function requestOf({ span, chain, sender, request, metadata }: SpanRecord): TracedMessage | undefined {
  if (!request) return undefined;
  const parts = {
    span: span.span_id,
    from: sender,
    action: span.action ?? null,
    payload: request.payload ?? null,
    at: span.started_at,
    metadata,
  };
  return traced(requestMessage(chain, parts), request);
}

export function replyOf({ span, chain, reply, metadata, details }: SpanRecord): TracedMessage | undefined {
  if (!reply || span.ended_at === null) return undefined;
  const parts = {
    span: span.span_id,
    from: isWork(span) ? span.name : (span.step ?? span.name),
    action: span.action ?? null,
    payload: reply.payload ?? null,
    at: span.ended_at,
    metadata,
  };
  return traced(replyMessage(chain, parts, details), reply);
}

export const hasOutput = ({ span }: SpanRecord) => span.status === "succeeded" || span.status === "bypassed";
