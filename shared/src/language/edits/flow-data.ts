import { name } from "../fields.ts";
import { isObject, type Json, type JsonObject } from "../json.ts";
import { t } from "../words.ts";
import { EditError } from "./edit-error.ts";
import { readData, rewrite } from "./rewrite.ts";

// A flow that is being drawn is seldom valid, so gestures work on unchecked data and pass over what they do not know.

function asFlow(value: Json): JsonObject {
  if (value !== null && !isObject(value)) throw new EditError(t`This file is not a flow: it must be a map of keys.`);
  return value ?? {};
}

export const readFlow = (text: string) => asFlow(readData(text));

export function editFlow(text: string, change: (flow: JsonObject) => JsonObject): string {
  return rewrite(text, (value) => change(asFlow(value)));
}

export function stepsOf(flow: JsonObject): Json[] {
  const steps = flow.steps ?? [];
  if (!Array.isArray(steps)) throw new EditError(t`steps must be a list. Mend it in the YAML view.`);
  return steps;
}

export const idOf = (step: Json | undefined) => (isObject(step) && typeof step.id === "string" ? step.id : undefined);

export const startOf = (flow: JsonObject) => (typeof flow.start === "string" ? flow.start : idOf(stepsOf(flow)[0]));

export function stepsById(flow: JsonObject): Map<string, JsonObject> {
  const steps = new Map<string, JsonObject>();
  for (const step of stepsOf(flow)) {
    const id = idOf(step);
    if (id !== undefined && !steps.has(id)) steps.set(id, step as JsonObject);
  }
  return steps;
}

export function layoutOf(flow: JsonObject): JsonObject {
  const layout = flow.layout ?? {};
  if (!isObject(layout)) throw new EditError(t`layout must be a map. Mend it in the YAML view.`);
  return layout;
}

export const hasStep = (flow: JsonObject, id: string) => stepsOf(flow).some((step) => idOf(step) === id);

export function findStep(flow: JsonObject, id: string): JsonObject {
  const step = stepsOf(flow).find((other) => idOf(other) === id);
  if (!isObject(step)) throw new EditError(t`There is no step "${id}".`);
  return step;
}

export function editStep(text: string, id: string, change: (step: JsonObject, flow: JsonObject) => Json): string {
  return editFlow(text, (flow) => withStep(flow, id, (step) => change(step, flow)));
}

export function withStep(flow: JsonObject, id: string, change: (step: JsonObject) => Json): JsonObject {
  const step = findStep(flow, id);
  return { ...flow, steps: stepsOf(flow).map((other) => (other === step ? change(step) : other)) };
}

export function checkName(what: string, text: string): void {
  const problem = name.safeParse(text).error?.issues[0];
  if (problem) throw new EditError(t`${what} ${problem.message}.`);
}
