import { textOf, Unreadable } from "../unreadable.ts";
import { type Row, type Table, tooManyRows, unfenced } from "./table.ts";

export function readJsonLines(bytes: Uint8Array, most = Infinity): Table {
  const text = unfenced(textOf(bytes));
  const rows: Row[] = [];
  const columns = new Set<string>();
  for (const [index, written] of text.split("\n").entries()) {
    // Trimming also takes the BOM of a file that was appended to another.
    const json = written.trim();
    if (!json) continue;
    if (rows.length >= most) throw tooManyRows(most);
    const values = objectOf(json, index + 1, rows.length === 0);
    for (const key in values) columns.add(key);
    rows.push({ line: index + 1, values });
  }
  return { columns: [...columns], rows, preamble: [] };
}

function objectOf(json: string, line: number, first: boolean): Record<string, unknown> {
  if (first && (json.startsWith("[") || json === "{")) {
    throw new Unreadable("bad_row", `Line ${line} starts a JSON document. JSONL has one whole object on each line.`);
  }
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new Unreadable("bad_row", `Line ${line} is not valid JSON: ${(error as Error).message}`);
  }
  if (typeof value === "object" && value && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new Unreadable("bad_row", `Line ${line} is not a JSON object.`);
}
