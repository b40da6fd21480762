import { readCsv } from "../../project/rows/csv.ts";
import { readJsonLines } from "../../project/rows/json-lines.ts";
import type { Row } from "../../project/rows/table.ts";
import { Unreadable } from "../../project/unreadable.ts";
import type { Block, Outline, Reader } from "./document.ts";
import { paragraphsOf } from "./text.ts";

const OWN_KEYS = ["id", "text", "title"];

export const readJsonLinesFile: Reader = (bytes, warn) => documentsOf(readJsonLines(bytes).rows, warn);

/** With the columns `id` and `text`, a CSV is read like JSONL. Any other is one document, with a passage for each row. */
export const readCsvFile: Reader = (bytes, warn) => {
  const { columns, rows, preamble } = readCsv(bytes, ["id", "text"]);
  if (preamble.length > 1) warn(`Lines above the header were left out: ${preamble.length}.`);
  const keyOf = (column: string) => OWN_KEYS.find((key) => key === column.toLowerCase()) ?? column;
  if (["id", "text"].every((key) => columns.map(keyOf).includes(key))) {
    const keyed = rows.map(({ line, values }) => {
      const cells = Object.entries(values).filter(([column, value]) => value || keyOf(column) === "text");
      return { line, values: Object.fromEntries(cells.map(([column, value]) => [keyOf(column), value])) };
    });
    return documentsOf(keyed, warn);
  }
  const blocks = rows.map(({ values }): Block => {
    const lines = columns.filter((column) => values[column]).map((column) => `${column}: ${values[column]}`);
    return { kind: "record", text: lines.join("\n") };
  });
  return [{ title: preamble[0], blocks }];
};

function documentsOf(rows: Row[], warn: (warning: string) => void): Outline[] {
  const lines = new Map<string, number>();
  const empty: number[] = [];
  const outlines = rows.map(({ line, values: { id, text, ...metadata } }): Outline => {
    const source = sourceOf(id, line);
    const earlier = lines.get(source);
    if (earlier) throw new Unreadable("bad_row", `Line ${line} has the id "${source}", which line ${earlier} has too.`);
    lines.set(source, line);
    if (typeof text !== "string" && text !== null) {
      throw new Unreadable("bad_row", `Line ${line} needs a "text" that is a string.`);
    }
    const paragraphs = paragraphsOf(text?.replace(/\r\n?/g, "\n") ?? "");
    if (paragraphs.length === 0) empty.push(line);
    const title = typeof metadata.title === "string" ? metadata.title.trim() : undefined;
    return { source, title, metadata, blocks: paragraphs.map((text) => ({ kind: "text", text })) };
  });
  if (empty.length > 0) warn(`Rows with no text were left out: ${empty.length}, the first on line ${empty[0]}.`);
  return outlines;
}

function sourceOf(id: unknown, line: number): string {
  if (typeof id === "string" && id.trim()) return id.trim();
  if (Number.isSafeInteger(id)) return String(id);
  if (typeof id === "number") {
    throw new Unreadable("bad_row", `Line ${line} has an id that a number cannot hold exactly. Put it in quotes.`);
  }
  throw new Unreadable("bad_row", `Line ${line} needs an "id" that is a string or a whole number.`);
}
