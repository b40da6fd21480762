import { isObject, type Json, type JsonObject, jsonEqual } from "../json.ts";
import { END } from "../schema.ts";
import { withoutKeys } from "./data.ts";

export const EDGE_KEYS = ["next", "parallel", "branch"] as const;
export type EdgeKey = (typeof EDGE_KEYS)[number];

export const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

export const isElse = (edge: Json | undefined): boolean => isObject(edge) && "else" in edge;

export const conditionOf = (edge: Json | undefined) => (isObject(edge) ? (edge.when ?? undefined) : undefined);

/** Where a `next`, an arm or a case leads. */
export function targetOf(edge: Json | undefined): string | undefined {
  const target = isObject(edge) ? (edge.else ?? edge.next) : edge;
  return typeof target === "string" ? target : undefined;
}

export function withTarget(edge: Json, to: string): Json {
  return isObject(edge) ? { ...edge, [isElse(edge) ? "else" : "next"]: to } : to;
}

export function edgesUnder(step: JsonObject, key: EdgeKey): Json[] {
  if (key !== "next") return listOf(step[key]);
  return step.next === undefined || step.next === null ? [] : [step.next];
}

/** The key that holds the step's edges, error edge aside. */
export const edgeKeyOf = (step: JsonObject) => EDGE_KEYS.find((key) => edgesUnder(step, key).length > 0);

/** Where a step's edges lead when it succeeds, `$end` included. */
export function targetsOf(step: JsonObject): string[] {
  return EDGE_KEYS.flatMap((key) => edgesUnder(step, key)).flatMap((edge) => targetOf(edge) ?? []);
}

/** The step with each of its edges led where `change` says. It is the same object if none changes. */
export function redirected(step: JsonObject, change: (to: string, key: EdgeKey | "on_error") => string): JsonObject {
  let result = step;
  for (const key of [...EDGE_KEYS, "on_error"] as const) {
    const redirect = (edge: Json) => {
      const to = targetOf(edge);
      return to === undefined ? edge : withTarget(edge, change(to, key));
    };
    const edges = step[key];
    const changed = Array.isArray(edges) ? edges.map(redirect) : redirect(edges ?? null);
    if (edges !== undefined && !jsonEqual(edges, changed)) result = { ...result, [key]: changed };
  }
  return result;
}

/** The step without the edges that lead to the steps that `goes` picks. */
export function unlinked(step: JsonObject, goes: (to: string) => boolean): JsonObject {
  const leadsThere = (edge: Json | undefined) => {
    const to = targetOf(edge);
    return to !== undefined && to !== END && goes(to);
  };
  const keys = ["next", "on_error"].filter((key) => leadsThere(step[key]));
  const single = keys.length > 0 ? withoutKeys(step, keys) : step;
  return withoutEdges(withoutEdges(single, "parallel", leadsThere), "branch", leadsThere);
}

/** The steps that a step's edges lead to, its error edge's last. */
export function successorsOf(step: JsonObject): string[] {
  const edges = [...EDGE_KEYS.flatMap((key) => edgesUnder(step, key)), step.on_error];
  return edges.map(targetOf).filter((to): to is string => to !== undefined && to !== END);
}

/** The step with these edges in place of those it has. Keys that were left empty stay. */
export function withEdges(step: JsonObject, key: EdgeKey, edges: Json): JsonObject {
  const others = EDGE_KEYS.filter((other) => other !== key && step[other] !== null);
  return { ...withoutKeys(step, others), [key]: edges };
}

/** The step with what is left of its arms or cases. A lone one that has no condition is a plain `next`. */
export function withRemaining(step: JsonObject, key: "parallel" | "branch", edges: Json[]): JsonObject {
  if (edges.length > 1 || conditionOf(edges[0]) !== undefined) return { ...step, [key]: edges };
  const to = targetOf(edges[0]);
  const bare = withoutKeys(step, [key]);
  return to === undefined || to === END ? bare : { ...bare, next: to };
}

/** Removes the arms or cases that `goes` picks. An `else` cannot go, and ends the path instead. */
export function withoutEdges(
  step: JsonObject,
  key: "parallel" | "branch",
  goes: (edge: Json, index: number) => boolean,
): JsonObject {
  const edges = listOf(step[key]);
  if (!edges.some(goes)) return step;
  const left = edges.flatMap((edge, index) =>
    !goes(edge, index) ? [edge] : isElse(edge) ? [withTarget(edge, END)] : [],
  );
  return withRemaining(step, key, left);
}
