import type { Predicate } from "../language/conditions.ts";
import type { Port } from "../language/events.ts";
import type { InputCheck } from "../language/input.ts";
import type { JsonObject } from "../language/json.ts";
import type { AgentDefinition } from "../language/schema.ts";
import type { Renderer } from "../language/template-value.ts";
import type { Triggers } from "./triggers.ts";

/** A flow compiled for the engine. It is never changed, so all runs of a revision share one. */
export interface Plan {
  name: string;
  description?: string;
  /** Every step's id in the order of the file, unreachable ones included. */
  stepIds: string[];
  unreachable: string[];
  /** The reachable steps. */
  steps: PlanStep[];
  start: PlanStep;
  /** One more step, after every path's end. What it gets is the default output. */
  end: PlanStep;
  root: Region;
  agents: Record<string, AgentDefinition>;
  limits: { maxHops: number; maxRounds: number; maxSteps: number; timeoutMs?: number; budget?: Budget };
  inputSchema?: JsonObject;
  checkInput?: InputCheck;
  triggers: Triggers;
  output?: Renderer;
  degradedOutput?: Renderer;
}

export interface Budget {
  tokens?: number;
  usd?: number;
}

export type EdgeKind = "serial" | "parallel" | "branch" | "error";

export interface PlanEdge {
  from: PlanStep;
  to: PlanStep;
  kind: EdgeKind;
  port: Port;
  when?: Predicate;
  /** The loop that this edge sends round. */
  loop?: Region;
  /** The region in which the edge is resolved. It is held back by each region that it leaves on its way there. */
  level: Region;
  /** It ends a side task, so it leads nowhere. */
  dropped?: boolean;
}

/** Whom to call. The settings are rendered on delivery, where secrets are known. */
export interface Callee {
  target: string;
  settings?: JsonObject;
}

export interface RetryPolicy {
  times: number;
  delayMs: number;
  backoff: number;
}

export interface CachePolicy {
  freshMs: number;
  staleMs: number;
  /** The least cosine at which another request's reply is reused. */
  similar?: number;
}

export interface PlanStep {
  id: string;
  /** Its place in the file. */
  index: number;
  callee?: Callee;
  action?: string;
  disabled: boolean;
  optional: boolean;
  /** Called in place of `callee` from degrade level 2. */
  degraded?: Callee;
  condition?: Predicate;
  payload?: Renderer;
  forEach?: { items: Renderer; concurrency: number; collect: boolean };
  timeoutMs?: number;
  retry?: RetryPolicy;
  cache?: CachePolicy;
  fallback?: { callee: Callee; value?: undefined } | { value: Renderer; callee?: undefined };
  /** In the order of the file, with the error edge last. */
  edges: PlanEdge[];
  /** How many edges it waits for. Loop edges do not count. */
  awaits: number;
  isJoin: boolean;
  /** The innermost region around it. */
  region: Region;
  /** The loop that it heads. */
  heads?: Region;
  /** The guarded join that closes its `parallel`. */
  guard?: Guard;
}

export interface Guard {
  join: PlanStep;
  /** One for each entry of the fork's `parallel`. */
  arms: Region[];
  wait: "all" | number;
  timeoutMs?: number;
  partial: boolean;
}

/** Steps that settle together: the whole flow, one pass of a loop, or one arm of a guarded join. Regions nest. */
export interface Region {
  kind: "flow" | "loop" | "arm";
  parent?: Region;
  /** The steps inside it, at any depth. */
  members: PlanStep[];
  /** How many steps and regions are directly inside it. */
  size: number;
  /** The edges that leave it. */
  exits: PlanEdge[];
}
