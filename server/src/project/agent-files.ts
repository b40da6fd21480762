import { join } from "node:path";
import { agentProblems, type CatalogAgent } from "@signalbox/shared/compiler/agents";
import { locateProblems } from "@signalbox/shared/compiler/compile";
import { check } from "@signalbox/shared/language/check";
import { isError, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { NAME_PATTERN } from "@signalbox/shared/language/fields";
import { parseAgentSource } from "@signalbox/shared/language/flow-source";
import { type AgentDefinition, agentSchema } from "@signalbox/shared/language/schema";
import { type CodeAgent, CodeAgentFile } from "./code-agent.ts";
import { refreshModules } from "./code-module.ts";
import { type FileDiagnostic, inFile, namesIn } from "./files.ts";
import { WatchedFile } from "./watched-file.ts";

const AGENT_FILE = /^(.+)(?<!\.(?:test|spec|d))\.(ya?ml|ts)$/i;

function parseAgent(text: string) {
  const source = parseAgentSource(text);
  if (source.value === undefined) return { diagnostics: source.diagnostics };
  const checked = check(agentSchema, source.value);
  const problems = checked.problems ?? agentProblems(checked.value, []);
  return { value: problems.some(isError) ? undefined : checked.value, diagnostics: locateProblems(source, problems) };
}

export type AgentFile = WatchedFile<AgentDefinition> | CodeAgentFile;

export type ListedAgent = CatalogAgent & { description?: string; file: string };

/** The project's `agents/` folder. */
export class AgentFiles {
  private byName = new Map<string, AgentFile>();
  private misnamed: FileDiagnostic[] = [];

  /** Without `runsCode`, agents in code are known only by name. */
  constructor(
    private readonly folder: string,
    private readonly runsCode: boolean,
  ) {}

  get problems(): FileDiagnostic[] {
    return [...this.misnamed, ...[...this.byName.values()].flatMap((agent) => agent.problems)];
  }

  file(name: string): AgentFile | undefined {
    return this.byName.get(name);
  }

  definition(name: string): AgentDefinition | undefined {
    const agent = this.byName.get(name);
    return agent instanceof WatchedFile ? agent.value : undefined;
  }

  inCode(name: string): CodeAgent | undefined {
    const agent = this.byName.get(name);
    return agent instanceof CodeAgentFile ? agent.value : undefined;
  }

  offering(action: string): string[] {
    return [...this.byName].filter(([, agent]) => agent.value?.actions?.includes(action)).map(([name]) => name);
  }

  list(): Record<string, ListedAgent> {
    const entries = [...this.byName].map(([name, agent]): [string, ListedAgent] => {
      const { file, value } = agent;
      if (agent instanceof CodeAgentFile)
        return [name, { file, description: value?.description, actions: value && (value.actions ?? []) }];
      // One that is broken still takes its name, so a step that calls it is not told to add it.
      return [name, { ...agent.value, file }];
    });
    return Object.fromEntries(entries);
  }

  async refresh(): Promise<boolean> {
    const found = new Map<string, AgentFile>();
    const misnamed: FileDiagnostic[] = [];
    for (const fileName of namesIn(join(this.folder, "agents"))) {
      const [, stem, extension] = AGENT_FILE.exec(fileName) ?? [];
      if (stem === undefined) continue;
      // Some systems store a file's name with its accents taken apart.
      const name = stem.normalize();
      const file = `agents/${fileName}`;
      const fault = !NAME_PATTERN.test(name)
        ? "An agent is named after its file, in letters, digits, _ and -."
        : found.has(name)
          ? `${found.get(name)?.file} already defines the agent "${name}".`
          : undefined;
      const known = this.byName.get(name);
      if (fault)
        misnamed.push(
          ...inFile(file, [toDiagnostic({ code: "invalid_value", message: `${fault} Rename this file.`, path: [] })]),
        );
      else if (known?.file === file) found.set(name, known);
      else
        found.set(
          name,
          extension?.toLowerCase() === "ts"
            ? new CodeAgentFile(this.folder, file)
            : new WatchedFile(this.folder, file, parseAgent),
        );
    }
    let hasChanged = [...found.keys(), misnamed.length].join() !== [...this.byName.keys(), this.misnamed.length].join();
    for (const agent of found.values()) if (agent instanceof WatchedFile) hasChanged = agent.refresh() || hasChanged;
    const inCode = [...found.values()].filter((agent) => agent instanceof CodeAgentFile);
    const hasBuilt = this.runsCode && (await refreshModules(inCode));
    this.byName = found;
    this.misnamed = misnamed;
    return hasChanged || hasBuilt;
  }
}
