import { Unreadable } from "../unreadable.ts";
import { readCsv } from "./csv.ts";
import { readJsonLines } from "./json-lines.ts";
import type { Table } from "./table.ts";

/**
 * The rows of a `.csv`, `.tsv`, `.jsonl` or `.ndjson` file, or an `Unreadable` that names the cause and the line.
 * `expected` are column names that the caller knows of: they settle which line of a CSV is its header. A file of far more
 * rows than `most` is not read to its end.
 */
export function readRows(name: string, bytes: Uint8Array, expected: string[] = [], most = Infinity): Table {
  if (/\.[ct]sv$/i.test(name)) return readCsv(bytes, expected, most);
  if (/\.(jsonl|ndjson)$/i.test(name)) return readJsonLines(bytes, most);
  throw new Unreadable("unsupported", "Rows are read from a .csv, .tsv or .jsonl file.");
}
