export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type JsonSchema = Record<string, unknown>;

export interface Message<Payload = Json> {
  id: string;
  trace_id: string;
  span_id: string;
  from: string;
  role: "user" | "assistant" | "system";
  topic: string | null;
  action: string | null;
  payload: Payload;
  metadata: JsonObject;
  /** In a reply, the id of its request. */
  correlation_id: string | null;
  reply_to: string | null;
  priority: number;
  hops: number;
  version: number;
  created_at: string;
}

export interface ReplyDetails {
  /** The reply is routed on under this topic. */
  topic?: string;
  role?: Message["role"];
  /** Laid over the request's. */
  metadata?: JsonObject;
  version?: number;
}

export interface Passage {
  id: string;
  content: string;
  /** Its document: a file's path, or a row's id. */
  source: string;
  collection: string;
  title?: string;
  heading?: string;
  page?: number;
  metadata?: JsonObject;
}

/** What agents and tools both get. All of it stays inside the call's trace and hop count. */
export interface Context {
  /** Aborts when the call times out or is cancelled. */
  readonly signal: AbortSignal;
  /** The W3C header that makes an outgoing call a child of this call's span. */
  readonly traceparent: string;
  /** Milliseconds until nobody waits for the reply any more. */
  timeLeft(): number;
  log(...values: unknown[]): void;
  /** Shows part of the work as a span. `work` gets a context whose logs and spans go beneath it. */
  span<Result>(name: string, work: (context: this) => Result): Promise<Awaited<Result>>;
  /** Sends a message on a topic, and resolves once it is stored. */
  send(topic: string, payload?: unknown): Promise<void>;
  /** Sends a message on a topic, and gives its reply's payload. */
  request<Reply = Json>(topic: string, payload?: unknown): Promise<Reply>;
  /** A passage by the id that `retrieve` gave, as it was then. */
  passage(id: string): Promise<Passage>;
  /** Calls any tool of the project. A call that has finished is not repeated when the message is. */
  callTool<Result = Json>(name: string, args?: object): Promise<Result>;
}

export interface AgentContext extends Context {
  readonly attempt: number;
  /** The step's `with`, rendered. */
  readonly settings: JsonObject;
  /** For a reply that needs more than a payload. Return what it gives, or nothing. */
  reply<Payload = null>(reply: ReplyDetails & { payload?: Payload }): Payload;
}

export interface ToolContext extends Context {
  /** The same each time this call is made again, so it can be an idempotency key. */
  readonly id: string;
}

export interface RunReport<Output = Json> {
  run_id: string;
  trace_id: string;
  flow: string;
  status: "running" | "waiting" | "succeeded" | "failed" | "cancelled";
  output: Output;
  error: { code: string; message: string; step: string | null } | null;
  duration_ms: number;
  steps: Record<string, { status: string; runs: number; attempts: number }>;
}

/** An event of a run's journal, such as `step_finished`; or `tokens`, as a model writes; and last of all `report`. */
export interface RunEvent {
  type: string;
  data: JsonObject;
}

export interface Logger {
  warn(message: string): void;
}
