import type { Failure } from "@signalbox/shared/language/errors";
import type { JsonObject } from "@signalbox/shared/language/json";
import type { AgentDefinition } from "@signalbox/shared/language/schema";
import type { Variables } from "@signalbox/shared/language/variables";
import type { ChildCall, Work } from "../../kinds/handler.ts";
import type { Outcome } from "../../queue/outcome.ts";
import type { Switchboard } from "../../queue/switchboard.ts";
import type { Statement } from "../../store/database.ts";

/** The pool of the agents that name none. */
export const DEFAULT_POOL = "default";

/** An agent as its run has pinned it, with one caller's settings. One in code has no definition. */
export interface PortableAgent {
  name: string;
  definition?: AgentDefinition;
  settings?: JsonObject;
}

/** What a worker knows of a span without asking. `timeLeftMs` is null if there is no limit. */
export type SpanFacts = Pick<Work, "span" | "messageId" | "traceId" | "traceparent" | "startedAt"> & {
  timeLeftMs: number | null;
};

/** All that a worker needs for one call. Its settings are not rendered, so it holds no secret. */
export interface Order {
  agent: PortableAgent;
  variables: Partial<Variables>;
  failures: readonly Failure[];
  root: SpanFacts;
}

/** The methods of `Work` that a worker passes on as they are. */
export type Use =
  | "log"
  | "stream"
  | "spend"
  | "replyWith"
  | "replaceMetadata"
  | "reserve"
  | "tokensLeft"
  | "describe"
  | "pace"
  | "ask"
  | "send"
  | "request"
  | "runFlow"
  | "callAgent"
  | "callRemoteTool";

type Packed = { sql: string; parameters: unknown[] };

export const packed = ({ sql, parameters }: Statement): Packed => ({
  sql,
  parameters: parameters.map((value) =>
    value instanceof Uint8Array ? { bytes: Buffer.from(value).toString("base64") } : value,
  ),
});

export const unpacked = ({ sql, parameters }: Packed): Statement => ({
  sql,
  parameters: parameters.map((value) =>
    typeof value === "object" && value && "bytes" in value ? Buffer.from(String(value.bytes), "base64") : value,
  ),
});

export interface Ending {
  span: string;
  outcome: Outcome;
  statements?: Packed[];
}

type Of<Content> = Content & { ticket: string };
type Timed = { value: unknown; timeLeftMs: number | null };

/** What a worker and the process that advances the run say to each other about a call. */
export const linesOf = (board: Switchboard) => ({
  // From the worker.
  claim: board.line<Of<{ wasStalled: boolean }>, Order | null>("claim"),
  use: board.line<Of<{ span: string; method: Use; args: unknown[] }>, Timed>("use"),
  /** As `use`, where no answer is waited for. */
  note: board.line<Of<{ span: string; method: Use; args: unknown[] }>>("note"),
  hold: board.line<Of<{ span: string; isHeld: boolean }>>("hold"),
  /** Answered when the child has ended. If it is to run, `enter` comes first, with the same number. */
  child: board.line<Of<{ span: string; number: number; call: ChildCall }>, Timed>("child"),
  /** A child's work has ended, or that of the call itself. */
  leave: board.line<Of<Ending>>("leave"),
  // To the worker.
  enter: board.line<Of<{ number: number; facts: SpanFacts }>>("enter"),
  abort: board.line<Of<{ reason: Outcome }>>("abort"),
});

export type Lines = ReturnType<typeof linesOf>;
