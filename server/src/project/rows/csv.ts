import { textOf, Unreadable } from "../unreadable.ts";
import { type CsvRecord, filled, recordsOf } from "./csv-records.ts";
import { type Row, type Table, unfenced } from "./table.ts";

/** How far down the header is looked for. */
const TOP = 12;

/** Every value is text, trimmed; a cell that is empty or missing is "". */
export function readCsv(bytes: Uint8Array, expected: string[] = [], most = Infinity): Table<string> {
  const records = recordsOf(unfenced(textOf(bytes)), most).filter(filled);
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

  const width = Math.max(...top.map(filled));
  if (width === 1) return loneHeaderIndex(top);

  // A title, or a note such as "Exported on | 3 May", starts at the table's left edge and is much narrower than it.
  const left = Math.min(...top.map(({ cells }) => cells.findIndex(Boolean)));
  const full = top.findIndex((record) => filled(record) === width);
  const setApart = (top[full]?.line ?? 0) > (top[full - 1]?.line ?? 0) + 1;
  const allNames = !top[full]?.cells.some((cell) => /^[-+\d.,]+$/.test(cell));
  const isTitle = (record: CsvRecord) => {
    if (!record.cells[left] || filled(record) === width) return false;
    if (filled(record) === 1) return true;
    // It may as well be the header, above a row that has too many values.
    return filled(record) * 2 <= width ? setApart || allNames : setApart && allNames;
  };
  return top.findIndex((record) => !isTitle(record));
}

/** In a single column only wording tells a title from the header: a phrase, set apart from a bare name below it. */
function loneHeaderIndex(top: CsvRecord[]): number {
  const texts = top.map(({ cells }) => cells.join(""));
  const name = texts.findIndex((text) => !/\s|\p{Script=Han}{5}/u.test(text));
  const above = top[name - 1];
  if (!above || name > 4) return 0;
  return (top[name] as CsvRecord).line > above.line + 1 || texts[0]?.startsWith("# ") ? name : 0;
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
