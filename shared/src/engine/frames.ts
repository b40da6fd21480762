import type { PlanEdge, PlanStep } from "../compiler/plan.ts";
import { type Arrival, arrivalAt } from "./arrival.ts";
import { startOrHold } from "./debugger.ts";
import { succeedRun } from "./ending.ts";
import { armEnded } from "./races.ts";
import { type Frame, later, newFrame, type Parcel, type RunState } from "./state.ts";
import { skipStep } from "./steps.ts";

/** Resolves an edge from inside `frame`: taken if it has a parcel, and otherwise skipped. */
export function resolveEdge(run: RunState, frame: Frame, edge: PlanEdge, parcel: Parcel | undefined): void {
  if (edge.dropped) return;
  if (edge.level !== frame.region) {
    if (parcel) frame.held.set(edge, parcel);
  } else if (edge.loop) frame.round ??= parcel;
  else if (edge.to !== run.plan.end) arrive(run, frame, edge.to, parcel);
  else if (parcel) run.ends.push(parcel);
}

/** Rule 2: a step goes ahead when its last edge is resolved. */
function arrive(run: RunState, frame: Frame, step: PlanStep, parcel: Parcel | undefined): void {
  const gate = frame.gates.get(step) ?? { unresolved: step.awaits, parcels: [] };
  if (parcel) gate.parcels.push(parcel);
  if (--gate.unresolved > 0) return void frame.gates.set(step, gate);
  frame.gates.delete(step);
  enter(run, frame, step, gate.parcels.length > 0 ? arrivalAt(step, gate.parcels) : undefined);
}

/** Starts a step, or skips it if nothing arrived. A loop's head first opens a pass. */
export function enter(run: RunState, outer: Frame, step: PlanStep, arrival: Arrival | undefined, pass = 1): void {
  const frame = step.heads ? newFrame(step.heads, outer, [...outer.passes, pass]) : outer;
  later(run, frame, () => (arrival ? startOrHold(run, frame, step, arrival) : skipStep(run, frame, step)));
}

/** Counts off one step or region of a frame. */
export function settle(run: RunState, frame: Frame): void {
  if (--frame.unsettled === 0) closeLater(run, frame);
}

export function closeLater(run: RunState, frame: Frame): void {
  later(run, frame, () => {
    const { parent, round, region, passes } = frame;
    if (!parent) return succeedRun(run);
    frame.closed = true;
    parent.children.delete(frame);
    const [head] = region.members;
    if (round && head) enter(run, parent, head, arrivalAt(head, [round]), (passes.at(-1) ?? 0) + 1);
    else release(run, frame);
  });
}

/** Resolves the edges that leave a closed frame, which then counts as settled. */
export function release(run: RunState, frame: Frame): void {
  const { parent, race, held } = frame;
  if (!parent) return;
  const arrivals: Parcel[] = [];
  for (const edge of frame.region.exits) {
    const parcel = held.get(edge);
    if (edge.to !== race?.guard.join) resolveEdge(run, parent, edge, parcel);
    else if (parcel) arrivals.push(parcel);
  }
  if (race) armEnded(run, race, frame, arrivals);
  settle(run, parent);
}
