import type { Condition } from "../condition-schema.ts";
import type { Port } from "../events.ts";
import { isObject, type Json, type JsonObject } from "../json.ts";
import { END } from "../schema.ts";
import { t } from "../words.ts";
import { moved, toJson, withoutKeys } from "./data.ts";
import {
  conditionOf,
  edgeKeyOf,
  edgesUnder,
  isElse,
  listOf,
  targetOf,
  withEdges,
  withoutEdges,
  withRemaining,
  withTarget,
} from "./edges.ts";
import { EditError } from "./edit-error.ts";
import { editFlow, editStep, findStep, withStep } from "./flow-data.ts";

export type EdgeKind = "serial" | "parallel" | "branch";

export interface Connection {
  from: string;
  to: string;
  kind: EdgeKind | "error";
}

/** Valid as it stands, so that a new case does not break the flow before its condition is filled in. */
const STARTER = { field: "payload", exists: true };
const KEY_OF_KIND = { serial: "next", parallel: "parallel", branch: "branch" } as const;

export function connect(text: string, connection: Connection): string {
  return editFlow(text, (flow) => withConnection(flow, connection));
}

export function withConnection(flow: JsonObject, { from, to, kind }: Connection): JsonObject {
  return withStep(flow, from, (step) => {
    checkTarget(flow, to, kind === "branch");
    if (kind === "error") return { ...step, on_error: to };
    const key = edgeKeyOf(step);
    if (kind === "serial") {
      if (key) throw new EditError(t`"${from}" already leads somewhere. Add a parallel or a branch edge instead.`);
      return withEdges(step, "next", to);
    }
    if (key && key !== "next" && key !== kind)
      throw new EditError(
        key === "parallel"
          ? t`"${from}" has parallel edges, and a step cannot mix parallel and branch edges.`
          : t`"${from}" has branch edges, and a step cannot mix parallel and branch edges.`,
      );
    const edges = key ? edgesUnder(step, key) : [];
    if (kind === "parallel") return withEdges(step, kind, distinctArms(from, [...edges, to]));
    if (key === "branch") return withEdges(step, kind, withCase(edges, to));
    return withEdges(step, kind, [{ when: STARTER, next: to }, { else: edges[0] ?? END }]);
  });
}

function withCase(cases: Json[], to: string): Json[] {
  const index = cases.findIndex(isElse);
  const added = { when: STARTER, next: to };
  if (index < 0) return [...cases, added, { else: END }];
  const otherwise = cases[index] as Json;
  return targetOf(otherwise) === END ? cases.with(index, withTarget(otherwise, to)) : cases.toSpliced(index, 0, added);
}

export function disconnect(text: string, from: string, port: Port): string {
  return editStep(text, from, (step) => withoutEdge(step, port));
}

function withoutEdge(step: JsonObject, port: Port): JsonObject {
  if (typeof port !== "number") return withoutKeys(step, [singleEdge(step, port)]);
  return withoutEdges(step, listedEdge(step, port).key, (_, index) => index === port);
}

/** The edge as it is written: a step's id, an arm or a case. */
export function edgeAt(step: JsonObject, port: Port): Json {
  return typeof port === "number" ? listedEdge(step, port).edge : (step[singleEdge(step, port)] as Json);
}

/** Lets an edge leave another step. It takes its condition along, unless it becomes a serial or an error edge. */
export function setEdgeSource(text: string, from: string, port: Port, source: Omit<Connection, "to">): string {
  return editFlow(text, (flow) => {
    const edge = edgeAt(findStep(flow, from), port);
    const [to, when] = [targetOf(edge) ?? END, conditionOf(edge)];
    const cut = withStep(flow, from, (step) => withoutEdge(step, port));
    const { kind } = source;
    if (when === undefined || kind === "serial" || kind === "error") return withConnection(cut, { ...source, to });
    return withStep(withConnection(cut, { ...source, to }), source.from, (step) => {
      const edges = listOf(step[kind]);
      const index = edges.findLastIndex(
        (other) => targetOf(other) === to && (kind === "parallel" || conditionOf(other) === STARTER),
      );
      // With no such case, the edge took the place of `else: $end`.
      return {
        ...step,
        [kind]:
          index < 0 ? edges.toSpliced(-1, 1, { when, next: to }, { else: END }) : edges.with(index, { when, next: to }),
      };
    });
  });
}

/** Changes all the step's edges but its error edge. */
export function setEdgeKind(text: string, from: string, kind: EdgeKind): string {
  return editStep(text, from, (step) => {
    const key = edgeKeyOf(step);
    if (!key) throw new EditError(t`"${from}" has no edge to change.`);
    if (key === KEY_OF_KIND[kind]) return step;
    const edges = edgesUnder(step, key).flatMap((edge) => {
      const [next, when] = [targetOf(edge), conditionOf(edge)];
      return next === undefined || next === END ? [] : [{ next, when }];
    });
    const [first] = edges;
    if (!first) return withoutKeys(step, [key]);
    if (kind === "serial") {
      if (edges.some(({ next }) => next !== first.next))
        throw new EditError(
          t`"${from}" leads to several steps, and a serial edge leads to one. Remove the others first.`,
        );
      return withEdges(step, "next", first.next);
    }
    if (kind === "parallel") {
      const arms = edges.map(({ when, next }) => (when === undefined ? next : { when, next }));
      return withEdges(step, kind, distinctArms(from, arms));
    }
    const otherwise = edges.length > 1 ? edges.findLast(({ when }) => when === undefined) : undefined;
    const cases = edges.filter((edge) => edge !== otherwise).map(({ when = STARTER, next }) => ({ when, next }));
    return withEdges(step, kind, [...cases, { else: otherwise?.next ?? END }]);
  });
}

/** A serial edge or an `else` that gets a condition becomes a case, followed by `else: $end`. */
export function setEdgeCondition(text: string, from: string, port: Port, condition: Condition | undefined): string {
  const when = condition && toJson(condition);
  return editStep(text, from, (step) => {
    if (typeof port !== "number") {
      const next = step[singleEdge(step, port)] as Json;
      if (!when) return step;
      if (port === "error") throw new EditError(t`An error edge cannot have a condition.`);
      return withEdges(step, "branch", [{ when, next }, { else: END }]);
    }
    const { key, edges, edge } = listedEdge(step, port);
    const next = targetOf(edge) ?? END;
    if (when && isElse(edge)) return { ...step, [key]: edges.toSpliced(port, 1, { when, next }, { else: END }) };
    if (when) return { ...step, [key]: edges.with(port, isObject(edge) ? { ...edge, when } : { when, next }) };
    if (conditionOf(edge) === undefined) return step;
    if (key === "parallel") return { ...step, parallel: edges.with(port, next) };
    const following = edges[port + 1];
    if (following !== undefined && !(isElse(following) && targetOf(following) === END))
      throw new EditError(t`Only the last edge of a branch can go without a condition.`);
    return withRemaining(step, key, edges.toSpliced(port, 2, { else: next }));
  });
}

export function setEdgeTarget(text: string, from: string, port: Port, to: string): string {
  return editFlow(text, (flow) => withEdgeTarget(flow, from, port, to));
}

export function withEdgeTarget(flow: JsonObject, from: string, port: Port, to: string): JsonObject {
  return withStep(flow, from, (step) => {
    if (typeof port !== "number") {
      checkTarget(flow, to, false);
      return { ...step, [singleEdge(step, port)]: to };
    }
    const { key, edges, edge } = listedEdge(step, port);
    checkTarget(flow, to, key === "branch");
    const changed = edges.with(port, withTarget(edge, to));
    return { ...step, [key]: key === "parallel" ? distinctArms(from, changed) : changed };
  });
}

/** Reorders arms or cases. `else` stays last. */
export function moveEdge(text: string, from: string, port: Port, toIndex: number): string {
  return editStep(text, from, (step) => {
    if (typeof port !== "number") throw new EditError(t`Only parallel and branch edges have an order.`);
    const { key, edges, edge } = listedEdge(step, port);
    if (!isElse(edge))
      return {
        ...step,
        [key]: moved(
          edges,
          port,
          Math.min(
            toIndex,
            edges.findLastIndex((other) => !isElse(other)),
          ),
        ),
      };
    if (toIndex < port) throw new EditError(t`The else edge is tried last, so it cannot be moved.`);
    return step;
  });
}

function checkTarget(flow: JsonObject, to: string, inBranch: boolean): void {
  if (to !== END) findStep(flow, to);
  else if (!inBranch) throw new EditError(t`Only a branch edge can lead to ${END}.`);
}

function distinctArms(from: string, arms: Json[]): Json[] {
  const twice = arms.map(targetOf).find((to, index, targets) => targets.indexOf(to) < index);
  if (twice) throw new EditError(t`"${from}" cannot have two parallel edges to "${twice}".`);
  return arms;
}

const noSuchEdge = (step: JsonObject) => new EditError(t`"${String(step.id)}" no longer has that edge.`);

function singleEdge(step: JsonObject, port: "next" | "error"): "next" | "on_error" {
  const key = port === "next" ? port : "on_error";
  if (step[key] === undefined || step[key] === null) throw noSuchEdge(step);
  return key;
}

function listedEdge(step: JsonObject, index: number): { key: "parallel" | "branch"; edges: Json[]; edge: Json } {
  const key = listOf(step.parallel).length > 0 ? "parallel" : "branch";
  const edges = listOf(step[key]);
  const edge = edges[index];
  if (edge === undefined) throw noSuchEdge(step);
  return { key, edges, edge };
}
