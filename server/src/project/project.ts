import { EventEmitter } from "node:events";
import { existsSync, type FSWatcher, mkdirSync, statSync, watch, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Catalog } from "@signalbox/shared/compiler/agents";
import { messageOf } from "@signalbox/shared/language/errors";
import { modelsOfType } from "@signalbox/shared/language/model-settings";
import { Refusal } from "../refusal.ts";
import { AgentFiles, type ListedAgent } from "./agent-files.ts";
import type { FileDiagnostic } from "./files.ts";
import { FlowFiles } from "./flow-files.ts";
import { HookFiles } from "./hook-files.ts";
import { RouteFiles } from "./route-files.ts";
import { boundHosts } from "./secret-hosts.ts";
import { Secrets } from "./secrets.ts";
import { renderSetting } from "./setting-text.ts";
import { DEFAULT_SETTINGS, parseSettings, type Settings } from "./settings.ts";
import { ToolFiles } from "./tool-files.ts";
import { WatchedFile } from "./watched-file.ts";

/** Some mounts send no change events, and an agent may import files from anywhere, so a scan is trusted only this long. */
const FRESH_MS = 1000;
/** An editor's save is often several changes. */
const SETTLE_MS = 40;

/** What other processes have registered, connected or not. */
export interface RemoteNames {
  agents: Record<string, { description?: string; actions: string[] }>;
  tools: string[];
}

/** A project's folder, as it stood at the last scan. */
export class Project {
  readonly folder: string;
  readonly agents: AgentFiles;
  readonly tools: ToolFiles;
  readonly hooks: HookFiles;
  readonly routes: RouteFiles;
  readonly flows: FlowFiles;
  readonly changes = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  /** A new object after each change, so it can key what is derived from the project. */
  catalog: Catalog = { agents: {}, flows: [] };
  private readonly settingsFile: WatchedFile<Settings>;
  private readonly envFile: WatchedFile<Secrets>;
  private readonly noFileSecrets = new Secrets("", process.env);
  private remote: RemoteNames = { agents: {}, tools: [] };
  private watchers: FSWatcher[] | undefined;
  private settling: NodeJS.Timeout | undefined;
  private scannedAt = Number.NEGATIVE_INFINITY;
  private scanning = Promise.resolve();

  /** Without `runsCode`, nothing in the folder is run. */
  static async open(folder: string, options: { runsCode: boolean }): Promise<Project> {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new Refusal("not_found", `There is no project folder ${resolve(folder)}. Make one with "signalbox init".`);
    const project = new Project(resolve(folder), options.runsCode);
    await project.rescan();
    return project;
  }

  private constructor(folder: string, runsCode: boolean) {
    this.folder = folder;
    this.agents = new AgentFiles(folder, runsCode);
    this.tools = new ToolFiles(folder, runsCode);
    this.hooks = new HookFiles(folder, runsCode);
    this.routes = new RouteFiles(folder);
    this.flows = new FlowFiles(folder);
    this.settingsFile = new WatchedFile(folder, "signalbox.yaml", parseSettings);
    this.envFile = new WatchedFile(folder, ".env", (text) => ({
      value: new Secrets(text, process.env),
      diagnostics: [],
    }));
  }

  get settings(): Settings {
    return this.settingsFile.value ?? DEFAULT_SETTINGS;
  }

  get secrets(): Secrets {
    return this.envFile.value ?? this.noFileSecrets;
  }

  render(text: string) {
    return renderSetting(text, this.settings, this.secrets);
  }

  boundHosts(secret: string): string[] | undefined {
    // While the settings cannot be read, nobody knows where a secret may go.
    const isUnknown = this.settingsFile.value === undefined && this.settingsFile.problems.length > 0;
    return isUnknown ? [] : boundHosts(this.settings, secret);
  }

  /** Every agent that a step can name. A remote one has no `file`, and a file of the same name hides it. */
  listAgents(): Record<string, Omit<ListedAgent, "file"> & { file?: string }> {
    return { ...this.remote.agents, ...this.agents.list() };
  }

  setRemote(remote: RemoteNames): void {
    if (JSON.stringify(remote) === JSON.stringify(this.remote)) return;
    this.remote = remote;
    this.renewCatalog();
  }

  /** What is wrong with the settings and the secrets. */
  get setupProblems(): FileDiagnostic[] {
    return [...this.settingsFile.problems, ...this.envFile.problems];
  }

  /** What is wrong with any file but a flow. */
  get problems(): FileDiagnostic[] {
    return [
      ...this.setupProblems,
      ...[this.agents, this.tools, this.hooks, this.routes].flatMap((files) => files.problems),
    ];
  }

  /** A path in the folder that holds the database and the token, which is made if need be and keeps itself out of git. */
  privatePath(name: string): string {
    const folder = join(this.folder, ".signalbox");
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      if (!existsSync(join(folder, ".gitignore"))) writeFileSync(join(folder, ".gitignore"), "*\n");
    } catch (thrown) {
      throw new Refusal("storage_unavailable", `The folder ${folder} cannot be written: ${messageOf(thrown)}.`);
    }
    return join(folder, name);
  }

  /** Resolves once the files as they now stand have been read. It costs nothing while nothing changes. */
  refresh(): Promise<void> {
    return performance.now() - this.scannedAt > FRESH_MS ? this.rescan() : this.scanning;
  }

  rescan(): Promise<void> {
    this.scannedAt = performance.now();
    const scan = () => this.scan();
    this.scanning = this.scanning.then(scan, scan);
    return this.scanning;
  }

  watch(): void {
    const onChange = () => {
      this.scannedAt = Number.NEGATIVE_INFINITY;
      this.settling ??= setTimeout(() => {
        this.settling = undefined;
        // A folder may have been made or replaced.
        this.watch();
        void this.rescan();
      }, SETTLE_MS);
    };
    const earlier = this.watchers ?? [];
    const folders = [".", "flows", "agents", "tools", "hooks", "routes"]
      .map((name) => join(this.folder, name))
      .filter(existsSync);
    this.watchers = folders.map((folder) => watch(folder, onChange).on("error", onChange));
    for (const watcher of earlier) watcher.close();
  }

  close(): void {
    clearTimeout(this.settling);
    for (const watcher of this.watchers ?? []) watcher.close();
  }

  private async scan(): Promise<void> {
    const changes = [
      this.settingsFile.refresh(),
      this.envFile.refresh(),
      await this.agents.refresh(),
      await this.tools.refresh(),
      await this.hooks.refresh(),
      this.routes.refresh(),
      this.flows.refresh(),
    ];
    if (changes.includes(true)) this.renewCatalog();
  }

  private renewCatalog(): void {
    const { flows, settings } = this;
    this.catalog = {
      agents: this.listAgents(),
      limiters: Object.keys(settings.limiters),
      models: modelsOfType(settings.models, "chat"),
      rerankers: modelsOfType(settings.models, "rerank"),
      tools: [...new Set([...this.tools.names, ...this.remote.tools])],
      mcpServers: Object.keys(settings.mcp_servers),
      limits: settings.limits,
      // Finding the names parses every flow, and most flows call no other.
      get flows() {
        return [...flows.byName.keys()];
      },
    };
    this.changes.emit("change");
  }
}
