import type { CachePolicy, Callee, Guard, Plan, PlanEdge, PlanStep, Region, RetryPolicy } from "../compiler/plan.ts";
import type { Predicate } from "../language/conditions.ts";
import type { PastStep, Supplies } from "../language/debug.ts";
import type { RunError } from "../language/errors.ts";
import type { EngineFact, RunStarted } from "../language/events.ts";
import type { Json, JsonObject } from "../language/json.ts";
import { type Chain, chainOf, spanAt } from "../language/message.ts";
import type { Variables } from "../language/variables.ts";
import type { Arrival } from "./arrival.ts";

export interface Deliver {
  type: "deliver";
  span: string;
  step: string;
  callee: Callee;
  /** What the settings are rendered with. `message` is the request. */
  variables: Variables;
  timeoutMs?: number;
  retry?: RetryPolicy;
  cache?: CachePolicy;
}

export type Command =
  | Deliver
  | { type: "abort"; span: string }
  | { type: "set_timer"; timer: string; at: number }
  | { type: "clear_timer"; timer: string };

/** The answer to one event: what to record, and what to do. */
export interface Decision {
  facts: EngineFact[];
  commands: Command[];
}

/** What a run shares with its sub-flows. Replaying their events in the journal's order rebuilds it. */
export interface Lineage {
  maxHops: number;
  maxSteps: number;
  steps: number;
  /** Span ids are this and a count, so a replay gives each call the id that it had. */
  spanPrefix: string;
  spans: number;
  debug?: Debugger;
}

/** How a person is stepping through a run and its sub-flows. */
export interface Debugger {
  /** The first run. Breakpoints are on its flow's steps. */
  run: string;
  flow: string;
  breakpoints: Map<string, Predicate | undefined>;
  /** Each step is held before it starts. */
  isStopping: boolean;
  /** The clock runs until this step has ended, or another is held. */
  stepping?: Activation | "any";
  isPaused: boolean;
}

export interface Hold {
  frame: Frame;
  step: PlanStep;
  arrival: Arrival;
}

/** An output on its way along an edge. */
export interface Parcel {
  sender: PlanStep;
  span: string;
  payload: Json;
  metadata: JsonObject;
}

/** An open region: the flow, one pass of a loop, or one arm. */
export interface Frame {
  region: Region;
  parent?: Frame;
  /** The pass of each loop around it, its own last. */
  passes: number[];
  /** Steps and regions directly inside it that have not settled. */
  unsettled: number;
  /** Steps that have heard from some of their edges. */
  gates: Map<PlanStep, { unresolved: number; parcels: Parcel[] }>;
  /** Taken edges that leave the region, kept until it closes. */
  held: Map<PlanEdge, Parcel>;
  /** What the next pass starts with, once a loop edge is taken. */
  round?: Parcel;
  children: Set<Frame>;
  active: Set<Activation>;
  /** The race that this arm is in. */
  race?: Race;
  closed: boolean;
}

/** A guarded join, from its fork until it decides. */
export interface Race {
  guard: Guard;
  /** The frame of the fork and the join. */
  frame: Frame;
  timer: string;
  arms: Frame[];
  /** The arms whose edge was taken, by the id of their first step. */
  asked: Map<Frame, string>;
  open: number;
  arrived: Map<Frame, Parcel[]>;
  causes: RunError[];
  decided: boolean;
}

/** One start of a step. */
export interface Activation {
  step: PlanStep;
  frame: Frame;
  span: string;
  /** `payload` is the incoming payload. */
  variables: Variables;
  calls: Set<Call>;
  /** `bytes` is the least that the replies so far take. */
  items?: { list: Json[]; replies: Json[]; bytes: number; started: number; open: number; degraded: boolean };
  /** What its reply adds to the metadata. */
  metadata?: JsonObject;
  pastItems?: PastStep["items"];
}

/** One request for a reply: a step's own, an item's, or a fallback's. */
export interface Call {
  activation: Activation;
  span: string;
  /** `payload` is what the agent gets. */
  variables: Variables;
  standsInFor?: Call;
}

export interface RunState {
  id: string;
  plan: Plan;
  chain: Chain;
  degrade: number;
  lineage: Lineage;
  root: Frame;
  input: Json;
  vars: JsonObject;
  outputs: JsonObject;
  history: Record<string, Json[]>;
  /** Steps that have started or been skipped. */
  seen: Set<PlanStep>;
  /** Calls that wait for a reply, by span. */
  deliveries: Map<string, Call>;
  timers: Map<string, () => void>;
  /** Steps that stand before their start, by the span that it will have. */
  holds?: Map<string, Hold>;
  supplies?: Supplies;
  /** The spans whose outcome was taken from an earlier run. */
  reused?: Set<string>;
  /** What has reached the end of a path. */
  ends: Parcel[];
  /** Work is queued rather than called, so that a long chain needs no deep stack. */
  work: (() => void)[];
  finished: boolean;
  /** The time of the event in hand, and the answer to it. */
  now: number;
  decision: Decision;
}

export function newFrame(region: Region, parent?: Frame, passes = parent?.passes ?? []): Frame {
  const frame: Frame = {
    region,
    parent,
    passes,
    unsettled: region.size,
    gates: new Map(),
    held: new Map(),
    children: new Set(),
    active: new Set(),
    closed: false,
  };
  parent?.children.add(frame);
  return frame;
}

/** `caller` is the lineage of the run that calls this one, if it is a sub-flow. */
export function newRun(plan: Plan, journalId: string, started: RunStarted, caller?: Lineage): RunState {
  const { maxSteps } = plan.limits;
  const maxHops = started.routed?.max_hops ?? plan.limits.maxHops;
  const history: RunState["history"] = Object.create(null);
  for (const id of plan.stepIds) history[id] = [];
  return {
    id: started.run,
    plan,
    chain: chainOf(journalId, started),
    degrade: started.degrade ?? 0,
    lineage: caller ?? { maxHops, maxSteps, steps: 0, spanPrefix: started.span.slice(0, 8), spans: 0 },
    root: newFrame(plan.root),
    input: started.payload ?? null,
    vars: started.vars,
    outputs: Object.create(null),
    history,
    seen: new Set(),
    deliveries: new Map(),
    timers: new Map(),
    ends: [],
    work: [],
    finished: false,
    now: started.at,
    decision: { facts: [], commands: [] },
  };
}

export function nextSpan({ lineage }: RunState): string {
  return spanAt(lineage.spanPrefix, ++lineage.spans);
}

export function record(run: RunState, fact: EngineFact): void {
  run.decision.facts.push(fact);
}

/** Queues work, which is dropped if its frame has closed by then. */
export function later(run: RunState, frame: Frame, work: () => void): void {
  run.work.push(() => frame.closed || work());
}

export function setTimer(run: RunState, timer: string, at: number, onFire: () => void): void {
  run.timers.set(timer, onFire);
  run.decision.commands.push({ type: "set_timer", timer, at });
}

export function clearTimer(run: RunState, timer: string): void {
  if (run.timers.delete(timer)) run.decision.commands.push({ type: "clear_timer", timer });
}

export function recordSkipped(run: RunState, steps: string[]): void {
  const last = run.decision.facts.at(-1);
  if (last?.type === "steps_skipped") for (const id of steps) last.steps.push(id);
  else if (steps.length > 0) record(run, { type: "steps_skipped", at: run.now, run: run.id, steps: [...steps] });
}
