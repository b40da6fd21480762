import type { PlanStep } from "../compiler/plan.ts";
import { type PastOutcome, type PastStep, type SupplyKind, startKey } from "../language/debug.ts";
import { jsonEqual } from "../language/json.ts";
import type { Arrival } from "./arrival.ts";
import type { Activation, Frame, RunState } from "./state.ts";

export type Supplied = PastOutcome & { supplied: SupplyKind };

/** An output that was pinned or typed in stays marked as such. */
const reusing = (past: PastOutcome): Supplied => ({ ...past, supplied: past.supplied ?? "reused" });

const isInRace = ({ race, parent }: Frame): boolean => race !== undefined || (parent !== undefined && isInRace(parent));

/** An earlier start counts only if all that leads here has been reused too. */
export function pastOf(
  run: RunState,
  frame: Frame,
  step: PlanStep,
  { parcels, isEdited }: Arrival,
): PastStep | undefined {
  const past = run.supplies?.past?.[startKey(step.id, frame.passes)];
  const senders = parcels.map(({ sender }) => sender.id);
  const isSame =
    past && !isEdited && jsonEqual(past.from, senders) && parcels.every(({ span }) => run.reused?.has(span));
  // Only a race can go on without an answer.
  return isSame && (!past.silent || isInRace(frame)) ? past : undefined;
}

/** The payload that a fork puts in place of this message. */
export function editOf(run: RunState, frame: Frame, step: PlanStep, part: "request" | "reply", item?: number) {
  const edit = run.supplies?.edit;
  return edit?.part === part && edit.item === item && edit.key === startKey(step.id, frame.passes) ? edit : undefined;
}

/** What stands in for a step's agent, if anything does. */
export function supplyStep(run: RunState, activation: Activation, arrival: Arrival): Supplied | undefined {
  const { frame, step, span } = activation;
  const edit = editOf(run, frame, step, "reply");
  if (edit) return { output: edit.payload, supplied: "edited" };
  const past = pastOf(run, frame, step, arrival);
  if (past && !past.items) {
    run.reused ??= new Set();
    run.reused.add(span);
    return reusing(past);
  }
  activation.pastItems = past?.items;
  const { pins = {} } = run.supplies ?? {};
  return Object.hasOwn(pins, step.id) ? { output: pins[step.id], supplied: "pinned" } : undefined;
}

export function supplyItem(run: RunState, { frame, step, pastItems }: Activation, index: number): Supplied | undefined {
  const edit = editOf(run, frame, step, "reply", index);
  if (edit) return { output: edit.payload, supplied: "edited" };
  const past = pastItems?.[index];
  return past && reusing(past);
}
