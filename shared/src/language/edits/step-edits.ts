import { isObject, type Json, type JsonObject, type Path } from "../json.ts";
import { LIMITS } from "../limits.ts";
import type { Step } from "../schema.ts";
import { t } from "../words.ts";
import { toJson, withoutKeys, withValue } from "./data.ts";
import { successorsOf, unlinked } from "./edges.ts";
import { EditError } from "./edit-error.ts";
import { checkName, editFlow, editStep, findStep, hasStep, idOf, layoutOf, startOf, stepsOf } from "./flow-data.ts";
import { withStepRenamed } from "./rename-step.ts";

export type Point = readonly [x: number, y: number];

/** A flow that has no steps yet. */
export function newFlowText(name: string): string {
  return renameFlow("workflow:\nsteps: []\n", name);
}

export function renameFlow(text: string, name: string): string {
  checkName(t`A flow's name`, name);
  return editFlow(text, (flow) => ({ ...flow, workflow: name }));
}

/** `base` made into an id, with a number after it if that is taken: `draft`, `draft_2`, `draft_3`. */
export function freeName(taken: ReadonlySet<string | undefined>, base: string): string {
  const words = base.match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? ["step"];
  const fit = (id: string, suffix = "") =>
    id.slice(0, LIMITS.nameLength - suffix.length).replace(/\p{Cs}$/u, "") + suffix;
  let id = fit(words.join("_"));
  const stem = id.replace(/(?<=.)_\d+$/, "");
  for (let number = 2; taken.has(id); number++) id = fit(stem, `_${number}`);
  return id;
}

export function addStep(text: string, step: Step, at?: Point): string {
  return editFlow(text, (flow) => {
    checkFreeId(flow, step.id);
    const grown = { ...flow, steps: [...stepsOf(flow), toJson(step)] };
    return at ? withPositions(grown, { [step.id]: at }) : grown;
  });
}

/** Templates that read a removed step are left for the compiler to report. */
export function removeSteps(text: string, ids: readonly string[]): string {
  return editFlow(text, (flow) => withoutSteps(flow, ids));
}

export function withoutSteps(flow: JsonObject, ids: readonly string[]): JsonObject {
  const gone = new Set<string | undefined>(ids);
  const unlink = (step: Json) => (isObject(step) ? unlinked(step, (to) => gone.has(to)) : step);
  const left = stepsOf(flow).filter((step) => !gone.has(idOf(step)));
  if (left.length === stepsOf(flow).length) return flow;
  const result: JsonObject = { ...flow, steps: left.map(unlink) };

  const start = startOf(flow);
  if (start !== undefined && gone.has(start)) {
    const heir = firstSurvivor(flow, start, gone);
    if (heir !== undefined && heir !== idOf(left[0])) result.start = heir;
    else if (flow.start !== null) delete result.start;
  }
  if (typeof flow.stream === "string" && gone.has(flow.stream)) delete result.stream;
  if (isObject(flow.layout) && Object.keys(flow.layout).length > 0) {
    result.layout = withoutKeys(flow.layout, ids);
    if (Object.keys(result.layout).length === 0) delete result.layout;
  }
  return result;
}

/** The nearest step after `start` that stays. */
function firstSurvivor(flow: JsonObject, start: string, gone: Set<string | undefined>): string | undefined {
  const steps = new Map(stepsOf(flow).map((step) => [idOf(step), step]));
  const reached = new Set([start]);
  for (const id of reached) {
    const step = steps.get(id);
    if (!isObject(step)) continue;
    if (!gone.has(id)) return id;
    for (const next of successorsOf(step)) reached.add(next);
  }
  return undefined;
}

export function renameStep(text: string, from: string, to: string): string {
  if (from === to) return text;
  return editFlow(text, (flow) => {
    checkFreeId(flow, to);
    return withStepRenamed(flow, from, to);
  });
}

/** `undefined` deletes the value, and a `with` that this leaves empty. */
export function setStepValue(text: string, id: string, path: Path, value: Json | undefined): string {
  if (path.length === 1 && path[0] === "id") return renameStep(text, id, String(value ?? ""));
  return editStep(text, id, (step) => {
    const changed = withValue(step, path, value === undefined ? undefined : toJson(value));
    if (!isObject(changed)) throw new EditError(t`A step must be a map of keys.`);
    const emptied = value === undefined && changed.with !== step.with && isObject(changed.with);
    return emptied && Object.keys(changed.with ?? {}).length === 0 ? withoutKeys(changed, ["with"]) : changed;
  });
}

export function setStart(text: string, id: string): string {
  return editFlow(text, (flow) => {
    findStep(flow, id);
    return startOf(flow) === id ? flow : { ...flow, start: id };
  });
}

export function moveSteps(text: string, positions: Record<string, Point>): string {
  return editFlow(text, (flow) => withPositions(flow, positions));
}

export function withPositions(flow: JsonObject, positions: Record<string, Point>): JsonObject {
  const ids = new Set(stepsOf(flow).map(idOf));
  const entries = Object.entries(positions).map(([id, point]) => {
    if (!ids.has(id)) throw new EditError(t`There is no step "${id}".`);
    if (!point.every(Number.isFinite)) throw new EditError(t`The position of "${id}" must be two numbers.`);
    return [id, point.map(Math.round)];
  });
  if (entries.length === 0) return flow;
  return { ...flow, layout: { ...layoutOf(flow), ...Object.fromEntries(entries) } };
}

export function checkFreeId(flow: JsonObject, id: string): void {
  checkName(t`A step's id`, id);
  if (hasStep(flow, id)) throw new EditError(t`There is already a step "${id}". Choose another id.`);
}
