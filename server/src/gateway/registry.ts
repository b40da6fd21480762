import { own } from "@signalbox/shared/compiler/agents";
import type { Callee, Plan } from "@signalbox/shared/compiler/plan";
import type { Kind } from "@signalbox/shared/kinds/kind";
import { isKindName, KINDS } from "@signalbox/shared/kinds/registry";
import { compileSettings, parseSettings } from "@signalbox/shared/kinds/settings";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { JsonObject, Path } from "@signalbox/shared/language/json";
import { type AgentDefinition, ANY_AGENT } from "@signalbox/shared/language/schema";
import type { Variables } from "@signalbox/shared/language/variables";
import { LRUCache } from "lru-cache";
import type { Handler } from "../kinds/handler.ts";
import { handlerOf } from "../kinds/registry.ts";
import type { CodeAgent } from "../project/code-agent.ts";
import { describeDiagnostic } from "../project/files.ts";
import type { Pins } from "../project/pins.ts";
import type { Project } from "../project/project.ts";
import type { PortableAgent } from "./cluster/protocol.ts";
import { codeAgentHandler } from "./code-agent-handler.ts";
import type { Pace } from "./pacer.ts";
import { remoteHandler } from "./remote/callees.ts";
import type { AgentDeclaration } from "./remote/frames.ts";
import type { Pool } from "./remote/pool.ts";
import type { Remotes } from "./remote/remotes.ts";

/** Where a name is looked up before the project. */
export interface Scope {
  plan: Plan;
  pins: Pins;
}

/** An agent together with one caller's settings, ready to be called. */
export interface BoundAgent {
  name: string;
  /** Tells agents apart across flows, for counting calls in flight. */
  key: string;
  description: string | undefined;
  /** The JSON Schema of its payload, if it declares one. */
  input?: JsonObject;
  kind: Kind | undefined;
  kindName?: string;
  /** A mock or a drill has taken its handler's place. */
  isRehearsed?: boolean;
  answersTwice?: boolean;
  handler: Handler;
  /** The variables that its settings name, each as far as it is literal. */
  references: Path[];
  pool: string | undefined;
  portable: PortableAgent;
  written: JsonObject;
  secrets: string[];
  settings(variables: Variables): JsonObject;
  paces(): Pace[];
}

type LocalAgent = AgentDefinition | CodeAgent;

type Found = { name: string; key: string } & (
  | { agent: LocalAgent; pool?: undefined }
  | { agent: AgentDeclaration; pool: Pool<AgentDeclaration> }
);

const BUILT_IN = new Map<string, AgentDefinition>(Object.keys(KINDS).map((kind) => [kind, { kind }]));

/** A file added after a flow was published takes neither a kind's name nor a share of an action from it. */
const isNewToPublished = (name: string, pins: Pins) => pins.version !== undefined && !own(pins.list.agents, name);

/** Finds the agent that a target names: in the flow, then in the project's files, then among the built-in kinds and the remote agents. */
export class Registry {
  /** Set in a cluster. It gives the handler that has a worker call an agent. */
  toWorkers: ((agent: BoundAgent) => Handler) | undefined;
  /** Calls in flight or held back, by agent key. */
  readonly load = new Map<string, number>();
  private readonly bound = new WeakMap<Callee, { agent: Found["agent"]; bound: BoundAgent }>();
  private readonly ported = new LRUCache<string, { agent: LocalAgent; bound: BoundAgent }>({ max: 1000 });
  /** Flows' own agents, as they were last called. */
  private readonly ofFlows = new LRUCache<string, LocalAgent>({ max: 1000 });

  constructor(
    private readonly project: Project,
    private readonly remotes: Remotes,
  ) {}

  /** Throws `no_agent`. */
  resolve(callee: Callee, action: string | null, scope: Scope): BoundAgent {
    const found = callee.target === ANY_AGENT ? this.offering(action ?? "", scope) : this.named(callee.target, scope);
    if (!found) throw new StepFailure("no_agent", this.whyNone(callee.target, action));
    const known = this.bound.get(callee);
    if (known?.agent === found.agent) return known.bound;
    const here = this.bind(found, callee);
    const stays = found.pool || here.kind?.waits || here.handler.staysWithRun;
    const bound = stays || !this.toWorkers ? here : { ...here, handler: this.toWorkers(here) };
    if (!found.pool && found.key !== found.name) this.ofFlows.set(found.key, found.agent);
    this.bound.set(callee, { agent: found.agent, bound });
    return bound;
  }

  /** An agent with only its own settings. Throws `no_agent`. */
  byName(name: string, scope: Scope): BoundAgent {
    return this.resolve({ target: name }, null, scope);
  }

  /** The agent of a call that another process has resolved. One in code is this folder's. Throws `no_agent`. */
  fromPortable(portable: PortableAgent): BoundAgent {
    const { name, definition, settings } = portable;
    const agent = definition ?? this.project.agents.inCode(name);
    if (!agent) throw new StepFailure("no_agent", `In the worker's folder: ${this.whyNone(name, null)}`);
    const text = JSON.stringify(portable);
    const known = this.ported.get(text);
    if (known && (definition || known.agent === agent)) return known.bound;
    const bound = this.bind({ name, key: name, agent }, { target: name, settings });
    this.ported.set(text, { agent, bound });
    return bound;
  }

  /** The project's agents. */
  names(): string[] {
    return Object.keys(this.project.catalog.agents);
  }

  /** Undefined if the project has no such agent. */
  consumes(name: string): string[] | undefined {
    const agent = this.ofProject(name) ?? this.poolOf(name)?.declaration;
    return agent && (agent.consumes ?? []);
  }

  /** Its file has loaded, or it has an instance that takes calls. */
  isOnline(name: string): boolean {
    return this.poolOf(name)?.isOnline ?? this.ofProject(name) !== undefined;
  }

  /** Whether a route's target can be given a message now. */
  isAvailable(to: string): boolean {
    return this.capacity(to) !== 0;
  }

  /** How many calls a route's target takes at once, if there is a limit. */
  capacity(to: string): number | undefined {
    const limit = this.concurrencyOf(to, this.ofProject(to) ?? this.ofFlows.get(to));
    const pool = this.poolOf(to);
    return pool ? Math.min(limit ?? pool.capacity, pool.capacity) : limit;
  }

  /** The present size of one of the pacer's limits, if it is an agent's or a limiter's. */
  slotsOf(key: string): number | undefined {
    const [kind, name = ""] = key.split(" ");
    if (kind === "limiter") return own(this.project.settings.limiters, name)?.concurrency ?? Number.POSITIVE_INFINITY;
    if (kind !== "agent") return undefined;
    return this.concurrencyOf(name, this.ofProject(name) ?? this.ofFlows.get(name)) ?? Number.POSITIVE_INFINITY;
  }

  /** A file takes its name from a remote agent, even while it is broken. */
  private poolOf(name: string): Pool<AgentDeclaration> | undefined {
    return this.project.agents.file(name) ? undefined : this.remotes.agents.get(name);
  }

  private ofProject(name: string): LocalAgent | undefined {
    return this.project.agents.file(name)?.value;
  }

  /** What an operator has set comes before what the agent says. */
  private concurrencyOf(key: string, agent: LocalAgent | undefined): number | undefined {
    const controls = own(this.project.settings.gateway.agents, key);
    return controls?.paused ? 0 : (controls?.concurrency ?? agent?.concurrency);
  }

  private named(name: string, { plan, pins }: Scope): Found | undefined {
    const { agents } = this.project;
    const inFlow = own(plan.agents, name);
    if (inFlow) return { name, key: `${plan.name}/${name}`, agent: inFlow };
    const agent =
      pins.agent(name) ??
      (isNewToPublished(name, pins) ? BUILT_IN.get(name) : undefined) ??
      agents.inCode(name) ??
      agents.definition(name) ??
      (agents.file(name) ? undefined : BUILT_IN.get(name));
    if (agent) return { name, key: name, agent };
    const pool = this.poolOf(name);
    return pool && { name, key: name, agent: pool.declaration, pool };
  }

  private offering(action: string, scope: Scope): Found | undefined {
    const names = new Set([
      ...Object.keys(scope.plan.agents),
      ...scope.pins.agentNames,
      ...this.project.agents.offering(action).filter((name) => !isNewToPublished(name, scope.pins)),
      ...this.remotes.agents.keys(),
    ]);
    const candidates = [...names]
      .sort()
      .flatMap((name) => this.named(name, scope) ?? [])
      .filter(({ agent }) => agent.actions?.includes(action));
    const loadOf = ({ key }: Found) => this.load.get(key) ?? 0;
    const isAway = ({ key, pool }: Found) =>
      Number(pool?.isOnline === false || this.concurrencyOf(key, undefined) === 0);
    return candidates.sort((left, right) => isAway(left) - isAway(right) || loadOf(left) - loadOf(right))[0];
  }

  private whyNone(target: string, action: string | null): string {
    if (target === ANY_AGENT) return `No agent offers the action "${action}".`;
    const problem = this.project.agents.file(target)?.problems[0];
    return problem
      ? `The agent "${target}" cannot be used. ${describeDiagnostic(problem)}`
      : `There is no agent or kind "${target}".`;
  }

  private bind(found: Found, callee: Callee): BoundAgent {
    const { name, key, pool } = found;
    // A remote agent's own limits are those of its instances, which its pool keeps.
    const agent = found.pool ? undefined : found.agent;
    const definition = agent && "handle" in agent ? undefined : agent;
    const kindName = definition && isKindName(definition.kind) ? definition.kind : undefined;
    const kind: Kind | undefined = kindName && KINDS[kindName];
    const written = { ...definition?.with, ...callee.settings };
    const references: Path[] = [];
    const render = compileSettings(kind, written, ["with"], {
      problem({ message }) {
        throw new StepFailure("template_error", message);
      },
      reference: ({ segments }) => references.push(segments),
    });
    const secrets = references.flatMap(([variable, secret]) => (variable === "secrets" ? String(secret) : []));
    if (secrets.length > 0 && !kind?.takesSecrets)
      throw new StepFailure(
        "template_error",
        `The agent "${name}" takes no secrets. Use them only in the settings of an http or a2a step.`,
      );
    const readSecret = (secret: string) => this.project.secrets.read(secret);
    const limiters = new Set(
      [agent?.limiter, kind && "limiter" in kind.settings.shape ? written.limiter : undefined].filter(
        (limiter) => typeof limiter === "string",
      ),
    );
    return {
      name,
      key,
      description: found.agent.description,
      input: pool?.declaration.input_schema,
      kind,
      kindName,
      handler: pool ? remoteHandler(pool) : kindName ? handlerOf(kindName) : codeAgentHandler(agent as CodeAgent),
      references,
      pool: typeof agent?.pool === "string" ? agent.pool : undefined,
      portable: { name, definition, settings: callee.settings },
      written,
      secrets,
      settings: (variables) => (kind ? parseSettings(kind, render(variables, readSecret)) : render(variables)),
      // In one order for all agents, so that two calls never each hold what the other waits for.
      paces: () => {
        const concurrency = this.concurrencyOf(key, agent);
        if (concurrency === undefined && agent?.rate === undefined && limiters.size === 0) return [];
        const shared = [...limiters].sort().map((limiter) => this.limiter(limiter));
        return [{ key: `agent ${key}`, concurrency, rate: agent?.rate }, ...shared].filter(
          (pace) => pace.concurrency !== undefined || pace.rate !== undefined,
        );
      },
    };
  }

  limiter(name: string): Pace {
    const limiter = own(this.project.settings.limiters, name);
    if (!limiter)
      throw new StepFailure(
        "agent_error",
        `The settings have no limiter "${name}". Add it under limiters in signalbox.yaml.`,
        { permanent: true },
      );
    return { key: `limiter ${name}`, ...limiter };
  }
}
