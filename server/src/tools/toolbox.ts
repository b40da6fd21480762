import { inspect } from "node:util";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import type { Logger } from "pino";
import type { Work } from "../kinds/handler.ts";
import type { GuardedClient } from "../network/guarded-client.ts";
import { describeDiagnostic, type FileDiagnostic } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import { checkedArguments } from "./arguments.ts";
import { callableTool } from "./callable-tool.ts";
import { fileTool } from "./file-tool.ts";
import type { ServerInfo } from "./mcp/server.ts";
import { McpServers } from "./mcp/servers.ts";
import { noSuchTool, type Tool, type ToolInfo, type ToolOffer } from "./tool.ts";

export interface ToolListing {
  tools: ToolInfo[];
  servers: ServerInfo[];
  /** What is wrong with the files in `tools/`. */
  problems: FileDiagnostic[];
}

/** The tools that other processes have registered. */
export interface RemoteTools {
  all(): (Tool & ToolInfo)[];
  find(name: string): (Tool & ToolInfo) | undefined;
}

const CALLABLE = /^(agent|flow):(.*)$/;
/** A server's name holds no dot, and its tools' names may. */
const OF_SERVER = /^([^.:]*)\.(.*)$/;

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. Some libraries throw plain objects. */
function reasonOf(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.cause ? `${thrown.message}: ${messageOf(thrown.cause)}` : thrown.message;
  return typeof thrown === "string"
    ? thrown
    : inspect(thrown, { breakLength: Number.POSITIVE_INFINITY, maxStringLength: null });
}

/** Finds tools by name, wherever they live, and calls them. */
export class Toolbox {
  /** Set by the gateway, which holds their connections. */
  remote: RemoteTools | undefined;
  private readonly servers: McpServers;

  constructor(
    private readonly project: Project,
    client: GuardedClient,
    logger: Logger,
  ) {
    this.servers = new McpServers(project, client, logger);
  }

  /** The tools that a step's entries stand for, each once. */
  select(entries: string[], work: Work): Promise<ToolOffer[]> {
    const serverTags = this.servers.all().flatMap(({ tags }) => tags.map((tag) => `tag:${tag}`));
    if (!entries.some((entry) => OF_SERVER.test(entry) || serverTags.includes(entry)))
      return this.offers(entries, work);
    // Journalled, so that a step which is resumed does not depend on a server being up at that moment.
    return work.child({ kind: "work", name: "list tools", key: "list tools" }, (child) => this.offers(entries, child));
  }

  /** Calls a tool as a span beneath `work`. Once it has succeeded under `key`, it is not called again. */
  call(work: Work, name: string, args: Json, key: string): Promise<Json> {
    return work.child({ kind: "tool", name, key, request: args }, async (child) => {
      try {
        const approved = this.needsApproval(name) ? await this.approve(name, args, child) : args;
        const tool = await this.find(name, child);
        const checked = checkedArguments(tool, approved);
        if (tool.pacing) await child.pace(tool.pacing);
        return await tool.run(checked, child);
      } catch (thrown) {
        throw child.signal.aborted ? thrown : this.blanked(thrown);
      }
    });
  }

  /** Starts the MCP servers, since only they know their tools. */
  async list(): Promise<ToolListing> {
    await this.project.refresh();
    const servers = await Promise.all(this.servers.all().map((server) => server.survey()));
    const tools = [...this.plainTools(), ...servers.flatMap(({ tools }) => tools)];
    return {
      tools: tools.map(({ name, description, parameters, tags, source, approval }) => ({
        name,
        description,
        parameters,
        tags,
        source,
        approval,
      })),
      servers: servers.map(({ info }) => info),
      problems: this.project.tools.problems.map((problem) => ({
        ...problem,
        message: this.project.secrets.blank(problem.message),
      })),
    };
  }

  close(): Promise<void> {
    return this.servers.close();
  }

  private async offers(entries: string[], work: Work): Promise<ToolOffer[]> {
    const tools = (await Promise.all(entries.map((entry) => this.expand(entry, work)))).flat();
    return [
      ...new Map(tools.map(({ name, description, parameters }) => [name, { name, description, parameters }])).values(),
    ];
  }

  private async expand(entry: string, work: Work): Promise<Tool[]> {
    const [, server, tool] = OF_SERVER.exec(entry) ?? [];
    if (server !== undefined && tool === "*") return this.servers.get(server).tools(work.signal);
    if (!entry.startsWith("tag:")) return [await this.find(entry, work)];

    const tag = entry.slice("tag:".length);
    const [plain, servers] = [this.plainTools(), this.servers.all()];
    const tags = [...plain, ...servers].flatMap(({ tags }) => tags);
    if (!tags.includes(tag)) throw noSuchTool(`No tool has the tag "${tag}".`, tag, tags);
    const hasTag = ({ tags }: { tags: string[] }) => tags.includes(tag);
    const served = await Promise.all(servers.filter(hasTag).map((server) => server.tools(work.signal)));
    return [...plain.filter(hasTag), ...served.flat()];
  }

  private async find(name: string, work: Work): Promise<Tool> {
    const [, type, called = ""] = CALLABLE.exec(name) ?? [];
    if (type) return callableTool(type as "agent" | "flow", called, work);
    const [, server, tool = ""] = OF_SERVER.exec(name) ?? [];
    if (server !== undefined) return this.servers.get(server).tool(tool, work.signal);

    const { tools, settings } = this.project;
    const module = tools.file(name);
    if (module?.value) return fileTool(name, module.file, module.value);
    if (module)
      throw new StepFailure(
        "no_agent",
        `The tool cannot be loaded. ${module.problems.map(describeDiagnostic).join(" ")}`,
      );
    const remote = this.remote?.find(name);
    if (remote) return remote;
    const hint = Object.keys(settings.mcp_servers).length > 0 ? " An MCP server's tool is written SERVER.TOOL." : "";
    throw noSuchTool(`There is no tool "${name}".${hint}`, name, this.project.catalog.tools ?? []);
  }

  /** Those whose names have no prefix. A file hides a remote tool of its name. */
  private plainTools(): (Tool & ToolInfo)[] {
    const { tools } = this.project;
    const inFiles = tools.names.flatMap((name) => {
      const module = tools.file(name);
      return module?.value ? fileTool(name, module.file, module.value) : [];
    });
    return [...inFiles, ...(this.remote?.all() ?? []).filter(({ name }) => !tools.file(name))];
  }

  private needsApproval(name: string): boolean {
    const [, server, tool = ""] = OF_SERVER.exec(name) ?? [];
    if (server !== undefined) return this.servers.get(server).needsApproval(tool);
    const file = this.project.tools.file(name);
    return (file ? file.value : this.remote?.find(name))?.approval ?? false;
  }

  /** Gives the arguments as the person left them. Nobody is asked about a call that is known not to fit. */
  private async approve(name: string, args: Json, work: Work): Promise<Json> {
    // This runs again after a restart, when a server that is down for now must not cost the question that waits.
    const tool = await this.find(name, work).catch((thrown) => {
      if (thrown instanceof StepFailure && thrown.failure.code === "agent_error") return undefined;
      throw thrown;
    });
    const payload = tool ? checkedArguments(tool, args) : args;
    // With a form, an edit that does not fit is refused to the person, and the question stays open.
    const form = tool && (tool.form ?? tool.parameters);
    const answer = await work.ask({ prompt: `Call the tool ${name} with these arguments?`, payload, form, tool: name });
    if (!answer.approve) throw new StepFailure("rejected", answer.comment || `The call to ${name} was refused.`);
    return answer.payload;
  }

  private blanked(thrown: unknown): StepFailure {
    const message = this.project.secrets.blank(reasonOf(thrown));
    if (!(thrown instanceof StepFailure)) return new StepFailure("agent_error", message);
    if (message === thrown.message) return thrown;
    const { code, status, causes } = thrown.failure;
    return new StepFailure(code, message, { ...thrown.advice, status, causes });
  }
}
