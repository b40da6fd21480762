import { compileCondition, type Predicate } from "../language/conditions.ts";
import type { Problem } from "../language/diagnostics.ts";
import { parseDuration } from "../language/duration.ts";
import type { Json } from "../language/json.ts";
import type { Step } from "../language/schema.ts";
import { isTemplate } from "../language/template.ts";
import { compileValue, type Findings } from "../language/template-value.ts";
import { t } from "../language/words.ts";
import type { CalleeCheck } from "./agents.ts";
import type { Node } from "./graph.ts";
import { literalSecrets } from "./literal-secrets.ts";
import type { PlanStep, RetryPolicy } from "./plan.ts";
import type { Place } from "./references.ts";

/** What a step does, apart from where it stands in the graph. */
export type Behaviour = Pick<
  PlanStep,
  | "callee"
  | "action"
  | "disabled"
  | "optional"
  | "degraded"
  | "condition"
  | "payload"
  | "forEach"
  | "timeoutMs"
  | "retry"
  | "cache"
  | "fallback"
> & {
  /** The `when` of each outgoing edge. */
  edgeTests: (Predicate | undefined)[];
};

export interface StepContext {
  problems: Problem[];
  callees: CalleeCheck;
  findingsAt(place: Place): Findings;
}

function retryPolicy({ retry }: Step): RetryPolicy | undefined {
  if (retry === undefined) return undefined;
  const { times, delay, backoff = 2 } = typeof retry === "number" ? { times: retry } : retry;
  return { times, delayMs: parseDuration(delay) ?? 200, backoff };
}

const USUAL_SIMILARITY = 0.95;

function cachePolicy({ step, path }: Node, isCacheable: boolean, problems: Problem[]): Behaviour["cache"] {
  if (step.cache === undefined) return undefined;
  if (!isCacheable)
    problems.push({
      code: "invalid_value",
      message: t`This step cannot be cached. A cache needs a target, and is not for code, flow, human, state, wait or a model with memory. Remove cache.`,
      path: [...path, "cache"],
    });
  const { for: fresh, stale, similar } = typeof step.cache === "object" ? step.cache : { for: step.cache };
  return {
    freshMs: parseDuration(fresh) ?? 0,
    staleMs: parseDuration(stale) ?? 0,
    similar: similar === true ? USUAL_SIMILARITY : similar || undefined,
  };
}

function compileForEach(node: Node, { problems, findingsAt }: StepContext): Behaviour["forEach"] {
  const written = node.step.for_each;
  if (written === undefined) return undefined;
  const isShort = typeof written === "string" || Array.isArray(written);
  const { items, concurrency = 5, on_item_error } = isShort ? { items: written as Json } : written;
  const path = [...node.path, "for_each", ...(isShort ? [] : ["items"])];
  if (typeof items === "string" && !isTemplate(items))
    problems.push({
      code: "invalid_value",
      message: t`The items must be a list, or a template that gives one. Write "{{ ${items} }}".`,
      path,
    });
  return {
    items: compileValue(items, path, findingsAt({ node, once: true })),
    concurrency,
    collect: on_item_error === "collect",
  };
}

function compileFallback(node: Node, { problems, callees, findingsAt }: StepContext): Behaviour["fallback"] {
  const { fallback, action } = node.step;
  if (!fallback) return undefined;
  const path = [...node.path, "fallback"];
  const { target, with: settings, value } = fallback;
  if (value !== undefined && target === undefined && !settings)
    return { value: compileValue(value, [...path, "value"], findingsAt({ node })) };
  if (value !== undefined || target === undefined) {
    problems.push({ code: "invalid_value", message: t`A fallback is either { target, with } or { value }.`, path });
    return undefined;
  }
  const callee = { target, settings };
  callees.check(callee, action, path, (place) => findingsAt({ ...place, node }));
  return { callee };
}

/** Without a target of its own, its settings are laid over the step's. */
function compileDegraded(node: Node, { problems, callees, findingsAt }: StepContext): Behaviour["degraded"] {
  const { degraded, target, with: settings, action } = node.step;
  if (!degraded) return undefined;
  const path = [...node.path, "degraded"];
  const called = degraded.target ?? target;
  if (called === undefined)
    return void problems.push({
      code: "invalid_value",
      message: t`degraded needs a target, since the step has none.`,
      path,
    });
  const callee = {
    target: called,
    settings: degraded.target === undefined ? { ...settings, ...degraded.with } : degraded.with,
  };
  callees.check(callee, action, path, (place) => findingsAt({ ...place, node }));
  return callee;
}

export function compileStep(node: Node, context: StepContext): Behaviour {
  const { step, path } = node;
  const { problems, callees, findingsAt } = context;
  const callee = step.target === undefined ? undefined : { target: step.target, settings: step.with };
  const called = callee && callees.check(callee, step.action, path, (place) => findingsAt({ ...place, node }));
  if (!callee && step.with)
    problems.push({
      code: "invalid_value",
      message: t`with holds the settings of a target, and this step has none. Add a target, or remove with.`,
      path: [...path, "with"],
    });
  problems.push(...literalSecrets(step.payload, [...path, "payload"], false));
  return {
    callee,
    action: step.action,
    disabled: step.disabled ?? false,
    optional: step.optional ?? false,
    degraded: compileDegraded(node, context),
    condition:
      step.condition && compileCondition(step.condition, [...path, "condition"], findingsAt({ node, once: true })),
    payload:
      step.payload === undefined ? undefined : compileValue(step.payload, [...path, "payload"], findingsAt({ node })),
    forEach: compileForEach(node, context),
    timeoutMs: parseDuration(step.timeout),
    retry: retryPolicy(step),
    cache: cachePolicy(node, called?.isCacheable ?? false, problems),
    fallback: compileFallback(node, context),
    edgeTests: node.outgoing.map(
      ({ when, path: at }) =>
        when &&
        compileCondition(when, [...at.slice(0, -1), "when"], findingsAt({ node, once: true, afterOutput: true })),
    ),
  };
}
