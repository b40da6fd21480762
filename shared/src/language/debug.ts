import type { Condition } from "./condition-schema.ts";
import type { Drill } from "./drills.ts";
import type { Failure } from "./errors.ts";
import type { Json, JsonObject } from "./json.ts";

/** Holds a step before it starts. `when` sees what the step's own `condition` would. */
export interface Breakpoint {
  step: string;
  when?: Condition;
}

/** What the debugger can tell a run. */
export type Control =
  | { command: "pause" | "continue" }
  /** Starts one held step: this one, or the one that has stood longest. */
  | { command: "step"; span?: string }
  | { command: "edit"; span: string; payload: Json }
  | { command: "breakpoints"; breakpoints: Breakpoint[] };

/** What a run that was started from the designer says of itself. No other run can be paused. */
export interface Debugging {
  breakpoints: Breakpoint[];
  /** The hash of its stored `Supplies`. */
  supplies?: string;
  pinned?: string[];
  fork_of?: { run: string; span: string };
  /** The only step that it runs. */
  alone?: string;
  /** With these, even if there are none, it shares no cache, limit, breaker or figure with another run. */
  drills?: Drill[];
  /** The degrade level that it meets, in place of the server's. */
  degrade?: number;
}

/** Why an output did not come from the step's agent. */
export type SupplyKind = "pinned" | "reused" | "edited";

/** What a call came to in an earlier run. `silent`: it never answered, and its join went on without it. */
export type PastOutcome = { output?: Json; error?: Failure; degraded?: true; silent?: true; supplied?: SupplyKind };

/** One start of a step in an earlier run. With `items`, the step runs again but those items do not. */
export type PastStep = PastOutcome & { from: string[]; items?: Record<number, PastOutcome> };

/** What a run is given in place of calling agents. */
export interface Supplies {
  /** Outputs by step. */
  pins?: JsonObject;
  /** By `startKey`. */
  past?: Record<string, PastStep>;
  edit?: { key: string; item?: number; part: "request" | "reply"; payload: Json };
  alone?: { step: string; pass: number[]; missing?: string[]; payload: Json; history: Record<string, Json[]> };
}

/** Names one start of a step, the same in every run of the flow. */
export const startKey = (step: string, pass: readonly number[] = []) => `${step} ${pass.join(".")}`;
