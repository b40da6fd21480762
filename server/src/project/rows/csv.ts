import { textOf, Unreadable } from "../unreadable.ts";
import { type CsvRecord, filled, recordsOf } from "./csv-records.ts";
import type { Row, Table } from "./table.ts";

/** How far down the header is looked for. */
const TOP = 12;

/** Every value is text, trimmed; a cell that is empty or missing is "". */
export function readCsv(bytes: Uint8Array, expected: string[] = []): Table<string> {
  const records = recordsOf(textOf(bytes)).filter(filled);
  const at = headerIndex(records.slice(0, TOP), expected);
  const header = records[at];
  if (!header) return { columns: [], rows: [], preamble: [] };

  // Files that were joined end to end repeat their header.
  const body = records.slice(at + 1).filter(({ cells }) => !(filled(header) > 1 && sameCells(cells, header.cells)));
  const columns = columnsOf(header, body);
  const rows = body.map(({ line, cells }): Row<string> => {
    if (cells.slice(header.cells.length).some(Boolean)) {
      throw new Unreadable(
        "bad_row",
        `Line ${line} has ${cells.length} values, but the header on line ${header.line} has ${header.cells.length}. Put quotes around a value that holds the separator.`,
      );
    }
    return { line, values: Object.fromEntries(columns.map(({ name, index }) => [name, cells[index] ?? ""])) };
  });
  const preamble = records.slice(0, at).map(({ cells }) => cells.filter(Boolean).join(" "));
  return { columns: columns.map(({ name }) => name), rows, preamble };
}

const sameCells = (a: string[], b: string[]) => b.every((cell, index) => cell === (a[index] ?? ""));

function headerIndex(top: CsvRecord[], expected: string[]): number {
  const names = new Set(expected.map((name) => name.toLowerCase()));
  const known = top.map(({ cells }) => cells.filter((cell) => names.has(cell.toLowerCase())).length);
  const most = Math.max(0, ...known);
  if (most > 0 && most === Math.min(names.size, Math.max(...top.map(filled)))) return known.indexOf(most);

  // A title, or a note such as "Exported on | 3 May", starts at the table's left edge and is much narrower than it.
  const width = Math.max(...top.map(filled));
  const left = Math.min(...top.map(({ cells }) => cells.findIndex(Boolean)));
  const isTitle = (record: CsvRecord, index: number) => {
    const setApart = (top[index + 1]?.line ?? 0) > record.line + 1;
    const narrow = filled(record) * 2 <= width || (setApart && filled(record) < width && !known[index]);
    return narrow && Boolean(record.cells[left]);
  };
  return top.findIndex((record, index) => !isTitle(record, index));
}

function columnsOf(header: CsvRecord, body: CsvRecord[]) {
  const columns = header.cells
    .map((name, index) => ({ name: name.replace(/\s+/g, " "), index }))
    .filter(({ name, index }) => name || body.some(({ cells }) => cells[index]))
    .map(({ name, index }) => ({ name: name || `Column ${index + 1}`, index }));
  const seen = new Set<string>();
  for (const { name } of columns) {
    if (seen.has(name)) {
      throw new Unreadable("bad_row", `The header on line ${header.line} has two columns named "${name}". Rename one.`);
    }
    seen.add(name);
  }
  return columns;
}
