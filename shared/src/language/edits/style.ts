import { isCollection, isMap, isScalar, isSeq, type Node } from "yaml";
import type { YamlFile } from "./document.ts";
import { entriesOf, isBlockCollection, startOf } from "./entries.ts";
import { columnOf, lineStart } from "./splices.ts";

export type Quote = '"' | "'";

/** The habits of a file, which new text follows. */
export interface Style {
  /** From a key to the keys under it. */
  indent: number;
  /** From a key to the dashes under it. */
  listIndent: number;
  /** From a dash to its item. */
  dashWidth: number;
  bracePadding: string;
  bracketPadding: string;
  quote: Quote;
  /** The file is written as JSON. */
  json: boolean;
  blockScalars: boolean;
}

/** The first example of each habit decides. */
export function styleOf(file: YamlFile): Style {
  const { text, root } = file;
  const found: Partial<Style> = {};
  const padding = (node: Node) => (/[ \r\n]/.test(text[startOf(node) + 1] ?? "") ? " " : "");

  function look(node: Node | null): void {
    if (isScalar(node) && node.type === "QUOTE_SINGLE" && !/["{]/.test(String(node.value))) found.quote ??= "'";
    if (isScalar(node) && node.type === "QUOTE_DOUBLE" && !/['{\n]/.test(String(node.value))) found.quote ??= '"';
    if (!isCollection(node) || node.items.length === 0) return;
    if (node.flow && !/[\r\n]/.test(text[startOf(node) + 1] ?? ""))
      found[isMap(node) ? "bracePadding" : "bracketPadding"] ??= padding(node);
    for (const entry of entriesOf(file, node)) {
      const child = entry.node;
      if (!node.flow && isSeq(node) && child && lineStart(text, startOf(child)) <= entry.start) {
        const gap = /^- +(?=[^\s#])/.exec(text.slice(entry.start, entry.start + 10));
        if (gap) found.dashWidth ??= gap[0].length;
      }
      if (isMap(node) && isCollection(child) && isBlockCollection(child)) {
        const first = entriesOf(file, child)[0]?.start ?? 0;
        found[isMap(child) ? "indent" : "listIndent"] ??= columnOf(text, first) - columnOf(text, entry.start);
      }
      look(child);
    }
  }

  look(root);
  const indent = found.indent ?? Math.max(found.listIndent ?? 2, found.dashWidth ?? 2);
  return {
    indent,
    listIndent: found.listIndent ?? indent,
    dashWidth: found.dashWidth ?? 2,
    bracePadding: found.bracePadding ?? " ",
    bracketPadding: found.bracketPadding ?? "",
    quote: found.quote ?? '"',
    json: isMap(root) && root.flow === true && text[entriesOf(file, root)[0]?.start ?? 0] === '"',
    blockScalars: true,
  };
}
