import type { PlanStep } from "../compiler/plan.ts";
import { compileCondition } from "../language/conditions.ts";
import type { Breakpoint, Debugging, Supplies } from "../language/debug.ts";
import type { Failure } from "../language/errors.ts";
import type { DebugCommanded, StepHeld } from "../language/events.ts";
import { type Arrival, variablesAt } from "./arrival.ts";
import { failRun } from "./ending.ts";
import { attempt } from "./outcome.ts";
import { type Debugger, type Frame, later, nextSpan, type RunState, record } from "./state.ts";
import { startStep } from "./steps.ts";
import { pastOf } from "./supplies.ts";

// Whoever takes a breakpoint from a person checks its condition.
const IGNORED = { problem() {}, reference() {} };

const compileBreakpoints = (breakpoints: Breakpoint[]) =>
  new Map(breakpoints.map(({ step, when }) => [step, when && compileCondition(when, [], IGNORED)]));

export function attachDebugger(run: RunState, { breakpoints }: Debugging): void {
  run.lineage.debug = {
    run: run.id,
    flow: run.plan.name,
    breakpoints: compileBreakpoints(breakpoints),
    isStopping: false,
    isPaused: false,
  };
}

/** Starts one step as if an earlier run had led to it. Its end is the run's. */
export function startAlone(
  run: RunState,
  { step: id, pass, missing, payload, history }: NonNullable<Supplies["alone"]>,
): void {
  const step = run.plan.steps.find((candidate) => candidate.id === id);
  if (!step) return failRun(run, { code: "invalid_input", message: `No path leads to the step "${id}".`, step: null });
  for (const [earlier, outputs] of Object.entries(history)) {
    run.history[earlier] = [...outputs];
    run.outputs[earlier] = outputs.at(-1) ?? null;
  }
  run.root.passes = pass;
  later(run, run.root, () => startStep(run, run.root, step, { parcels: [], payload, isBuilt: true, missing }));
}

function reasonToHold(
  run: RunState,
  debug: Debugger,
  frame: Frame,
  step: PlanStep,
  arrival: Arrival,
): { reason: StepHeld["reason"]; error?: Failure } | undefined {
  const past = pastOf(run, frame, step, arrival);
  if (past && !past.items) return undefined;
  if (run.plan.name === debug.flow && debug.breakpoints.has(step.id)) {
    const when = debug.breakpoints.get(step.id);
    const { value, error } = attempt(() => when?.(variablesAt(run, frame, step, "", arrival)) ?? true);
    if (value || error) return { reason: "breakpoint", error };
  }
  return debug.isStopping ? { reason: "pause" } : undefined;
}

export function startOrHold(run: RunState, frame: Frame, step: PlanStep, arrival: Arrival): void {
  const { debug } = run.lineage;
  const why = debug && reasonToHold(run, debug, frame, step, arrival);
  if (!why) return void startStep(run, frame, step, arrival);
  debug.isStopping = true;
  debug.stepping = undefined;
  const span = nextSpan(run);
  run.holds ??= new Map();
  run.holds.set(span, { frame, step, arrival });
  const from = arrival.parcels.map((parcel) => parcel.span);
  const pass = frame.passes.length > 0 ? frame.passes : undefined;
  record(run, {
    type: "step_held",
    at: run.now,
    run: run.id,
    span,
    step: step.id,
    from,
    pass,
    payload: arrival.payload,
    ...why,
  });
}

function endHold(run: RunState, span: string) {
  const hold = run.holds?.get(span);
  if (run.holds?.delete(span)) record(run, { type: "hold_ended", at: run.now, run: run.id, span });
  return hold;
}

function release(run: RunState, span: string) {
  const hold = endHold(run, span);
  return hold && startStep(run, hold.frame, hold.step, hold.arrival, span);
}

export function dropHoldsOfClosedFrames(run: RunState): void {
  for (const [span, { frame }] of run.holds ?? []) if (frame.closed) endHold(run, span);
}

export function takeCommand(
  run: RunState,
  { command, held: span = "", payload = null, breakpoints = [] }: DebugCommanded,
): void {
  const { debug } = run.lineage;
  if (!debug) return;
  switch (command) {
    case "breakpoints":
      debug.breakpoints = compileBreakpoints(breakpoints);
      break;
    case "edit": {
      const hold = run.holds?.get(span);
      if (hold) hold.arrival = { ...hold.arrival, payload, isBuilt: true, isEdited: true };
      break;
    }
    case "step":
      debug.isStopping = true;
      debug.stepping = release(run, span) ?? "any";
      break;
    default:
      if (command !== "release") Object.assign(debug, { isStopping: command === "pause", stepping: undefined });
      if (command !== "pause") for (const held of [...(run.holds?.keys() ?? [])]) release(run, held);
  }
}

export function notePause(run: RunState, debug: Debugger): void {
  const { stepping } = debug;
  if (typeof stepping === "object" && !stepping.frame.active.has(stepping)) debug.stepping = undefined;
  const paused = debug.isStopping && !debug.stepping;
  if (paused === debug.isPaused || (run.finished && run.id === debug.run)) return;
  debug.isPaused = paused;
  record(run, { type: "pause_changed", at: run.now, run: debug.run, paused });
}
