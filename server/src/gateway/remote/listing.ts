import { own } from "@signalbox/shared/compiler/agents";
import type { JsonObject } from "@signalbox/shared/language/json";
import { describeDiagnostic } from "../../project/files.ts";
import type { Gateway } from "../gateway.ts";
import type { Member } from "./pool.ts";

export interface InstanceListing {
  id: string;
  label: string | null;
  version: string;
  /** The name of its key. */
  key: string;
  since: string;
  concurrency: number;
  in_flight: number;
  draining: boolean;
}

export interface AgentListing {
  name: string;
  source: "file" | "remote";
  file: string | null;
  kind: string | null;
  description: string | null;
  actions: string[];
  consumes: string[];
  input_schema: JsonObject | null;
  output_schema: JsonObject | null;
  /** The tools that its instances offer. */
  tools: string[];
  online: boolean;
  paused: boolean;
  /** The calls that it takes at once. Null if there is no limit. */
  capacity: number | null;
  in_flight: number;
  /** Calls that wait for an instance. Messages in the backlog are not among them. */
  waiting: number;
  /** A remote agent has this name too, and the file gets the calls. */
  shadowed: boolean;
  weights: Record<string, number> | null;
  /** When a remote agent that has no instance last had one. */
  last_seen: string | null;
  problem: string | null;
  instances: InstanceListing[];
}

const toInstance = ({ instance, declaration, calls }: Member): InstanceListing => ({
  id: instance.id,
  label: instance.hello.label,
  version: declaration.version,
  key: instance.key.name,
  since: new Date(instance.since).toISOString(),
  concurrency: declaration.concurrency,
  in_flight: calls,
  draining: instance.isLeaving,
});

function listAgent(name: string, { registry, remotes, services: { project } }: Gateway): AgentListing {
  const file = project.agents.file(name);
  const pool = remotes.agents.get(name);
  const remote = file ? undefined : pool;
  const agent = file?.value ?? remote?.declaration;
  const controls = own(project.settings.gateway.agents, name);
  const members = pool?.members ?? [];
  const problem = file?.problems[0];
  return {
    name,
    source: file ? "file" : "remote",
    file: file?.file ?? null,
    kind: project.agents.definition(name)?.kind ?? null,
    description: agent?.description ?? null,
    actions: agent?.actions ?? [],
    consumes: agent?.consumes ?? [],
    input_schema: remote?.declaration.input_schema ?? null,
    output_schema: remote?.declaration.output_schema ?? null,
    tools: [...new Set(members.flatMap(({ instance }) => instance.hello.tools.map((tool) => tool.name)))],
    online: registry.isOnline(name),
    paused: controls?.paused ?? false,
    capacity: registry.capacity(name) ?? null,
    in_flight: remote ? members.reduce((total, { calls }) => total + calls, 0) : (registry.load.get(name) ?? 0),
    waiting: remote?.waiting ?? 0,
    shadowed: Boolean(file && pool),
    weights: controls?.weights ?? null,
    last_seen: remote && members.length === 0 ? new Date(remote.seenAt).toISOString() : null,
    problem: problem ? project.secrets.blank(describeDiagnostic(problem)) : null,
    instances: members.map(toInstance),
  };
}

/** Every agent of the project, by name. */
export function listAgents({ gateway }: { gateway: Gateway }): AgentListing[] {
  return gateway.registry
    .names()
    .sort()
    .map((name) => listAgent(name, gateway));
}
