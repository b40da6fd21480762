import { asText } from "@signalbox/shared/kinds/kind";
import { isKindName, KIND_NAMES, KINDS, type KindName, kindNamed } from "@signalbox/shared/kinds/registry";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { ANY_AGENT } from "@signalbox/shared/language/schema";
import { t, translated } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import {
  ArrowDownWideNarrow,
  Asterisk,
  Bot,
  CircleDot,
  Code,
  Database,
  Globe,
  Handshake,
  ListChecks,
  type LucideIcon,
  OctagonX,
  Plug,
  Puzzle,
  Search,
  Send,
  Sparkles,
  Timer,
  Unplug,
  UserRound,
  Workflow,
  Wrench,
} from "lucide-react";
import { createContext, useMemo } from "react";
import { useCatalog } from "../api/changes.ts";
import { trpc } from "../api/client.ts";
import { useDocument } from "./document/document.ts";

const KIND_ICONS: Partial<Record<KindName, LucideIcon>> = {
  llm: Sparkles,
  tool: Wrench,
  human: UserRound,
  code: Code,
  http: Globe,
  a2a: Handshake,
  wait: Timer,
  flow: Workflow,
  publish: Send,
  retrieve: Search,
  rerank: ArrowDownWideNarrow,
  check_citations: ListChecks,
  state: Database,
  fail: OctagonX,
};

/** Something that a step can call. */
export interface Target {
  /** The step's `target`. Empty for a step that calls nothing. */
  name: string;
  title: string;
  help: string;
  group: string;
  icon: LucideIcon;
  /** The id and keys of a new step. */
  newStep: { id: string } & JsonObject;
  /** The built-in kind that does the work, and the settings that a named agent already gives it. */
  kind?: string;
  inherited?: JsonObject;
  isAgent?: boolean;
}

const BUILT_IN = t`Built in`;

const BASICS: Target[] = [
  {
    name: "",
    title: t`Plain step`,
    help: t`Calls nothing. It hands on its payload, so it can fork, join or build a value.`,
    group: BUILT_IN,
    icon: CircleDot,
    newStep: { id: "step" },
  },
  ...KIND_NAMES.map((name) => {
    const { title, help, initial } = KINDS[name];
    const settings: JsonObject = Object.keys(initial).length > 0 ? { with: initial } : {};
    return {
      name,
      title: translated(title),
      help: translated(help),
      group: BUILT_IN,
      icon: KIND_ICONS[name] ?? Puzzle,
      kind: name,
      newStep: { id: name, target: name, ...settings },
    };
  }),
  {
    name: ANY_AGENT,
    title: t`Any agent`,
    help: t`Goes to an agent that offers the step's action.`,
    group: BUILT_IN,
    icon: Asterisk,
    newStep: { id: "ask", target: ANY_AGENT },
  },
];

function agentTargets(agents: unknown, group: string): Target[] {
  return Object.entries(isObject(agents) ? agents : {}).map(([name, definition]) => {
    const { kind, description, with: settings } = isObject(definition) ? definition : ({} as JsonObject);
    const help = typeof description === "string" ? description : "";
    return {
      name,
      title: name,
      help,
      group,
      icon: Bot,
      isAgent: true,
      newStep: { id: name, target: name },
      kind: typeof kind === "string" && isKindName(kind) ? kind : undefined,
      inherited: isObject(settings) ? settings : {},
    };
  });
}

/** In the order of their groups. */
const GROUP_ICONS = [Plug, Unplug, Bot];

function asRemote(target: Target, offline: string[] | undefined): Target {
  if (!offline) return { ...target, group: t`Remote agents`, icon: Plug };
  return offline.includes(target.name)
    ? { ...target, group: t`Remote, offline`, icon: Unplug }
    : { ...target, group: t`Remote, online`, icon: Plug };
}

/** By name. A flow's own agents hide the project's, and those hide the built-in kinds. */
export function useTargets(): Map<string, Target> {
  const project = useCatalog()?.agents;
  const hasRemote = Object.values(project ?? {}).some(({ file }) => file === undefined);
  const { data: offline } = useQuery(
    trpc.agents.list.queryOptions(undefined, {
      enabled: hasRemote,
      refetchOnMount: false,
      select: (agents) => agents.filter(({ online }) => !online).map(({ name }) => name),
    }),
  );
  // As text, so that an edit elsewhere in the flow leaves the map as it is.
  const own = useDocument((state) => JSON.stringify(state.graph?.flow.agents ?? null));
  return useMemo(() => {
    const targets = [
      ...BASICS,
      ...agentTargets(project, t`Project agents`)
        .map((target) => (project?.[target.name]?.file === undefined ? asRemote(target, offline) : target))
        .sort((left, right) => GROUP_ICONS.indexOf(left.icon) - GROUP_ICONS.indexOf(right.icon)),
      ...agentTargets(JSON.parse(own), t`This flow's agents`),
    ];
    return new Map(targets.map((target) => [target.name, target]));
  }, [project, own, offline]);
}

/** Hands one map to every card of a canvas. */
export const TargetsContext = createContext(new Map<string, Target>());

export const textOf = (value: Json | undefined) => (typeof value === "string" ? value : "");

/** One line about what a step does. */
export function summaryOf(step: JsonObject, target: Target | undefined): string {
  const [name, action] = [textOf(step.target), textOf(step.action)];
  if (name === ANY_AGENT) return action ? t`any agent for ${action}` : t`any agent`;
  if (name === "" && isObject(step.payload)) return `{ ${Object.keys(step.payload).join(", ")} }`;
  if (name === "") return step.payload === undefined ? t`hands on its payload` : asText(step.payload);
  const kind = target?.isAgent ? undefined : kindNamed(name);
  if (kind) return kind.summary(isObject(step.with) ? step.with : {}) || translated(kind.title);
  return action ? `${name} · ${action}` : name;
}
