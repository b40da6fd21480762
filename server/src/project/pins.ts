import { type Catalog, own } from "@signalbox/shared/compiler/agents";
import { compileFlow } from "@signalbox/shared/compiler/compile";
import type { Callee, Plan } from "@signalbox/shared/compiler/plan";
import { kindNamed } from "@signalbox/shared/kinds/registry";
import { isError } from "@signalbox/shared/language/diagnostics";
import { type AgentDefinition, ANY_AGENT } from "@signalbox/shared/language/schema";
import { contentHash } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import { describeDiagnostic } from "./files.ts";
import type { FlowFile } from "./flow-file.ts";
import type { Project } from "./project.ts";

export interface Revision {
  hash: string;
  text: string;
  plan: Plan;
}

/** What a run needs besides its own flow, as it stood when the run began. This is stored. */
interface PinList {
  /** Revision hashes by name. */
  flows: Record<string, string>;
  /** Why a flow that is called could not be pinned. */
  brokenFlows: Record<string, string>;
  /** An agent in code is not pinned; its empty entry only says that the name was taken. */
  agents: Record<string, AgentDefinition | Record<string, never>>;
  limits: Catalog["limits"];
}

/** A flow with the sub-flows and YAML agents that it needs, fixed for the whole of a run. */
export class Pins {
  readonly text: string;
  readonly hash: string;

  constructor(
    readonly root: Revision,
    readonly subFlows: Map<string, Revision>,
    private readonly list: PinList,
  ) {
    this.text = JSON.stringify(list);
    this.hash = contentHash(this.text);
  }

  get agentNames(): string[] {
    return Object.keys(this.list.agents);
  }

  agent(name: string): AgentDefinition | undefined {
    const agent = own(this.list.agents, name);
    return agent?.kind === undefined ? undefined : (agent as AgentDefinition);
  }

  whyNoFlow(name: string): string {
    return (
      own(this.list.brokenFlows, name) ??
      `No flow "${name}" was pinned when the run began. The project must have it, and the calling flow must name it.`
    );
  }
}

function revisionOf(flow: FlowFile, catalog: Catalog): Revision | string {
  const { plan, diagnostics } = flow.compile(catalog);
  if (plan) return { hash: flow.revision, text: flow.text ?? "", plan };
  return `The flow "${flow.name}" does not compile. ${diagnostics
    .filter(isError)
    .slice(0, 3)
    .map((error) => describeDiagnostic({ ...error, file: flow.file }))
    .join(" ")}`;
}

/** `flow` is the root's file, which it may call by name even if it is not one of the project's. */
export function pinRevision(project: Project, root: Revision, flow?: FlowFile): Pins {
  const agents = new Map<string, PinList["agents"][string]>();
  const subFlows = new Map<string, Revision>();
  const brokenFlows = new Map<string, string>();
  const plans = new Set([root.plan]);
  const usedAsTools = new Set<string>();

  function pinSubFlow(name: unknown): void {
    if (typeof name !== "string" || subFlows.has(name)) return;
    const file = name === flow?.name ? flow : project.flows.byName.get(name);
    const revision = file && revisionOf(file, project.catalog);
    if (typeof revision === "string") brokenFlows.set(name, revision);
    else if (revision) {
      subFlows.set(name, revision);
      plans.add(revision.plan);
    }
  }

  function pinCallee(plan: Plan, { target, settings }: Callee, action = ""): void {
    const privateOffers = () => Object.keys(plan.agents).filter((name) => plan.agents[name]?.actions?.includes(action));
    for (const name of target === ANY_AGENT ? [...privateOffers(), ...project.agents.offering(action)] : [target]) {
      const definition = own(plan.agents, name) ?? project.agents.definition(name);
      const isProjects = !own(plan.agents, name) && own(project.catalog.agents, name) !== undefined;
      if (isProjects) agents.set(name, definition ?? {});
      const kind = definition?.kind ?? (isProjects ? undefined : name);
      const called = kindNamed(kind)?.calls?.({ ...definition?.with, ...settings });
      for (const subFlow of called?.flows ?? []) pinSubFlow(subFlow);
      for (const agent of called?.agents ?? []) {
        const place = `${plan.name}/${agent}`;
        if (usedAsTools.has(place)) continue;
        usedAsTools.add(place);
        pinCallee(plan, { target: String(agent) });
      }
    }
  }

  for (const plan of plans)
    for (const { callee, fallback, degraded, action } of plan.steps)
      for (const called of [callee, fallback?.callee, degraded]) if (called) pinCallee(plan, called, action);
  const flows = Object.fromEntries([...subFlows].map(([name, { hash }]) => [name, hash]));
  return new Pins(root, subFlows, {
    flows,
    brokenFlows: Object.fromEntries(brokenFlows),
    agents: Object.fromEntries(agents),
    limits: project.catalog.limits,
  });
}

const current = new WeakMap<FlowFile, { catalog: Catalog; pins: Pins }>();

/** Pins a flow to the project as it stands. Refuses one that does not compile. */
export function pinFlow(project: Project, flow: FlowFile): Pins {
  const known = current.get(flow);
  if (known?.catalog === project.catalog) return known.pins;
  const root = revisionOf(flow, project.catalog);
  if (typeof root === "string") throw new Refusal("not_compiled", root);
  const pins = pinRevision(project, root, flow);
  current.set(flow, { catalog: project.catalog, pins });
  return pins;
}

export async function restorePins(
  revision: string,
  pinsHash: string,
  read: (hash: string) => Promise<string>,
): Promise<Pins> {
  const list: PinList = JSON.parse(await read(pinsHash));
  const catalog: Catalog = { agents: list.agents, flows: Object.keys(list.flows), limits: list.limits };
  const restore = async (hash: string): Promise<Revision> => {
    const text = await read(hash);
    const { plan, diagnostics } = compileFlow(text, catalog);
    if (!plan) throw new Error(`Its flow no longer compiles: ${diagnostics.find(isError)?.message}`);
    return { hash, text, plan };
  };
  const subFlows = new Map<string, Revision>();
  for (const [name, hash] of Object.entries(list.flows)) subFlows.set(name, await restore(hash));
  return new Pins(await restore(revision), subFlows, list);
}
