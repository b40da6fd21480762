import type { Kind, KnownNames } from "../kinds/kind.ts";
import { KIND_NAMES, kindNamed } from "../kinds/registry.ts";
import { compileSettings, settingsProblems } from "../kinds/settings.ts";
import type { Problem } from "../language/diagnostics.ts";
import { NAME_PATTERN } from "../language/fields.ts";
import { formatPath, type JsonObject, type Path } from "../language/json.ts";
import { type AgentDefinition, ANY_AGENT, type Flow } from "../language/schema.ts";
import { withSuggestion } from "../language/suggest.ts";
import type { Findings } from "../language/template-value.ts";
import { t } from "../language/words.ts";
import { literalSecrets } from "./literal-secrets.ts";
import type { Callee } from "./plan.ts";
import { type Place, placementProblem } from "./references.ts";

/** An agent in code has no kind, and its actions are unknown until its file has been run. */
export interface CatalogAgent {
  kind?: string;
  with?: JsonObject;
  actions?: string[];
  limiter?: string;
}

/** What the project around a flow has. Without one, names outside the flow are not checked. */
export interface Catalog {
  agents: Record<string, CatalogAgent>;
  flows: string[];
  limiters?: string[];
  models?: string[];
  rerankers?: string[];
  tools?: string[];
  mcpServers?: string[];
  /** Stand in for the limits that a flow leaves out. */
  limits?: Flow["limits"];
}

export const own = <Value>(record: Record<string, Value> | undefined, key: string) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

function limiterProblems(name: unknown, path: Path, limiters: string[] | undefined): Problem[] {
  if (typeof name !== "string" || !limiters || limiters.includes(name)) return [];
  return [
    {
      code: "invalid_value",
      ...withSuggestion(
        t`The settings have no limiter "${name}".`,
        name,
        limiters,
        t`Add it under limiters in signalbox.yaml.`,
      ),
      path,
    },
  ];
}

/** Checks an agent by itself. A setting that it lacks may still come from a step. */
export function agentProblems(agent: AgentDefinition, path: Path, limiters?: string[]): Problem[] {
  const kind = kindNamed(agent.kind);
  const kindPath = [...path, "kind"];
  if (!kind)
    return [
      {
        code: "invalid_value",
        ...withSuggestion(
          t`There is no kind "${agent.kind}".`,
          agent.kind,
          KIND_NAMES,
          t`The kinds are ${KIND_NAMES.join(", ")}.`,
        ),
        path: kindPath,
      },
    ];
  const settings = agent.with ?? {};
  const withPath = [...path, "with"];
  const problems = settingsProblems(kind, settings, withPath).filter(
    (problem) => String(problem.path[withPath.length]) in settings,
  );
  compileSettings(kind, settings, withPath, {
    problem: (problem) => problems.push(problem),
    reference(reference, at) {
      const problem = placementProblem({ ...reference, path: at, takesSecrets: kind.takesSecrets });
      if (problem) problems.push(problem);
    },
  });
  return [
    ...problems,
    ...literalSecrets(settings, withPath, kind.takesSecrets ?? false),
    ...limiterProblems(agent.limiter, [...path, "limiter"], limiters),
  ];
}

/** Checks whom the steps of one flow call, and with what. */
export class CalleeCheck {
  private readonly privateAgents: Record<string, AgentDefinition>;

  constructor(
    private readonly flow: Flow,
    private readonly catalog: Catalog | undefined,
    private readonly problems: Problem[],
  ) {
    this.privateAgents = flow.agents ?? {};
  }

  /** `path` is the map that holds `target` and `with`. */
  check(callee: Callee, action: string | undefined, path: Path, findingsAt: (place: Place) => Findings) {
    const { target, settings = {} } = callee;
    const withPath = [...path, "with"];
    const agent = target === ANY_AGENT ? this.offering(action, path) : this.named(target, path);
    const kind = kindNamed(agent?.kind);
    const findings = findingsAt({ takesSecrets: agent ? kind?.takesSecrets : true });
    // What the settings of an unknown agent mean is unknown too, so they cannot be judged.
    if (agent) compileSettings(kind, settings, withPath, findings);
    this.problems.push(...literalSecrets(settings, withPath, kind?.takesSecrets ?? false));
    if (!agent || !kind) return { isCacheable: true };

    const inherited = Object.fromEntries(Object.entries(agent.with ?? {}).filter(([key]) => !(key in settings)));
    const merged = { ...inherited, ...settings };
    const isInherited = (problem: Problem) =>
      String(problem.path[withPath.length]) in inherited && !kind.exclusive?.some((key) => key in settings);
    this.problems.push(...settingsProblems(kind, merged, withPath).filter((problem) => !isInherited(problem)));
    this.problems.push(...limiterProblems(settings.limiter, [...withPath, "limiter"], this.catalog?.limiters));
    this.checkInherited(kind, inherited, [...path, "target"], findings);
    if (agent.kind === "flow") this.checkSubFlow(merged.name, [...withPath, "name"]);
    for (const problem of kind.problems?.(merged, this.knownNames()) ?? []) {
      const isOwn = String(problem.path[0]) in settings;
      this.problems.push({ ...problem, path: isOwn ? [...withPath, ...problem.path] : [...path, "target"] });
    }
    return { isCacheable: kind.isCacheable?.(merged) ?? true };
  }

  private knownNames(): KnownNames | undefined {
    const { catalog, flow, privateAgents } = this;
    if (!catalog) return undefined;
    const { models, rerankers, tools, mcpServers } = catalog;
    const agents = Object.keys({ ...catalog.agents, ...privateAgents });
    return { models, rerankers, tools, mcpServers, agents, flows: [flow.workflow, ...catalog.flows] };
  }

  /** An agent's own templates were checked with the agent, but what they read depends on the step. */
  private checkInherited(kind: Kind, inherited: JsonObject, path: Path, findings: Findings): void {
    compileSettings(kind, inherited, [], {
      problem() {},
      reference: (reference) => reference.segments[0] !== "secrets" && findings.reference(reference, path),
    });
  }

  private named(target: string, path: Path): CatalogAgent | undefined {
    const agent =
      own(this.privateAgents, target) ?? own(this.catalog?.agents, target) ?? (kindNamed(target) && { kind: target });
    if (agent) return agent;
    const targetPath = [...path, "target"];
    if (this.catalog) {
      const names = [...KIND_NAMES, ...Object.keys({ ...this.catalog.agents, ...this.privateAgents })];
      this.problems.push({
        code: "unknown_agent",
        ...withSuggestion(
          t`There is no agent or kind "${target}".`,
          target,
          names,
          t`Add agents/${target}.yaml, or connect a remote agent of that name.`,
        ),
        path: targetPath,
      });
    }
    return undefined;
  }

  /** The agent that "*" finds, as long as all that offer the action are of one kind. */
  private offering(action: string | undefined, path: Path): CatalogAgent | undefined {
    if (action === undefined) {
      this.problems.push({
        code: "invalid_value",
        message: t`${formatPath(path.slice(2).concat("target"))} "*" finds an agent by the step's action. Add an action.`,
        path: [...path, "target"],
      });
      return undefined;
    }
    const agents = Object.values<CatalogAgent>({ ...this.catalog?.agents, ...this.privateAgents });
    const [first, ...others] = agents.filter(({ actions }) => actions?.includes(action));
    const allAreKnown = agents.every(({ kind, actions }) => kind !== undefined || actions !== undefined);
    if (!first && this.catalog && allAreKnown) {
      const advice = withSuggestion(
        t`No agent offers the action "${action}".`,
        action,
        agents.flatMap(({ actions }) => actions ?? []),
        t`List it in an agent's actions, or the step will fail.`,
      );
      this.problems.push({ code: "unknown_agent", ...advice, path: [...path.slice(0, 2), "action"] });
    }
    return others.every(({ kind }) => kind === first?.kind) ? first : undefined;
  }

  private checkSubFlow(name: unknown, path: Path): void {
    if (
      typeof name !== "string" ||
      !NAME_PATTERN.test(name) ||
      name === this.flow.workflow ||
      !this.catalog ||
      this.catalog.flows.includes(name)
    )
      return;
    this.problems.push({
      code: "unknown_agent",
      ...withSuggestion(
        t`The project has no flow "${name}".`,
        name,
        this.catalog.flows,
        t`Add it, or the step will fail.`,
      ),
      path,
    });
  }
}
