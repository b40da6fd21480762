import type { Answer, Question } from "@signalbox/shared/language/approval";
import type { Failure } from "@signalbox/shared/language/errors";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import type { ReplyDetails } from "@signalbox/shared/language/message";
import type { Usage } from "@signalbox/shared/language/usage";
import type { Variables } from "@signalbox/shared/language/variables";
import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import type { Knowledge } from "../knowledge/knowledge.ts";
import type { Models } from "../models/models.ts";
import type { GuardedClient } from "../network/guarded-client.ts";
import type { Project } from "../project/project.ts";
import type { Statement } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import type { Telemetry } from "../telemetry/telemetry.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import type { Sandbox } from "./code/sandbox.ts";

export interface Services {
  project: Project;
  store: Store;
  sandbox: Sandbox;
  client: GuardedClient;
  models: Models;
  toolbox: Toolbox;
  knowledge: Knowledge;
  telemetry: Telemetry;
  /** The log of runs and deliveries. */
  logger: Logger;
}

/** Limits that all calls with this key share, with those of the limiter that they name. */
export interface Pacing {
  key: string;
  concurrency?: number;
  rate?: string;
  limiter?: string;
}

export interface ChildCall {
  kind: "model" | "tool" | "work";
  name: string;
  /**
   * Unique among its siblings, and the same when the delivery is made again. A child that has succeeded under this key,
   * in an earlier attempt or an earlier process, is not run again: its result is given back. Without a key, neither its
   * request nor its result is recorded.
   */
  key?: string;
  request?: Json;
}

/** An agent or a flow of the run's own revisions, as a model is told of it. */
export interface Callable {
  description?: string;
  /** A flow's JSON Schema. */
  input?: JsonObject;
}

/** Work inside a delivery that has a span: an attempt, or a call beneath one. */
export interface Work {
  readonly span: string;
  /** The same each time this work is done again, so it can be an idempotency key. */
  readonly messageId: string;
  readonly traceId: string;
  /** The W3C header that makes an outgoing call a child of this span. */
  readonly traceparent: string;
  /** Aborts on a timeout or a cancellation. */
  readonly signal: AbortSignal;
  readonly clock: Clock;
  readonly services: Services;
  /** For a kind that waits, this is the first start, whatever restarts came between. */
  readonly startedAt: number;
  log(text: string): void;
  /** Writes these in the commit that holds this work's result, and only if it succeeds. */
  commitWithReply(statements: Statement[]): void;
  /** Does something beneath this work, as a span of its own. A keyed child's result must be JSON. */
  child<Result>(call: ChildCall, work: (child: Work) => Result | Promise<Result>): Promise<Result>;
  /** Waits for a turn under these limits, and keeps its slots until this work ends. The step's timeout stands still meanwhile. */
  pace(pacing: Pacing): Promise<void>;
  /** Waits for a person, across restarts. A work asks at most once. */
  ask(question: Question): Promise<Answer>;
  /** Sets this much of the run's budgets aside until this work ends. Throws `budget_exceeded` if it is not there. */
  reserve(estimate: Usage): void | Promise<void>;
  /** The tokens that the run's budgets have left, not counting what is set aside. Undefined if they have no limit. */
  tokensLeft(): number | undefined | Promise<number | undefined>;
  /** Records what a child has used, whether or not it then succeeds. */
  spend(usage: Usage): void;
  /** Shows text to live viewers as it comes. It is not journalled. */
  stream(text: string): void;
  /** Waits for something that limits hold back. The step's timeout stands still meanwhile. */
  heldBack<Result>(until: Promise<Result>): Promise<Result>;
  /** Until its timeout, or the earliest of those that wait for it. Infinite if there is none. */
  timeLeftMs(): number;
  /** Sends a message on a topic, once for each `key`, and resolves when it is stored. */
  send(topic: string, payload: Json, key: string): Promise<void>;
  /** As `send`, and gives the reply's payload. */
  request(topic: string, payload: Json, key: string): Promise<Json>;
  /** Says more of the attempt's reply than its payload. Throws `invalid_output` if that is not well formed. */
  replyWith(details: ReplyDetails): void;
  /** From here on, this is the whole metadata of what it sends and calls, and of the reply. Throws `invalid_output`. */
  replaceMetadata(metadata: JsonObject): void;
  /** Runs a flow inside this trace. A work runs at most one. */
  runFlow(name: string, input: Json): Promise<Json>;
  /** Calls a named agent within this work, under the agent's own limits. A work calls at most one. */
  callAgent(name: string, payload: Json): Promise<Json>;
  /** Throws `no_agent` if there is none. */
  describe(type: "agent" | "flow", name: string): Callable | Promise<Callable>;
  /** Calls the tool of a remote process within this work. */
  callRemoteTool(name: string, args: JsonObject): Promise<Json>;
}

/** What a kind's handler is given. */
export interface Call<Settings = JsonObject> {
  work: Work;
  settings: Settings;
  /** The settings before their templates were rendered. */
  written: JsonObject;
  /** The names of the secrets that the settings hold. */
  secrets: readonly string[];
  /** `message` is the request. */
  variables: Variables;
  /** Why the earlier attempts failed, oldest first. */
  failures: readonly Failure[];
}

export interface Handler<Settings = JsonObject> {
  /** It has no effect outside, so it need not wait for the commit of what came before. */
  isPure?: boolean;
  /** It only keeps the run's books, so a cluster does not send it to a worker. */
  staysWithRun?: boolean;
  /** What it reads of `input`, `steps` and `history`. A worker gets only that, and what the settings name. */
  reads?(settings: Settings, variables: Variables): object;
  /** Gives the reply's payload. A `StepFailure` fails the attempt with its code, and anything else thrown is `agent_error`. */
  handle(call: Call<Settings>): unknown;
}
