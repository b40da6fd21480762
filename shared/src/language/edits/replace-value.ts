import { isCollection, isScalar } from "yaml";
import type { Json } from "../json.ts";
import { commentsBetween } from "./block-entries.ts";
import type { YamlFile } from "./document.ts";
import { type Entry, entriesOf, isBlockCollection, isBlockScalar, isLeftEmpty, startOf } from "./entries.ts";
import { blockValue, flowText, type Place, type Written } from "./new-text.ts";
import { blockText, changeWords, inlineText, quoteAt } from "./scalar-text.ts";
import { columnOf, lineEnd, type Splice } from "./splices.ts";
import type { Style } from "./style.ts";

export interface Replacement extends Pick<Place, "path" | "merges"> {
  value: Json;
  inFlow: boolean;
  /** The anchor that the new value bears. */
  anchor?: string;
}

/** Writes a new value for an entry, and keeps its key, its quotes and the comment on its line. */
export function replaceValue(file: YamlFile, style: Style, entry: Entry, replacement: Replacement): Splice {
  const { text, eol } = file;
  const { node, properties } = entry;
  const { value, inFlow, anchor } = replacement;
  const keepsProperties = anchor === node?.anchor && !node?.tag;
  if (style.blockScalars && keepsProperties && isScalar(node) && typeof value === "string") {
    const splice = changeWords(node, value);
    if (splice) return splice;
  }

  const written = writeFor(file, style, entry, replacement);
  const head = [anchor && `&${anchor}`, written.head].filter(Boolean).join(" ");
  const wasInline = node && !isLeftEmpty(node) && !isBlockCollection(node) && !isBlockScalar(node);
  if (wasInline && written.body.length === 0)
    return { start: properties[0]?.offset ?? startOf(node), end: entry.end, text: head };
  if (entry.afterIndicator === undefined)
    return entry.key ? { start: entry.key.end, end: entry.end, text: `: ${head}` } : { ...entry, text: head };
  if (inFlow) return { start: entry.afterIndicator, end: entry.end, text: ` ${head}` };

  const comment = commentOf(text, entry, entry.afterIndicator);
  const notes = isCollection(node) && !node.flow ? commentsBetween(text, entriesOf(file, node)) : [];
  const space = entry.key ? " " : " ".repeat(style.dashWidth - 1);
  let lines = [(head && space + head) + comment, ...(written.head ? [] : notes), ...written.body];
  if (written.body.length === 0) lines.push(...notes);
  if (!entry.key && !head && notes.length === 0) {
    const [first = "", ...others] = written.body;
    // A comment may follow any first line, as a block scalar's is its header.
    lines = [space + first.trimStart() + comment, ...others];
  }
  return { start: entry.afterIndicator, end: lineEnd(text, entry.end), text: lines.join(eol) };
}

function writeFor({ text }: YamlFile, style: Style, entry: Entry, replacement: Replacement): Written {
  const { node } = entry;
  const { value, path, inFlow, merges } = replacement;
  if (typeof value === "string" && isScalar(node)) {
    const token = node.srcToken;
    const margin = token?.type === "block-scalar" ? /^ +(?=\S)/m.exec(token.source)?.[0] : undefined;
    const block = margin && style.blockScalars ? blockText(value, margin.length) : undefined;
    if (block) return block;
    const quote = quoteAt(text, startOf(node));
    const old = quote && { quote, text: String(node.value) };
    if (inFlow || !value.includes("\n")) return { head: inlineText(value, style, inFlow, old), body: [] };
  }
  if (inFlow) return { head: flowText(style, value, path, merges), body: [] };
  return blockValue(style, value, { path, merges, column: columnOf(text, entry.start) });
}

/** The comment on the line of the key or the dash, or else the one after the value. */
function commentOf(text: string, entry: Entry, afterIndicator: number): string {
  const restOfLine = (offset: number) => text.slice(offset, lineEnd(text, offset));
  const beforeValue = /^(?:\s+[&!|>]\S*)*(\s+#.*)/.exec(restOfLine(afterIndicator))?.[1];
  return beforeValue ?? /^\s+#.*/.exec(restOfLine(entry.end))?.[0] ?? "";
}
