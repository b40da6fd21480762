import type { Json, JsonObject } from "@signalbox/shared/language/json";
import type { Variables } from "@signalbox/shared/language/variables";
import type { Clock } from "../clock.ts";
import type { GuardedClient } from "../network/guarded-client.ts";
import type { Project } from "../project/project.ts";
import type { Statement } from "../store/database.ts";
import type { TraceLog } from "../store/journal.ts";
import type { Store } from "../store/store.ts";
import type { Sandbox } from "./code/sandbox.ts";

export interface Services {
  project: Project;
  store: Store;
  sandbox: Sandbox;
  client: GuardedClient;
}

/** One attempt at a delivery, as the agent's handler sees it. */
export interface Call<Settings = JsonObject> {
  settings: Settings;
  /** The settings before their templates were rendered. */
  written: JsonObject;
  /** The names of the secrets that the settings hold. */
  secrets: readonly string[];
  /** `message` is the request. */
  variables: Variables;
  /** Aborts on a timeout or a cancellation. */
  signal: AbortSignal;
  clock: Clock;
  /** For a kind that waits, this is the first start, whatever restarts came between. */
  startedAt: number;
  trace: TraceLog;
  services: Services;
  /** Adds a line to the request's span, or to a span beneath it. */
  log(text: string, span?: string): void;
  /** Writes these in the commit that holds the reply, and only if the attempt succeeds. */
  commitWithReply(statements: Statement[]): void;
  /** Runs a flow inside this trace, with the request's payload as its input. */
  runFlow(name: string): Promise<Json>;
}

export interface Handler<Settings = JsonObject> {
  /** It has no effect outside, so it need not wait for the commit of what came before. */
  isPure?: boolean;
  /** Gives the reply's payload. A `StepFailure` fails the attempt with its code, and anything else thrown is `agent_error`. */
  handle(call: Call<Settings>): unknown;
}
