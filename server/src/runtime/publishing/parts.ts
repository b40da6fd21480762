import { isError } from "@signalbox/shared/language/diagnostics";
import { jsonEqual } from "@signalbox/shared/language/json";
import { stringify } from "yaml";
import type { PinList } from "../../project/pins.ts";
import type { Project } from "../../project/project.ts";
import { WatchedFile } from "../../project/watched-file.ts";
import type { Publication, Publications } from "./publications.ts";

/** One of the things that publishing pins. `limits` are the project's default limits. */
export interface Part {
  type: "flow" | "agent" | "limits";
  name: string;
}

export interface Difference extends Part {
  change: "edited" | "deleted";
}

/** A flow that is called only as a tool, and is published itself, is run from its own publication. */
export const isRunAsPinned = (name: string, { services, steps }: PinList, publications: Publications) =>
  !services?.includes(name) || steps?.includes(name) || !publications.get(name);

/** While a YAML agent's file is broken, its last good definition stands, and that is not what someone means to publish. */
export function agentErrors(name: string, { agents }: Project) {
  const file = agents.file(name);
  return file instanceof WatchedFile ? file.problems.filter(isError) : [];
}

/** Where the project has moved on from what callers get. It compiles nothing. */
export function differences(
  { flow, revision, list }: Publication,
  project: Project,
  publications: Publications,
): Difference[] {
  const found: Difference[] = [];
  const compare = (part: Part, pinned: unknown, present: unknown, exists: boolean) => {
    if (!exists || !jsonEqual(pinned, present)) found.push({ ...part, change: exists ? "edited" : "deleted" });
  };
  for (const [name, hash] of new Map([[flow, revision], ...Object.entries(list.flows)])) {
    if (name !== flow && !isRunAsPinned(name, list, publications)) continue;
    const file = project.flows.byName.get(name);
    compare({ type: "flow", name }, hash, file?.revision, file !== undefined);
  }
  for (const [name, definition] of Object.entries(list.agents))
    if (definition.kind !== undefined)
      compare(
        { type: "agent", name },
        definition,
        agentErrors(name, project).length > 0 ? null : asStored(project.agents.definition(name)),
        project.agents.file(name) !== undefined,
      );
  compare({ type: "limits", name: "limits" }, list.limits ?? null, asStored(project.catalog.limits), true);
  return found;
}

const asStored = (value: unknown) => JSON.parse(JSON.stringify(value ?? null));

/** All that a version holds, as text that can be compared. The flow itself comes first. */
export async function partsOf(
  flow: string,
  revision: string,
  { flows, agents, limits }: Pick<PinList, "flows" | "agents" | "limits">,
  read: (hash: string) => Promise<string> | string,
): Promise<(Part & { text: string })[]> {
  const parts: (Part & { text: string })[] = [];
  for (const [name, hash] of new Map([[flow, revision], ...Object.entries(flows)]))
    parts.push({ type: "flow", name, text: await read(hash) });
  for (const [name, definition] of Object.entries(agents))
    if (definition.kind !== undefined) parts.push({ type: "agent", name, text: stringify(definition) });
  return [...parts, { type: "limits", name: "limits", text: stringify({ limits: limits ?? {} }) }];
}
