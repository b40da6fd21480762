import { resolve } from "node:path";
import type { Trust } from "../../network/guarded-client.ts";
import type { McpServerSettings } from "../../project/mcp-settings.ts";
import type { Project } from "../../project/project.ts";

export interface StdioEndpoint {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
}

export interface HttpEndpoint {
  url: string;
  headers: Record<string, string>;
  trust: Trust;
}

/** All that a connection depends on, with its secrets filled in. */
export type Endpoint = StdioEndpoint | HttpEndpoint;

export function endpointOf(settings: McpServerSettings, project: Project): Endpoint {
  const used = new Set<string>();
  const render = (template: string) => {
    const { text, secrets } = project.render(template);
    for (const name of secrets) used.add(name);
    return text;
  };
  const renderAll = (templates: Record<string, string> = {}) =>
    Object.fromEntries(Object.entries(templates).map(([key, template]) => [key, render(template)]));

  const { command, args = [], cwd = ".", url = "" } = settings;
  if (command !== undefined) return { command, args, env: renderAll(settings.env), cwd: resolve(project.folder, cwd) };
  // As in an `http` step, a value is percent-encoded unless it begins the URL.
  const renderedUrl = url.replace(/\{\{.*?\}\}/g, (value, at) =>
    at === 0 ? render(value) : encodeURIComponent(render(value)),
  );
  const rendered = { url: renderedUrl, headers: renderAll(settings.headers) };
  const boundSecrets = [...used].flatMap((name) => {
    const hosts = project.boundHosts(name);
    return hosts ? { name, hosts } : [];
  });
  return { ...rendered, trust: { hostIsWritten: true, boundSecrets } };
}
