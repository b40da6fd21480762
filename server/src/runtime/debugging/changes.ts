import { own } from "@signalbox/shared/compiler/agents";
import { kindNamed } from "@signalbox/shared/kinds/registry";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import { type AgentDefinition, ANY_AGENT, type Flow, type Step } from "@signalbox/shared/language/schema";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import type { Pins } from "../../project/pins.ts";

/** A flow as one run has it, with its agents and vars. */
export class Version {
  private readonly flow: Flow;
  private readonly steps: Map<string, Step>;
  private edges: Set<string> | undefined;
  private readonly texts = new Map<string, string>();

  constructor(
    text: string,
    readonly pins: Pins,
    readonly vars: JsonObject,
  ) {
    this.flow = parseFlowSource(text).value as Flow;
    this.steps = new Map(this.flow.steps.map((step) => [step.id, step]));
  }

  /** All that decides a step's reply to a given payload. Its edges, label and limits do not. */
  behaviour(id: string): string {
    const known = this.texts.get(id);
    if (known !== undefined) return known;
    const step = this.steps.get(id);
    const { target, action, payload, with: settings, condition, disabled, for_each, join } = step ?? {};
    const agents = target === undefined ? [] : this.agentsOf(target, settings, action, new Set());
    const text = step
      ? JSON.stringify([target, action, payload, settings, condition, disabled, for_each, join, agents])
      : "";
    this.texts.set(id, text);
    return text;
  }

  leadsTo(from: string, to: string): boolean {
    this.edges ??= new Set(
      this.pins.root.plan.steps.flatMap(({ id, edges }) => edges.map((edge) => `${id} ${edge.to.id}`)),
    );
    return this.edges.has(`${from} ${to}`);
  }

  /** What decides the outcome when the agent fails. */
  rescue(id: string): unknown {
    const { retry, timeout, fallback, cache } = this.steps.get(id) ?? {};
    return [retry, timeout, fallback, cache];
  }

  private agent(name: string): AgentDefinition | undefined {
    return own(this.flow.agents, name) ?? this.pins.agent(name);
  }

  private agentsOf(
    target: string,
    settings: JsonObject | undefined,
    action: string | undefined,
    seen: Set<string>,
  ): unknown[] {
    if (seen.has(target)) return [];
    seen.add(target);
    if (target === ANY_AGENT) {
      const names = [...Object.keys(this.flow.agents ?? {}), ...this.pins.agentNames].sort();
      return names
        .filter((name) => this.agent(name)?.actions?.includes(action ?? ""))
        .flatMap((name) => this.agentsOf(name, settings, action, seen));
    }
    const { kind = target, with: inherited } = this.agent(target) ?? {};
    const called = kindNamed(kind)?.calls?.({ ...inherited, ...settings }).agents ?? [];
    return [kind, inherited, ...called.flatMap((name) => this.agentsOf(String(name), undefined, undefined, seen))];
  }
}

function subFlowsBeneath({ span, children }: SpanRecord): string[] {
  return [...(span.kind === "run" ? [span.run_id] : []), ...children.flatMap(subFlowsBeneath)];
}

/** Whether what a step did in one version can stand for what it would do in another. */
export function hasChanged(
  record: SpanRecord,
  before: Version,
  after: Version,
  subRun: (id: string) => { flow: string; revision: string } | undefined,
): boolean {
  const { name, status, degraded } = record.span;
  const behaviour = before.behaviour(name);
  if (behaviour !== after.behaviour(name)) return true;
  if (/\bvars\b/.test(behaviour) && !jsonEqual(before.vars, after.vars)) return true;
  if ((status === "failed" || degraded) && !jsonEqual(before.rescue(name), after.rescue(name))) return true;
  return subFlowsBeneath(record).some((id) => {
    const { flow = "", revision } = subRun(id) ?? {};
    return after.pins.subFlows.get(flow)?.hash !== revision;
  });
}
