import { z } from "zod";
import type { Problem } from "../language/diagnostics.ts";
import { field } from "../language/fields.ts";
import type { Path } from "../language/json.ts";
import { withSuggestion } from "../language/suggest.ts";
import { t } from "../language/words.ts";
import { asText, defineKind, type KnownNames } from "./kind.ts";

/** The flows and agents that entries such as `flow:NAME` and `agent:NAME` use as tools. */
export function calledAsTools(entries: readonly unknown[]): { flows: string[]; agents: string[] } {
  const named = (prefix: string) =>
    entries.flatMap((entry) =>
      typeof entry === "string" && entry.startsWith(prefix) ? entry.slice(prefix.length) : [],
    );
  return { flows: named("flow:"), agents: named("agent:") };
}

/** Warns of an entry that names nothing. What an MCP server offers is not known until it is asked. */
export function toolProblems(entry: unknown, known: KnownNames | undefined, path: Path): Problem[] {
  if (typeof entry !== "string" || !known || /\{[{%]/.test(entry) || entry.startsWith("tag:")) return [];
  const lookUp = (sentence: string, name: string, names: string[] | undefined, written: (name: string) => string) => {
    if (!names || names.includes(name)) return [];
    const advice = withSuggestion(sentence, entry, names.map(written));
    return [{ code: "unknown_tool" as const, ...advice, path }];
  };
  const [, prefix, called = ""] = /^(flow|agent):(.*)$/.exec(entry) ?? [];
  if (prefix === "flow") return lookUp(t`There is no flow "${called}".`, called, known.flows, (name) => `flow:${name}`);
  if (prefix) return lookUp(t`There is no agent "${called}".`, called, known.agents, (name) => `agent:${name}`);
  const [, server, rest] = /^([^.]*)(\..*)$/.exec(entry) ?? [];
  if (server !== undefined)
    return lookUp(t`There is no MCP server "${server}".`, server, known.mcpServers, (name) => `${name}${rest}`);
  return lookUp(t`There is no tool "${entry}".`, entry, known.tools, (name) => name);
}

export const tool = defineKind({
  title: "Tool",
  help: "Calls a tool of the project or of an MCP server, with the payload as its arguments.",
  settings: z.strictObject({
    name: field(
      z.string().refine((name) => !/^tag:|\.\*$|^$/.test(name), t`must name one tool`),
      { title: "Tool", description: "A file in tools/, or SERVER.TOOL for an MCP server's.", control: "tool" },
    ),
  }),
  initial: {},
  summary: (settings) => asText(settings.name),
  isCacheable: ({ name }) => !/^(flow|agent):/.test(asText(name)),
  calls: ({ name }) => calledAsTools([name]),
  problems: ({ name }, known) => toolProblems(name, known, ["name"]),
});
