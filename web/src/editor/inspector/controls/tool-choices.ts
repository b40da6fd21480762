import { isObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Bot, type LucideIcon, Plug, Tag, Workflow, Wrench } from "lucide-react";
import { useCatalog } from "../../../api/changes.ts";
import { trpc } from "../../../api/client.ts";
import type { PickerItem } from "../../../ui/picker.tsx";
import { useDocument } from "../../document/document.ts";
import { textOf } from "../../targets.ts";

const STARTING_MS = 500;

/** Asking starts the MCP servers, so only what shows a tool asks. */
export function useToolList() {
  return useQuery(
    trpc.tools.list.queryOptions(undefined, {
      refetchInterval: ({ state }) => state.data?.servers.some((server) => server.state === "starting") && STARTING_MS,
    }),
  );
}

export function iconOfTool(entry: string): LucideIcon {
  const icons: Record<string, LucideIcon> = { "agent:": Bot, "flow:": Workflow, "tag:": Tag };
  return (
    Object.entries(icons).find(([prefix]) => entry.startsWith(prefix))?.[1] ?? (entry.includes(".") ? Plug : Wrench)
  );
}

/** With `withSets`, also the entries that stand for several tools. */
export function useToolChoices(withSets: boolean): { items: PickerItem[]; notes: string[] } {
  const [{ data, error }, catalog] = [useToolList(), useCatalog()];
  const flow = useDocument((state) => state.graph?.flow);
  const { tools = [], servers = [] } = data ?? {};
  const item = (group: string, value: string, hint?: string) => ({ group, value, hint, icon: iconOfTool(value) });
  const ofServer = (name: string | undefined, group: string) =>
    tools
      .filter(({ source }) => (source.type === "mcp" ? source.server : undefined) === name)
      .map((tool) => item(group, tool.name, tool.description));
  const tagged = (tag: string) => tools.filter(({ tags }) => tags.includes(tag)).map(({ name }) => name);
  const agents = Object.entries({ ...catalog?.agents, ...(isObject(flow?.agents) && flow.agents) });

  const items = [
    ...ofServer(undefined, t`Project tools`),
    ...servers.flatMap(({ name }) => [
      ...(withSets ? [item(t`MCP server ${name}`, `${name}.*`, t`Every tool of this server`)] : []),
      ...ofServer(name, t`MCP server ${name}`),
    ]),
    ...[...new Set(withSets ? tools.flatMap(({ tags }) => tags) : [])].map((tag) =>
      item(t`Tags`, `tag:${tag}`, tagged(tag).join(", ")),
    ),
    ...agents.map(([name, agent]) =>
      item(t`Agents`, `agent:${name}`, isObject(agent) ? textOf(agent.description) : ""),
    ),
    ...(catalog?.flows ?? []).filter((name) => name !== flow?.workflow).map((name) => item(t`Flows`, `flow:${name}`)),
  ];
  const notes = servers.flatMap(({ name, state, error: cause }) => {
    if (state === "starting") return [t`The MCP server ${name} is starting…`];
    return state === "failed" ? [t`The MCP server ${name} has failed: ${cause ?? ""}`] : [];
  });
  if (error) notes.push(t`The tools could not be listed: ${error.message}`);
  else if (!data) notes.push(t`Looking for tools…`);
  else if (tools.length + servers.length === 0)
    notes.push(t`The project has no tools yet. Add a file under tools/, or an MCP server to signalbox.yaml.`);
  return { items, notes };
}
