import { isObject, type Json, type JsonObject, type Path } from "../json.ts";
import { valueAt } from "./data.ts";
import { EDGE_KEYS, edgesUnder, successorsOf, targetOf } from "./edges.ts";
import { idOf, stepsOf } from "./flow-data.ts";
import { meetingSteps } from "./joins.ts";

/** Each join and error edge wraps a payload once more. Nobody reads through more wrappings than this. */
const MOST_WRAPPINGS = 3;

export const has = (step: JsonObject, key: string) => step[key] !== undefined && step[key] !== null;

/** The built-in kind behind a target, as far as the flow itself tells. */
export const kindOf = (flow: JsonObject, target: Json | undefined) =>
  valueAt(flow, ["agents", String(target), "kind"]) ?? target;

/** Whether a step's output is what it is given. */
export function handsOn(step: JsonObject): boolean {
  const asksApproval = step.target === "human" && valueAt(step, ["with", "form"]) === undefined;
  return !has(step, "target") || step.target === "wait" || asksApproval;
}

// Finding the meetings is slow in a large flow, and neither typing in a form nor a rename changes an edge.
let lastMeetings: { key: string; positions: number[] } | undefined;

/** How payloads travel between the steps of a flow that may have errors. */
export class Wiring {
  readonly steps = new Map<string, JsonObject>();
  readonly start: string | undefined;
  private readonly senders = new Map<string, Link[]>();
  private readonly receivers = new Map<string, Link[]>();
  private readonly meetings: Set<string>;

  constructor(flow: JsonObject) {
    for (const step of stepsOf(flow)) if (isObject(step)) this.steps.set(idOf(step) ?? "", step);
    this.start = targetOf(flow.start) ?? this.steps.keys().next().value;
    for (const id of this.steps.keys()) this.senders.set(id, []);
    for (const [from, step] of this.steps) {
      const onward = new Set(EDGE_KEYS.flatMap((key) => edgesUnder(step, key)).map(targetOf));
      const links = [...onward, targetOf(step.on_error)].flatMap((to, index) =>
        to !== undefined && this.steps.has(to) ? [{ from, to, isError: index === onward.size }] : [],
      );
      this.receivers.set(from, links);
      for (const link of links) this.senders.get(link.to)?.push(link);
    }
    const ids = [...this.steps.keys()];
    const positions = new Map(ids.map((id, index) => [id, index]));
    const placed = (id = "") => positions.get(id) ?? id;
    const edges = [...this.steps.values()].map((step) => [successorsOf(step).map(placed), has(step, "parallel")]);
    const key = JSON.stringify([placed(this.start), edges]);
    if (lastMeetings?.key !== key)
      lastMeetings = { key, positions: [...meetingSteps(flow)].flatMap((id) => positions.get(id) ?? []) };
    this.meetings = new Set(lastMeetings.positions.flatMap((index) => ids[index] ?? []));
  }

  into(id: string): Link[] {
    return this.senders.get(id) ?? [];
  }

  outOf(id: string): Link[] {
    return this.receivers.get(id) ?? [];
  }

  isJoin(id: string): boolean {
    return this.meetings.has(id) || has(this.steps.get(id) ?? {}, "join");
  }

  /** From the places where some value begins, finds where it lies in every step's incoming payload. */
  follow(seeds: Seed[]): Map<string, Path[]> {
    const found = new Map<string, Path[]>();
    const arrivals = new Map<string, number>();
    const waiting: (Seed & { wrappings: number })[] = seeds.map((seed) => ({ ...seed, wrappings: 0 }));
    for (const { id, path, wrappings, inOutput } of waiting) {
      if (!inOutput) found.set(id, [...(found.get(id) ?? []), path]);
      for (const { to, isError } of this.outOf(id)) {
        const carries = inOutput ? !isError : isError || passesThrough(this.steps.get(id) ?? {});
        if (!carries) continue;
        const wrapping = [...(this.isJoin(to) ? [id] : []), ...(isError ? ["payload"] : [])];
        const next = { id: to, path: [...wrapping, ...path], wrappings: wrappings + wrapping.length };
        const key = JSON.stringify([to, next.path]);
        arrivals.set(key, (arrivals.get(key) ?? 0) + 1);
        // Where branches meet, the payload is known only if they all bring the same.
        const needed = this.isJoin(to) ? 1 : this.into(to).length + Number(to === this.start);
        if (arrivals.get(key) === needed && next.wrappings <= MOST_WRAPPINGS) waiting.push(next);
      }
    }
    return found;
  }
}

/** Where a value lies in a step's incoming payload, or in its output. */
export interface Seed {
  id: string;
  path: Path;
  inOutput?: boolean;
}

export interface Link {
  from: string;
  to: string;
  isError: boolean;
}

/** Whether a step's output is its incoming payload. */
export const passesThrough = (step: JsonObject) => handsOn(step) && !has(step, "payload") && !has(step, "for_each");
