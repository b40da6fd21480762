import { END } from "@signalbox/shared/language/schema";
import { t } from "@signalbox/shared/language/words";
import { conditionWords } from "../graph/condition-words.ts";
import type { GraphEdge } from "../graph/edges.ts";
import type { FlowGraph } from "../graph/graph.ts";

const ARROWS = { serial: "-->", parallel: "==>", branch: "-.->", error: "-.-x" };

/** Mermaid reads HTML, Markdown and its own marks in a label, so all of those are written as entities. */
const safe = (text: string) =>
  text.replace(/\s+/g, " ").replace(/["#$%&*;<>\\`|]/g, (mark) => `#${mark.charCodeAt(0)};`);

function labelOf({ kind, when, isElse }: GraphEdge): string {
  const words = kind === "error" ? t`on error` : isElse ? t`else` : when === undefined ? "" : conditionWords(when);
  return words && `|"${safe(words)}"|`;
}

/** A flowchart. Its nodes are numbered, since a step's id may be one of Mermaid's words, such as `end`. */
export function toMermaid({ steps, edges }: FlowGraph): string {
  const nodes = new Map([...steps.keys()].map((id, index) => [id, `s${index + 1}`]));
  const lines = [...steps.values()].map(({ id, data: { name, target } }) => {
    const words = [name || id, target].filter((word) => typeof word === "string");
    return `${nodes.get(id)}["${words.map(safe).join("<br>")}"]`;
  });
  if ([...edges.values()].some(({ to }) => to === END)) {
    nodes.set(END, "finish");
    lines.push(`finish(["${safe(t`End`)}"])`);
  }
  for (const edge of edges.values())
    if (nodes.has(edge.to))
      lines.push(`${nodes.get(edge.from)} ${ARROWS[edge.kind]}${labelOf(edge)} ${nodes.get(edge.to)}`);
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
