import type { Logger } from "pino";
import type { GuardedClient } from "../../network/guarded-client.ts";
import type { Project } from "../../project/project.ts";
import { noSuchTool } from "../tool.ts";
import { McpServer } from "./server.ts";

/** The MCP servers of the settings. None is started until it is needed. */
export class McpServers {
  private readonly byName = new Map<string, McpServer>();

  constructor(
    private readonly project: Project,
    private readonly client: GuardedClient,
    private readonly logger: Logger,
  ) {
    project.changes.on("change", this.followSettings);
    this.followSettings();
  }

  all(): McpServer[] {
    return Object.keys(this.project.settings.mcp_servers).flatMap((name) => this.byName.get(name) ?? []);
  }

  get(name: string): McpServer {
    const { mcp_servers } = this.project.settings;
    const server = Object.hasOwn(mcp_servers, name) && this.byName.get(name);
    if (server) return server;
    throw noSuchTool(`There is no MCP server "${name}" in signalbox.yaml.`, name, Object.keys(mcp_servers));
  }

  async close(): Promise<void> {
    this.project.changes.off("change", this.followSettings);
    await Promise.all([...this.byName.values()].map((server) => server.close()));
  }

  /** A server that was removed stays in the map, since its last calls may still have to be ended. */
  private readonly followSettings = (): void => {
    const { project, client, logger } = this;
    const wanted = new Map(Object.entries(project.settings.mcp_servers));
    for (const [name, server] of this.byName) server.configure(wanted.get(name));
    for (const [name, settings] of wanted)
      if (!this.byName.has(name)) this.byName.set(name, new McpServer(name, settings, { project, client, logger }));
  };
}
