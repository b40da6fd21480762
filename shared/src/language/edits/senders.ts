import { isObject, type Json, type JsonObject } from "../json.ts";
import { valueAt } from "./data.ts";
import { findStep, withStep } from "./flow-data.ts";
import { isJoin } from "./joins.ts";
import { renameInCondition, renameInTemplates } from "./references.ts";

/** A join's payload is keyed by sender. When one step takes another's place before it, its templates follow. */
export function withSenderChanged(flow: JsonObject, join: string, from: string, to: string): JsonObject {
  if (!isJoin(flow, findStep(flow, join))) return flow;
  const renaming = { variables: ["payload"], from, to };
  const inTemplates = (value: Json) => renameInTemplates(value, renaming);
  const inCondition = (value: Json) => renameInCondition(value, renaming);
  const inEdge = (edge: Json) => (isObject(edge) && edge.when ? { ...edge, when: inCondition(edge.when) } : edge);
  const inEdges = (edges: Json) => (Array.isArray(edges) ? edges.map(inEdge) : edges);

  return withStep(flow, join, (step) => {
    const has = (key: string) => (step[key] ?? null) !== null;
    const keepsPayload = !has("payload") && !has("for_each");
    const isCode = (valueAt(flow, ["agents", String(step.target), "kind"]) ?? step.target) === "code";
    const changes = {
      condition: inCondition,
      payload: inTemplates,
      for_each: inTemplates,
      ...(keepsPayload && !isCode && { with: inTemplates, fallback: inTemplates }),
      ...(keepsPayload && !has("target") && { parallel: inEdges, branch: inEdges }),
    };
    const changed = Object.entries(changes).filter(([key]) => has(key));
    return { ...step, ...Object.fromEntries(changed.map(([key, change]) => [key, change(step[key] as Json)])) };
  });
}
