import { CALL_VARIABLES, findingsFor } from "@signalbox/shared/flow-tests/selectors";
import { compileCondition } from "@signalbox/shared/language/conditions";
import type { Place, Selector } from "@signalbox/shared/language/drills";
import { jsonEqual } from "@signalbox/shared/language/json";
import type { Variables } from "@signalbox/shared/language/variables";
import type { CallPlace } from "../sender.ts";

/** A call as a mock or a drill sees it. */
export interface SeenCall {
  place: CallPlace;
  /** The agent's name, and its kind's. */
  names: string[];
  /** A model calls it as a tool, so it is not the step's own call. */
  isBeneath: boolean;
  variables: Variables;
}

const allows = (wanted: number | number[] | undefined, actual: number | undefined) =>
  wanted === undefined || [wanted].flat().some((each) => each === actual);

function isAt(wanted: Place, place: CallPlace): boolean {
  const { step, flow, passes } = wanted;
  const outer = typeof wanted.in === "string" ? { step: wanted.in } : wanted.in;
  // A bare id is a step of the flow itself, and means its own agent rather than its fallback.
  const isBare = step !== undefined && flow === undefined && !outer;
  const fallback = wanted.fallback ?? (step === undefined ? place.isFallback : false);
  return (
    (step ?? place.step) === place.step &&
    (flow ?? place.flow) === place.flow &&
    !(isBare && place.caller) &&
    fallback === place.isFallback &&
    allows(wanted.pass, place.passes.at(-1) ?? 1) &&
    (!passes || jsonEqual(passes, place.passes)) &&
    allows(wanted.item, place.item) &&
    allows(wanted.attempt, place.attempt) &&
    (!outer || (place.caller !== undefined && isAt(outer, place.caller)))
  );
}

/** Throws `condition_error`. */
export function selects(selector: Selector, { place, names, isBeneath, variables }: SeenCall): boolean {
  const { agent, when } = selector;
  if (agent === undefined ? isBeneath : !names.includes(agent)) return false;
  return isAt(selector, place) && (!when || compileCondition(when, [], findingsFor(CALL_VARIABLES, []))(variables));
}
