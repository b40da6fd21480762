import { kindNamed } from "../kinds/registry.ts";
import { isObject, type Json, type JsonObject } from "../language/json.ts";
import { chosenModel } from "../language/model-settings.ts";
import { ANY_AGENT } from "../language/schema.ts";
import { isTemplate } from "../language/template.ts";
import { type Catalog, type CatalogAgent, own } from "./agents.ts";
import { webhookSecretName } from "./triggers.ts";

const NEEDS = ["agents", "actions", "flows", "models", "tools", "secrets", "limiters"] as const;

/** What a flow names outside itself. `actions` are those for `"*"` that no agent offers. */
export type Needs = Record<(typeof NEEDS)[number], Set<string>>;

export const noNeeds = () => Object.fromEntries(NEEDS.map((sort) => [sort, new Set<string>()])) as Needs;

const SECRET = /\{\{-?\s*secrets(?:\.([^\s.}]+?)|\[\s*\\?["']([^"'\\]+)\\?["']\s*\])\s*-?\}\}/g;
const mapOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** Adds a flow's needs. It reads unchecked data, so that a flow with errors has them too. */
export function addNeeds(needs: Needs, flow: Json | undefined, catalog: Catalog): void {
  const { steps, agents, triggers } = mapOf(flow);
  const privateAgents = mapOf(agents);
  const usedAsTools = new Set<unknown>();
  const add = (sort: keyof Needs, name: unknown) =>
    typeof name === "string" && !isTemplate(name) && needs[sort].add(name);

  function addCall(target: unknown, given: JsonObject): void {
    if (typeof target !== "string") return;
    const named = own(privateAgents, target) ?? own(catalog.agents, target);
    const isKind = !named && kindNamed(target);
    if (!isKind && !own(privateAgents, target)) add("agents", target);
    const agent: CatalogAgent = isKind ? { kind: target } : mapOf(named);
    const [kind, settings] = [kindNamed(agent.kind), { ...mapOf(agent.with), ...given }];
    add("limiters", agent.limiter);
    if (!kind || kind.takesSecrets)
      for (const [, word, quoted] of JSON.stringify(settings).matchAll(SECRET)) add("secrets", word ?? quoted);
    for (const [key, schema] of Object.entries(kind?.settings.shape ?? {})) {
      const control = schema.meta()?.control;
      if (control === "limiter") add("limiters", settings[key]);
      if (control === "model") add("models", settings[key] ?? "default");
      if (control === "optional-model") add("models", settings[key]);
      if (control === "ranking-model") add("models", settings[key] ?? catalog.rerankers?.[0] ?? "default");
      if (control === "tool" || control === "tools")
        for (const name of [settings[key]].flat()) if (!String(name).includes(":")) add("tools", name);
    }
    const called = kind?.calls?.(settings);
    for (const name of called?.flows ?? []) add("flows", name);
    for (const name of called?.agents ?? []) if (!usedAsTools.has(name) && usedAsTools.add(name)) addCall(name, {});
  }

  function offering(action: Json | undefined): string[] {
    const names = Object.entries({ ...catalog.agents, ...privateAgents })
      .filter(([, agent]) => [mapOf(agent).actions].flat().includes(action ?? null))
      .map(([name]) => name);
    if (names.length === 0) add("actions", action);
    return names;
  }

  for (const { webhook } of (Array.isArray(triggers) ? triggers : []).map(mapOf))
    add("secrets", webhookSecretName(String(mapOf(webhook).secret)));
  for (const step of (Array.isArray(steps) ? steps : []).map(mapOf))
    for (const { target, with: given } of [step, step.fallback, step.degraded].map(mapOf))
      for (const name of target === ANY_AGENT ? offering(step.action) : [target]) addCall(name, mapOf(given));
}

export type Missing = Record<keyof Needs, string[]>;

export function missingOf(needs: Needs, catalog: Catalog, secrets: string[]): Missing {
  const { flows, models = [], tools = [], mcpServers = [], limiters = [] } = catalog;
  const has: Record<keyof Needs, (name: string) => unknown> = {
    agents: (name) => own(catalog.agents, name),
    actions: () => false,
    flows: (name) => flows.includes(name),
    models: (name) => chosenModel(name, models) ?? catalog.rerankers?.includes(name),
    tools: (name) => tools.includes(name) || mcpServers.some((server) => name.startsWith(`${server}.`)),
    secrets: (name) => secrets.includes(name),
    limiters: (name) => limiters.includes(name),
  };
  return Object.fromEntries(
    NEEDS.map((sort) => [sort, [...needs[sort]].filter((name) => !has[sort](name)).sort()]),
  ) as Missing;
}
