import { type Catalog, own } from "@signalbox/shared/compiler/agents";
import { compileFlow } from "@signalbox/shared/compiler/compile";
import type { Callee, Plan } from "@signalbox/shared/compiler/plan";
import { kindNamed } from "@signalbox/shared/kinds/registry";
import { isError } from "@signalbox/shared/language/diagnostics";
import { StepFailure } from "@signalbox/shared/language/errors";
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
export interface PinList {
  /** Revision hashes by name. */
  flows: Record<string, string>;
  /** Why a flow that is called could not be pinned. */
  brokenFlows: Record<string, string>;
  /** An agent in code is not pinned; its empty entry only says that the name was taken. */
  agents: Record<string, AgentDefinition | Record<string, never>>;
  limits: Catalog["limits"];
  /** Flows that are called, and that the project did not have. */
  missingFlows?: string[];
  /** Flows that are called as a tool or by a route, and so run as they are published. */
  services?: string[];
  /** Those of them that a `flow` step calls too, which gets the pinned one. */
  steps?: string[];
  /** What was published of those, and of the services that they call in turn; or why it cannot be run. */
  published?: Record<string, { revision: string; pins: string } | string>;
  /** Set if the flow was published like this. */
  version?: number;
}

/** A flow with the sub-flows and YAML agents that it needs, fixed for the whole of a run. */
export class Pins {
  readonly text: string;
  readonly hash: string;

  constructor(
    readonly root: Revision,
    readonly subFlows: Map<string, Revision>,
    readonly list: PinList,
    /** One map for the whole trace, so that services can call each other. */
    private readonly published: ReadonlyMap<string, Pins | string> = new Map(),
  ) {
    this.text = JSON.stringify(list);
    this.hash = contentHash(this.text);
  }

  get version(): number | undefined {
    return this.list.version;
  }

  get services(): string[] {
    return this.list.services ?? [];
  }

  /** What must be stored for these pins to be restored. A published service's texts are there already. */
  get texts(): { hash: string; text: string }[] {
    return [this, this.root, ...this.subFlows.values()];
  }

  asVersion(version: number): Pins {
    return new Pins(this.root, this.subFlows, { ...this.list, version });
  }

  /** `find` gives a flow's published version, or why it cannot be run. */
  linkedTo(find: (flow: string) => Pins | string | undefined): Pins {
    const published = new Map<string, Pins | string>();
    const wanted = new Set(this.services);
    for (const name of wanted) {
      const found = find(name);
      if (typeof found === "string") published.set(name, found);
      else if (found) {
        published.set(name, new Pins(found.root, found.subFlows, found.list, published));
        for (const service of found.services) wanted.add(service);
      }
    }
    if (published.size === 0) return this;
    const links = [...published].map(([name, pins]) => [
      name,
      typeof pins === "string" ? pins : { revision: pins.root.hash, pins: pins.hash },
    ]);
    return new Pins(this.root, this.subFlows, { ...this.list, published: Object.fromEntries(links) }, published);
  }

  /** The flow that a call starts, and the pins that it then keeps to. Throws `no_agent`. */
  callee(name: string, isService: boolean): { revision: Revision; pins: Pins } {
    const published = isService && this.services.includes(name) ? this.published.get(name) : undefined;
    if (typeof published === "object") return { revision: published.root, pins: published };
    const revision = this.subFlows.get(name);
    if (published !== undefined || !revision) throw new StepFailure("no_agent", published ?? this.whyNoFlow(name));
    return { revision, pins: this };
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

/** `flow` is the root's file, which it may call by name even if it is not one of the project's. A courier has none. */
export function pinRevision(project: Project, root: Revision, flow?: FlowFile): Pins {
  const agents = new Map<string, PinList["agents"][string]>();
  const subFlows = new Map<string, Revision>();
  const brokenFlows = new Map<string, string>();
  const missingFlows = new Set<string>();
  const services = new Set<string>();
  const calledBySteps = new Set<string>();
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
    } else missingFlows.add(name);
  }

  function pinCallee(plan: Plan, { target, settings }: Callee, action = ""): void {
    const privateOffers = () => Object.keys(plan.agents).filter((name) => plan.agents[name]?.actions?.includes(action));
    for (const name of target === ANY_AGENT ? [...privateOffers(), ...project.agents.offering(action)] : [target]) {
      const definition = own(plan.agents, name) ?? project.agents.definition(name);
      const isProjects = !own(plan.agents, name) && own(project.catalog.agents, name) !== undefined;
      if (isProjects) agents.set(name, definition ?? {});
      const kind = definition?.kind ?? (isProjects ? undefined : name);
      const called = kindNamed(kind)?.calls?.({ ...definition?.with, ...settings });
      const isRouted = !flow && plan === root.plan && target === "flow";
      for (const subFlow of called?.flows ?? []) {
        (kind !== "flow" || isRouted ? services : calledBySteps).add(String(subFlow));
        pinSubFlow(subFlow);
      }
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
  const steps = [...services].filter((name) => calledBySteps.has(name));
  return new Pins(root, subFlows, {
    flows,
    brokenFlows: Object.fromEntries(brokenFlows),
    agents: Object.fromEntries(agents),
    limits: project.catalog.limits,
    ...(missingFlows.size > 0 && { missingFlows: [...missingFlows] }),
    ...(services.size > 0 && { services: [...services] }),
    ...(steps.length > 0 && { steps }),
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

/** Reads the texts now, and leaves compiling them until they are needed. */
export async function readPins(
  revision: string,
  pinsHash: string,
  read: (hash: string) => Promise<string>,
): Promise<{ list: PinList; compile(): Pins }> {
  const list: PinList = JSON.parse(await read(pinsHash));
  const texts = new Map<string, string>();
  for (const hash of new Set([revision, ...Object.values(list.flows)])) texts.set(hash, await read(hash));
  const published = new Map<string, (() => Pins) | string>();
  for (const [name, link] of Object.entries(list.published ?? {}))
    published.set(name, typeof link === "string" ? link : (await readPins(link.revision, link.pins, read)).compile);

  const catalog: Catalog = { agents: list.agents, flows: Object.keys(list.flows), limits: list.limits };
  const compile = (hash: string): Revision => {
    const text = texts.get(hash) ?? "";
    const { plan, diagnostics } = compileFlow(text, catalog);
    if (!plan) throw new Error(`Its flow no longer compiles: ${diagnostics.find(isError)?.message}`);
    return { hash, text, plan };
  };
  const compilePins = () => {
    const subFlows = new Map(Object.entries(list.flows).map(([name, hash]) => [name, compile(hash)]));
    return new Pins(compile(revision), subFlows, list).linkedTo((name) => {
      const link = published.get(name);
      return typeof link === "function" ? link() : link;
    });
  };
  return { list, compile: compilePins };
}

export const restorePins = async (...stored: Parameters<typeof readPins>): Promise<Pins> =>
  (await readPins(...stored)).compile();
