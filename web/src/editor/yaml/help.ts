import { kindNamed } from "@signalbox/shared/kinds/registry";
import { translated } from "@signalbox/shared/language/words";
import { isScalar } from "yaml";
import type { Outline } from "./outline.ts";
import { agentNamed, metaOf, type Surroundings, schemasAt } from "./schema-walk.ts";

export interface Help {
  from: number;
  to: number;
  title: string;
  description: string;
}

/** What the key, the kind or the agent at an offset means. */
export function helpAt(outline: Outline, offset: number, surroundings: Surroundings): Help | undefined {
  const entry = outline.around(offset).at(-1);
  if (entry?.keyEnd === undefined) return undefined;
  const { path, from, keyEnd, value } = entry;
  const schemas = schemasAt(path, surroundings);
  if (offset <= keyEnd) {
    const meta = schemas.map(metaOf).find(Boolean);
    return meta && { from, to: keyEnd, title: translated(meta.title), description: translated(meta.description) };
  }
  const key = schemas.length > 0 ? path.at(-1) : undefined;
  if ((key !== "target" && key !== "kind") || !isScalar(value) || !value.range) return undefined;
  const [name, range] = [String(value.value), { from: value.range[0], to: value.range[1] }];
  const agent = key === "target" ? agentNamed(name, surroundings) : undefined;
  const kind = kindNamed(agent ? String(agent.kind) : name);
  const description = typeof agent?.description === "string" ? agent.description : kind && translated(kind.help);
  return description ? { ...range, title: agent || !kind ? name : translated(kind.title), description } : undefined;
}
