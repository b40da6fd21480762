import { isObject, type Json, type JsonObject } from "../json.ts";
import { compileValue } from "../template-value.ts";
import { parseField, type Reference } from "../variables.ts";
import { valueAt } from "./data.ts";
import { listOf } from "./edges.ts";

const IN_SCRIPT = /(?<![\w$.])(steps|history|input)\b(?:\??\.([\p{L}\p{N}_$]+)|(?:\?\.)?\[["']([^"']*)["']\])?/gu;

export function templateReads(value: Json | undefined): Reference[] {
  const found: Reference[] = [];
  compileValue(value ?? null, [], { problem() {}, reference: (reference) => found.push(reference) });
  return found;
}

function conditionReads(condition: Json | undefined): Reference[] {
  if (Array.isArray(condition)) return condition.flatMap(conditionReads);
  if (!isObject(condition)) return [];
  const segments = typeof condition.field === "string" ? parseField(condition.field) : undefined;
  if (!segments) return Object.values(condition).flatMap(conditionReads);
  return [{ segments, guarded: true }, ...templateReads(condition)];
}

/** A script is not parsed, so a word in a comment counts too. */
function scriptReads(source: Json | undefined): Reference[] {
  return [...String(source ?? "").matchAll(IN_SCRIPT)].map(([, variable = "", word, quoted]) => {
    const key = word ?? quoted;
    return { segments: key === undefined ? [variable] : [variable, key], guarded: true };
  });
}

/** The variables that an unchecked step reads, those in the settings of a private agent included. */
export function stepReads(step: JsonObject, flow: JsonObject): Reference[] {
  const callReads = (call: Json | undefined) => {
    const target = valueAt(call, ["target"]) ?? step.target;
    const agent = valueAt(flow, ["agents", String(target)]);
    const settings = [valueAt(call, ["with"]), valueAt(agent, ["with"])];
    return (valueAt(agent, ["kind"]) ?? target) === "code"
      ? settings.flatMap((each) => scriptReads(valueAt(each, ["source"])))
      : settings.flatMap(templateReads);
  };
  const conditions = [...listOf(step.parallel), ...listOf(step.branch)].map((edge) => valueAt(edge, ["when"]));
  return [
    ...[step.condition, ...conditions].flatMap(conditionReads),
    ...[step.payload, step.for_each, valueAt(step, ["fallback", "value"])].flatMap(templateReads),
    ...[step, step.fallback, step.degraded].filter(isObject).flatMap(callReads),
  ];
}
