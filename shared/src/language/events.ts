import type { Answer, Question } from "./approval.ts";
import type { Breakpoint, Debugging, SupplyKind } from "./debug.ts";
import type { Failure, RunError } from "./errors.ts";
import type { Json, JsonObject } from "./json.ts";
import type { Message, ReplyDetails, Routed } from "./message.ts";
import type { Triggered } from "./triggers.ts";
import type { Usage } from "./usage.ts";

/** Stands for a payload that is too large to travel inline. */
export interface PayloadRef {
  hash: string;
  size: number;
  preview: string;
}

/** An event has at most one payload. Once stored, a large one is replaced by `ref`. */
export interface Carried {
  payload?: Json;
  ref?: PayloadRef;
}

/** One of a step's outgoing edges: `next`, `on_error`, or an index into `parallel` or `branch`. */
export type Port = "next" | "error" | number;

export interface TakenEdge {
  port: Port;
  to: string;
}

/** The payload is the run's input. */
export interface RunStarted extends Carried {
  type: "run_started";
  at: number;
  run: string;
  span: string;
  flow: string;
  /** The hash of the flow's text. */
  revision: string;
  /** The hash of the sub-flows and agents that the run is pinned to. */
  pins: string;
  /** The published version that it runs. A run of the file has none. */
  version?: number;
  vars: JsonObject;
  priority: number;
  hops: number;
  /** The call that this run answers, if it is a sub-flow. `span` is the delivery's own, or a tool call's beneath it. */
  parent?: { run: string; step: string; delivery: string; span: string; attempt: number };
  /** The trace that it is part of, and its parent there: a caller's `traceparent`, or a routed message's sender. */
  upstream?: { trace_id: string; span_id?: string };
  /** It is a courier: its one step delivers this message, whose payload is its input. */
  routed?: Routed;
  /** What a sub-flow's messages take over from the one that called it. */
  carried?: Pick<Message, "topic" | "metadata">;
  /** The degrade level when it began, if that was above 0. */
  degrade?: number;
  debug?: Debugging;
  trigger?: Triggered;
  /** The name of the key that started it, or the run that called it. */
  caller?: string;
}

/** The payload is the run's output. */
export interface RunFinished extends Carried {
  type: "run_finished";
  at: number;
  run: string;
  status: "succeeded" | "failed" | "cancelled";
  error?: RunError;
}

export interface RunCancelled {
  type: "cancel_requested";
  at: number;
  run: string;
}

/**
 * What a person does to a run from the designer. `edit` gives a held step this payload. `release` starts a run's held steps
 * when `continue` has gone to another run of the trace.
 */
export interface DebugCommanded extends Carried {
  type: "debug_commanded";
  at: number;
  /** The time by the wall clock, which a run's own clock falls behind while it is paused. */
  wall: number;
  run: string;
  command: "pause" | "continue" | "release" | "step" | "edit" | "breakpoints";
  /** The held step's span. */
  held?: string;
  breakpoints?: Breakpoint[];
}

/** A step stands before its start, which will have this span. The payload is the incoming one. */
export interface StepHeld extends Carried {
  type: "step_held";
  at: number;
  run: string;
  span: string;
  step: string;
  from: string[];
  pass?: number[];
  reason: "breakpoint" | "pause";
  /** Why the breakpoint's condition could not be tested. */
  error?: Failure;
}

/** A held step starts, or never will. */
export interface HoldEnded {
  type: "hold_ended";
  at: number;
  run: string;
  span: string;
}

/** The trace's clock stops or goes on. `run` is its first run. */
export interface PauseChanged {
  type: "pause_changed";
  at: number;
  run: string;
  paused: boolean;
}

export interface TimerFired {
  type: "timer_fired";
  at: number;
  run: string;
  timer: string;
}

/** The payload is what the agent gets. It is left out when that is the only sender's output, unchanged. */
export interface StepStarted extends Carried {
  type: "step_started";
  at: number;
  run: string;
  span: string;
  step: string;
  /** The spans whose output started this step. */
  from: string[];
  /** The pass of each loop around the step, outermost first. */
  pass?: number[];
  target?: string;
  action?: string;
  /** How many items a `for_each` has. */
  items?: number;
  missing?: string[];
  /** A partial join went on with fewer arms than it waits for. */
  partial?: true;
  /** The request's, if an agent before it has added to the run's own. */
  metadata?: JsonObject;
  /** The degrade level has bypassed it, or put its `degraded` settings in place. */
  lowered?: true;
  /** A person changed the payload. */
  edited?: true;
}

/** The payload is the step's output. It is left out when that is the span's reply or, with no reply, its request. */
export interface StepFinished extends Carried {
  type: "step_finished";
  at: number;
  run: string;
  span: string;
  step: string;
  status: "succeeded" | "bypassed" | "failed" | "cancelled";
  /** A step that fails sends the payload of this event along its error edge. */
  taken?: TakenEdge[];
  error?: RunError;
  /** A fallback stood in for the agent. */
  degraded?: true;
  supplied?: SupplyKind;
}

export interface StepsSkipped {
  type: "steps_skipped";
  at: number;
  run: string;
  steps: string[];
}

/** A call beneath a step: one item of a `for_each`, or a fallback. The payload is what its agent gets. */
export interface CallStarted extends Carried {
  type: "call_started";
  at: number;
  span: string;
  parent: string;
  item?: number;
  fallback?: true;
  target?: string;
  edited?: true;
}

/** The payload is left out as in `StepFinished`. */
export interface CallFinished extends Carried {
  type: "call_finished";
  at: number;
  span: string;
  status: "succeeded" | "failed" | "cancelled";
  error?: Failure;
  degraded?: true;
  supplied?: SupplyKind;
}

export interface AttemptStarted {
  type: "attempt_started";
  at: number;
  span: string;
  attempt: number;
  agent: string;
  /** The attempt was in flight when its process stopped, and is made again. */
  repeated?: true;
}

/** A failed attempt that will be followed by another. */
export interface AttemptFailed {
  type: "attempt_failed";
  at: number;
  span: string;
  attempt: number;
  error: Failure;
  retry_at: number;
}

/** The end of a delivery: the agent's payload, or the last attempt's error. */
export interface Replied extends Carried {
  type: "replied";
  at: number;
  span: string;
  attempt: number;
  error?: Failure;
  details?: ReplyDetails;
  /** The payload is an earlier call's, or that of an identical call in flight. */
  cached?: "fresh" | "shared" | "stale" | "similar";
  /** Of the request whose reply a similar one was given. */
  similarity?: number;
  /** The failure that a stale reply stands in for. */
  cause?: Failure;
  /** A drill has made the agent answer a second time. The engine takes no notice. */
  again?: true;
}

export interface Logged {
  type: "logged";
  at: number;
  span: string;
  text: string;
}

/** A span that an agent opens for part of its own work. The payload is a model's or a tool's request. */
export interface WorkStarted extends Carried {
  type: "work_started";
  at: number;
  span: string;
  parent: string;
  name: string;
  kind?: "model" | "tool";
}

/** The payload is a model's or a tool's result. */
export interface WorkFinished extends Carried {
  type: "work_finished";
  at: number;
  span: string;
  error?: Failure;
  /** With these, the outcome is given back when the delivery comes to the same call again. */
  delivery?: string;
  key?: string;
}

/** A model or tool call that was held back by `concurrency` or `rate` has got its turn. */
export interface Admitted {
  type: "admitted";
  at: number;
  span: string;
}

export interface Spent {
  type: "spent";
  at: number;
  span: string;
  run: string;
  step: string;
  usage: Usage;
}

/** The payload is what the person is shown. */
export interface Asked extends Carried, Omit<Question, "payload"> {
  type: "asked";
  at: number;
  span: string;
  delivery: string;
  /** The approval's id. */
  id: string;
}

export interface Answered extends Carried, Omit<Answer, "payload"> {
  type: "answered";
  at: number;
  span: string;
  delivery: string;
  key: string;
}

/** A delivery has nothing left to do but wait for a person, or has again. */
export interface WaitChanged {
  type: "wait_changed";
  at: number;
  span: string;
  waits: boolean;
}

/** What happens to a run. Replaying these through the engine rebuilds its state. */
export type EngineInput = RunStarted | Replied | TimerFired | RunCancelled | DebugCommanded;

/** What the engine decides. */
export type EngineFact =
  | StepStarted
  | StepFinished
  | StepsSkipped
  | CallStarted
  | CallFinished
  | RunFinished
  | StepHeld
  | HoldEnded
  | PauseChanged;

/** What happens on the way to an agent and inside it. */
export type DeliveryEvent =
  | AttemptStarted
  | AttemptFailed
  | Logged
  | WorkStarted
  | WorkFinished
  | Admitted
  | Spent
  | Asked
  | Answered
  | WaitChanged;

export type JournalEvent = EngineInput | EngineFact | DeliveryEvent;

/** Consecutive events of one trace. Sequence numbers count from 1, and `seq` is that of the last event. */
export interface EventBatch {
  seq: number;
  events: JournalEvent[];
}
