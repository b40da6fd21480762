import { type CsvError, parse } from "csv-parse/sync";
import { Unreadable } from "../unreadable.ts";
import { tooManyRows } from "./table.ts";

export interface CsvRecord {
  line: number;
  cells: string[];
}

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE = 40;

export const filled = ({ cells }: CsvRecord) => cells.filter(Boolean).length;

/** Every record of the text, empty ones too, cut at the delimiter that Excel's `sep=` names or that fits best. */
export function recordsOf(text: string, most: number): CsvRecord[] {
  const declared = /^"?sep=([^\n"])"?[,;\t ]*(?=\n|$)/i.exec(text);
  const body = text.slice(declared?.[0].length ?? 0);
  // No text holds a NUL, so with that as the delimiter each line is one cell.
  return cut(body, declared?.[1] ?? delimiterOf(body) ?? "\0", { most });
}

function cut(text: string, delimiter: string, { to = -1, relaxed = false, most = Infinity } = {}): CsvRecord[] {
  const records: CsvRecord[] = [];
  let line = 1;
  // Titles and repeated headers are records too.
  let room = 2 * most + SAMPLE;
  try {
    parse(text, {
      delimiter,
      to,
      record_delimiter: "\n",
      trim: true,
      relax_column_count: true,
      relax_quotes: relaxed,
      on_record(cells: string[]) {
        if (cells.some(Boolean) && --room < 0) throw tooManyRows(most);
        records.push({ line, cells: cells.map((cell) => cell.trim()) });
        line += cells.join("").split("\n").length;
        return null;
      },
    });
    return records;
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    // A quote inside a bare value, as in `27" screen`, is text. Being strict first catches a quote left open.
    if ((error as CsvError).code === "INVALID_OPENING_QUOTE" && !relaxed) {
      return cut(text, delimiter, { to, most, relaxed: true });
    }
    if (to > 0) return records;
    throw new Unreadable(
      "bad_row",
      `Line ${line} has a quote that is not closed where its value ends. Write a quote inside a quoted value twice.`,
    );
  }
}

/** The delimiter that gives the most records the same number of cells, if any does so for half of them. */
function delimiterOf(text: string): string | undefined {
  const samples = DELIMITERS.map((delimiter) => {
    const records = cut(text, delimiter, { to: SAMPLE }).filter(filled);
    const top = records.findIndex(({ cells }) => cells.length > 1);
    const widths = records.map(({ cells }) => cells.length).filter((width) => width > 1);
    const alike = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    return { delimiter, records, top, score: alike + (top === 0 ? 0.5 : 0) };
  });
  const best = samples.reduce((a, b) => (b.score > a.score ? b : a));
  const fromTheTop = samples.filter(({ top }) => top === 0).sort((a, b) => b.score - a.score)[0];
  if (best.top <= 0) return best.top === 0 ? best.delimiter : undefined;
  // The first line is a title, or else it heads sentences that happen to hold the delimiter.
  const below = best.records.slice(best.top);
  const isProse = text.includes(below[0]?.cells.join(`${best.delimiter} `) ?? "");
  return !isProse && best.score * 2 > below.length && below.length > 1 ? best.delimiter : fromTheTop?.delimiter;
}
