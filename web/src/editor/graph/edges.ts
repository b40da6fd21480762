import type { EdgeKind } from "@signalbox/shared/compiler/plan";
import type { Port } from "@signalbox/shared/language/events";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";

export interface GraphEdge {
  id: string;
  from: string;
  port: Port;
  /** A step's id, or `$end`. It may name no step. */
  to: string;
  kind: EdgeKind;
  when?: Json;
  isElse?: boolean;
}

export const edgeId = (from: string, port: Port) => `${from}:${port}`;

export const hasLabel = ({ kind, when }: GraphEdge) => kind === "branch" || kind === "error" || when !== undefined;

/** A step's outgoing edges, as far as its unchecked data tells them. */
export function edgesOf(from: string, step: JsonObject): GraphEdge[] {
  const edges: GraphEdge[] = [];
  function add(port: Port, kind: EdgeKind, to: Json | undefined, more?: Partial<GraphEdge>): void {
    if (typeof to === "string") edges.push({ id: edgeId(from, port), from, port, kind, to, ...more });
  }
  add("next", "serial", step.next);
  const kind = Array.isArray(step.parallel) ? "parallel" : "branch";
  const entries = step[kind];
  for (const [port, entry] of Array.isArray(entries) ? entries.entries() : []) {
    if (isObject(entry))
      add(port, kind, entry.else ?? entry.next, { when: entry.when ?? undefined, isElse: "else" in entry });
    else add(port, kind, entry);
  }
  add("error", "error", step.on_error);
  return edges;
}
