import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import type { Logger } from "pino";
import type { Work } from "../../kinds/handler.ts";
import type { GuardedClient } from "../../network/guarded-client.ts";
import { untilAborted } from "../../network/until-aborted.ts";
import type { McpServerSettings } from "../../project/mcp-settings.ts";
import type { Project } from "../../project/project.ts";
import { fitSchema } from "../arguments.ts";
import { noSuchTool, pacingOf, type Tool, type ToolInfo } from "../tool.ts";
import type { Connection, ListedTool } from "./connection.ts";
import { resultOf } from "./content.ts";
import { endpointOf } from "./endpoint.ts";
import { usableSchema } from "./schema.ts";

export interface ServerInfo {
  name: string;
  transport: "stdio" | "http";
  /** `starting` means that it has not answered yet; ask again. */
  state: "connected" | "starting" | "failed";
  /** The revision of the protocol in use. */
  protocol?: string;
  error?: string;
}

/** One slow server must not keep the designer from the other tools. */
const SURVEY_MS = 3000;

/** One server of the settings, through all its connections. */
export class McpServer {
  private current: { connection: Connection; identity: string } | undefined;
  private readonly connections = new Set<Connection>();
  private isRemoved = false;
  /** Kept until it has been reported, or a server that is slow to fail would be `starting` for ever. */
  private surveying: Promise<ToolInfo[]> | undefined;

  constructor(
    readonly name: string,
    private settings: McpServerSettings,
    private readonly services: { project: Project; client: GuardedClient; logger: Logger },
  ) {}

  get tags(): string[] {
    return this.settings.tags ?? [];
  }

  needsApproval(tool: string): boolean {
    const { approval = false } = this.settings;
    return Array.isArray(approval) ? approval.includes(tool) || approval.includes(`${this.name}.${tool}`) : approval;
  }

  /** A connection outlives only changes that do not concern it, such as a new rate. */
  configure(settings: McpServerSettings | undefined): void {
    this.isRemoved = !settings;
    this.surveying = undefined;
    if (settings) this.settings = settings;
    if (!this.current || (settings && this.current.identity === this.identity())) return;
    this.current.connection.retire();
    this.current = undefined;
  }

  async tools(signal: AbortSignal, isFresh = false): Promise<(Tool & ToolInfo)[]> {
    const listed = await this.use((connection) => connection.tools(isFresh), signal);
    const { approval } = this.settings;
    const names = listed.flatMap(({ name }) => [name, `${this.name}.${name}`]);
    // A misspelt entry would let the tool that was meant run unasked.
    const stray = Array.isArray(approval) ? approval.find((name) => !names.includes(name)) : undefined;
    if (stray !== undefined)
      throw noSuchTool(
        `The approval list of the MCP server ${this.name} names "${stray}", which is not among its tools.`,
        stray,
        names,
      );
    return listed.map((tool) => this.toTool(tool));
  }

  async tool(tool: string, signal: AbortSignal): Promise<Tool> {
    const name = `${this.name}.${tool}`;
    let tools = await this.tools(signal);
    // Not every server says when it gains a tool.
    if (!tools.some((tool) => tool.name === name)) tools = await this.tools(signal, true);
    const found = tools.find((tool) => tool.name === name);
    if (found) return found;
    const names = tools.map(({ name }) => name);
    throw noSuchTool(`The MCP server ${this.name} has no tool "${tool}".`, name, names);
  }

  async survey(): Promise<{ info: ServerInfo; tools: ToolInfo[] }> {
    const known = { name: this.name, transport: this.settings.url === undefined ? "stdio" : "http" } as const;
    const patience = AbortSignal.timeout(SURVEY_MS);
    try {
      this.surveying ??= this.tools(new AbortController().signal, true);
      const tools = await untilAborted(this.surveying, patience);
      return { info: { ...known, state: "connected", protocol: this.current?.connection.protocol }, tools };
    } catch (thrown) {
      if (patience.aborted) return { info: { ...known, state: "starting" }, tools: [] };
      return { info: { ...known, state: "failed", error: messageOf(thrown) }, tools: [] };
    } finally {
      if (!patience.aborted) this.surveying = undefined;
    }
  }

  async close(): Promise<void> {
    this.isRemoved = true;
    await Promise.all([...this.connections].map((connection) => connection.close()));
  }

  private toTool(listed: ListedTool): Tool & ToolInfo {
    const { secrets } = this.services.project;
    return {
      name: `${this.name}.${listed.name}`,
      description: secrets.blank(listed.description ?? listed.title ?? ""),
      parameters: secrets.blankValue(listed.inputSchema as JsonObject) as JsonObject,
      tags: this.tags,
      source: { type: "mcp", server: this.name },
      approval: this.needsApproval(listed.name),
      pacing: pacingOf(`mcp:${this.name}`, this.settings),
      get form() {
        return secrets.blankValue(usableSchema(listed.inputSchema as JsonObject)) as JsonObject;
      },
      check: (args) => fitSchema(usableSchema(listed.inputSchema as JsonObject), args),
      run: (args, work) => this.call(listed, args, work),
    };
  }

  private async call(tool: ListedTool, args: JsonObject, work: Work): Promise<Json> {
    const result = await this.use((connection) => connection.call(tool, args, work), work.signal);
    return resultOf(result, tool.name, work, this.settings.max_payload_size);
  }

  /** A request is sent a second time only when it is certain that the server did not act on the first. */
  private async use<Value>(request: (connection: Connection) => Promise<Value>, signal: AbortSignal): Promise<Value> {
    // The client library takes time and memory to load, and most projects have no MCP server.
    const { Connection, NotTaken } = await import("./connection.ts");
    const send = () => {
      signal.throwIfAborted();
      return untilAborted(request(this.connect(Connection)), signal);
    };
    try {
      return await send().catch((thrown) => (thrown instanceof NotTaken ? send() : Promise.reject(thrown)));
    } catch (thrown) {
      if (signal.aborted) throw signal.reason;
      const { failure, advice } = thrown instanceof StepFailure ? thrown : new StepFailure("agent_error", "");
      const message = this.services.project.secrets.blank(`MCP server ${this.name}: ${messageOf(thrown)}`);
      throw new StepFailure(failure.code, message, { ...advice, status: failure.status });
    }
  }

  private connect(NewConnection: typeof Connection): Connection {
    if (this.isRemoved) throw new StepFailure("no_agent", "It has been removed or shut down.");
    if (this.current?.connection.isUsable) return this.current.connection;
    const { project, client, logger } = this.services;
    const endpoint = endpointOf(this.settings, project);
    const blank = (text: string) => project.secrets.blank(text);
    const connection = new NewConnection(endpoint, {
      client,
      blank,
      log: (level, text) => logger[level](`MCP server ${this.name}: ${blank(text)}`),
      onClosed: () => this.connections.delete(connection),
    });
    this.connections.add(connection);
    this.current = { connection, identity: JSON.stringify(endpoint) };
    return connection;
  }

  /** Undefined while a secret that it needs is missing. */
  private identity(): string | undefined {
    try {
      return JSON.stringify(endpointOf(this.settings, this.services.project));
    } catch {
      return undefined;
    }
  }
}
