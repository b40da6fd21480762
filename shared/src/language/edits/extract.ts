import { isObject, type Json, type JsonObject } from "../json.ts";
import { END } from "../schema.ts";
import { t } from "../words.ts";
import { valueAt, withoutKeys } from "./data.ts";
import { listOf, redirected, successorsOf } from "./edges.ts";
import { EditError } from "./edit-error.ts";
import { type Bounds, boundsOf } from "./extract-bounds.ts";
import { checkName, editFlow, idOf, readFlow, startOf, stepsById, stepsOf } from "./flow-data.ts";
import { agentsCalledBy, fragmentKeys, pointOf } from "./fragment.ts";
import { stepReads } from "./reads.ts";
import { withStepRenamed } from "./rename-step.ts";
import { scriptsMentioning } from "./scripts.ts";
import { withCommentsOf } from "./step-comments.ts";
import { freeName, type Point, withoutSteps, withPositions } from "./step-edits.ts";

/** From a step's place to that of the step before it. */
const PITCH = 248;

export interface Extraction {
  /** The flow, with one step in place of the selection. */
  text: string;
  id: string;
  subFlow: string;
}

/** How the caller hands over what the selection reads from outside. */
interface Handover {
  payload?: JsonObject;
  /** They go before the selection and bear the names of the steps that it reads, so no template or script has to change. */
  standIns: JsonObject[];
}

const access = (variable: string, key: string) =>
  /^\p{L}[\p{L}\p{N}_]*$/u.test(key) ? `${variable}.${key}` : `${variable}["${key}"]`;

function handoverOf(flow: JsonObject, { inner, entry }: Bounds): Handover {
  const isFed = [...stepsById(flow)].some(([id, step]) => !inner.has(id) && successorsOf(step).includes(entry));
  // The start's payload is the input already.
  if (entry === startOf(flow) && !isFed) return { standIns: [] };
  const required = listOf(valueAt(flow, ["input", "required"]));
  const inputs = new Map<string, string>();
  const guardedSteps = new Map<string, boolean>();
  for (const [reader, step] of inner)
    for (const { segments, guarded } of stepReads(step, flow)) {
      const [variable, key] = [String(segments[0]), segments[1]?.toString()];
      if (!["input", "steps", "history"].includes(variable) || (variable !== "input" && inner.has(key ?? ""))) continue;
      if (key === undefined || variable === "history")
        throw new EditError(
          t`"${reader}" reads ${segments.slice(0, 2).join(".")} as a whole, which cannot be handed to a sub-flow. Leave it out.`,
        );
      if (variable === "steps") guardedSteps.set(key, guarded || guardedSteps.get(key) === true);
      else if (guarded || !inputs.has(key)) inputs.set(key, template("input", key, guarded && !required.includes(key)));
    }
  if (inputs.size + guardedSteps.size === 0) return { standIns: [] };

  const payload = new Map<string, Json>(inputs);
  const handed = (id: string, wanted: string, value: string): JsonObject => {
    const key = freeName(new Set(payload.keys()), wanted);
    payload.set(key, value);
    return { id, payload: template("input", key) };
  };
  const standIns = [
    ...[...guardedSteps].map(([id, guarded]) => handed(id, id, template("steps", id, guarded))),
    handed(freeName(new Set(stepsById(flow).keys()), "begin"), "payload", "{{ payload }}"),
  ];
  return {
    payload: Object.fromEntries(payload),
    standIns: standIns.map((step, index) => ({ ...step, next: standIns[index + 1]?.id ?? entry })),
  };
}

const template = (variable: string, key: string, mayBeMissing = false) =>
  `{{ ${access(variable, key)}${mayBeMissing ? " | default: nil" : ""} }}`;

function subFlowOf(
  flow: JsonObject,
  name: string,
  { inner, entry, after }: Bounds,
  standIns: JsonObject[],
): JsonObject {
  const ending = (step: JsonObject) =>
    step.next === after ? withoutKeys(step, ["next"]) : redirected(step, (to) => (to === after ? END : to));
  const moved = [...inner.values()].sort((left, right) => Number(right.id === entry) - Number(left.id === entry));
  const steps = [...standIns, ...moved.map(ending)];
  const places = new Map<string, Point>();
  for (const id of inner.keys()) {
    const point = pointOf(valueAt(flow, ["layout", id]));
    if (point) places.set(id, point);
  }
  if (places.size > 0) {
    const [left, top] = [Math.min(...[...places.values()].map(([x]) => x)), places.get(entry)?.[1] ?? 0];
    for (const [index, { id }] of standIns.entries())
      places.set(String(id), [left - (standIns.length - index) * PITCH, top]);
  }
  const limits = Object.entries(isObject(flow.limits) ? flow.limits : {}).filter(([key]) =>
    ["max_rounds", "max_hops"].includes(key),
  );
  return {
    workflow: name,
    ...(limits.length > 0 && { limits: Object.fromEntries(limits) }),
    ...fragmentKeys({ steps, agents: agentsCalledBy(steps, flow), places, notes: [] }),
  };
}

/** Throws the reason if these steps cannot become a sub-flow. */
export function checkExtraction(text: string, ids: readonly string[]): void {
  const flow = readFlow(text);
  handoverOf(flow, boundsOf(flow, ids));
}

/** Moves steps into a new flow, and calls it in their place. */
export function extractSteps(text: string, ids: readonly string[], name: string): Extraction {
  checkName("A flow's name", name);
  const flow = readFlow(text);
  const bounds = boundsOf(flow, ids);
  const { inner, entry, after, last } = bounds;
  const { payload, standIns } = handoverOf(flow, bounds);
  // A script cannot follow a change of name, so the call then keeps that of the step whose output it gives.
  const isInScript = last !== undefined && scriptsMentioning(flow, last).some((owner) => !inner.has(owner));
  const id = isInScript ? last : freeName(new Set(stepsById(flow).keys()), name);
  const call = { id, target: "flow", ...(payload && { payload }), with: { name }, ...(after && { next: after }) };

  // Whatever read the last step now reads the call, which has the same output.
  const renamed = last === undefined || last === id ? flow : withStepRenamed(flow, last, id);
  const entryNow = entry === last ? id : entry;
  const steps = stepsOf(renamed).flatMap((step): Json[] => {
    if (idOf(step) === entryNow) return [call];
    if (idOf(step) === id) return [];
    return [isObject(step) ? redirected(step, (to) => (to === entry ? id : to)) : step];
  });
  const isStart = startOf(flow) === entry && (typeof flow.start === "string" || idOf(steps[0]) !== id);
  const caller = withoutSteps(
    { ...renamed, steps, ...(isStart && { start: id }) },
    [...inner.keys()].filter((each) => each !== id),
  );
  const place = pointOf(valueAt(flow, ["layout", entry]));
  const subFlow = editFlow("", () => subFlowOf(flow, name, bounds, standIns));
  return {
    id,
    text: editFlow(text, () => withPositions(caller, place ? { [id]: place } : {})),
    subFlow: withCommentsOf(text, subFlow, new Map([...inner.keys()].map((each) => [each, each]))),
  };
}
