import { rendered } from "@signalbox/shared/flow-tests/expectations";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";

export interface CaseRow {
  values: JsonObject;
  /** A CSV's cells as they are written. */
  cells?: JsonObject;
  /** In its file. */
  line?: number;
}

/** A leading zero or more digits than a number holds make an id. */
const NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;
const BOOLEAN = /^(true|false)$/i;

const typed = (cell: string): Json =>
  NUMBER.test(cell) ? Number(cell) : BOOLEAN.test(cell) ? cell.toLowerCase() === "true" : cell;

/** A CSV has no types, so a column holds numbers, or true and false, if every cell of it that is filled spells one. */
export function caseRows(rows: { line?: number; values: Record<string, unknown> }[], isCsv: boolean): CaseRow[] {
  if (!isCsv) return rows as CaseRow[];
  const isTyped = (column: string) => {
    const filled = rows.map(({ values }) => String(values[column] ?? "")).filter(Boolean);
    return filled.length > 0 && [NUMBER, BOOLEAN].some((form) => filled.every((cell) => form.test(cell)));
  };
  const columns = new Set(Object.keys(rows[0]?.values ?? {}).filter(isTyped));
  const read = ([column, cell]: [string, unknown]) => [
    column,
    columns.has(column) ? (cell === "" ? null : typed(String(cell))) : cell,
  ];
  return rows.map(({ line, values }) => ({
    line,
    cells: values as JsonObject,
    values: Object.fromEntries(Object.entries(values).map(read)),
  }));
}

export const propertiesOf = (schema: Json | undefined): JsonObject =>
  isObject(schema) && isObject(schema.properties) ? schema.properties : {};

/** Of a value made from typed cells and the same made from their text, takes what the schema asks for. */
function fitted(value: Json, text: Json | undefined, schema: Json | undefined): Json | undefined {
  if (isObject(value) && isObject(text)) {
    const properties = propertiesOf(schema);
    const entries = Object.entries(value).map(([key, inner]) => [key, fitted(inner, text[key], properties[key])]);
    return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
  }
  const { type, items } = isObject(schema) ? schema : {};
  if (Array.isArray(value) && Array.isArray(text))
    return value.map((item, index) => fitted(item, text[index], items) ?? null);
  if (type === undefined || typeof text !== "string") return value;
  if ([type].flat().includes("string")) return text;
  // An empty cell leaves the property to its default.
  return text === "" ? undefined : typed(text);
}

/** With no `input`, a row gives the properties that the flow's input names, or all that it has if that names none. */
export function inputOf(written: Json | undefined, row: CaseRow | undefined, schema: JsonObject | undefined): Json {
  const names = Object.keys(propertiesOf(schema));
  const from = (values: JsonObject) =>
    written === undefined
      ? Object.fromEntries(Object.entries(values).filter(([name]) => names.length === 0 || names.includes(name)))
      : rendered(written, { row: values });
  const input = from(row?.values ?? {});
  return row?.cells ? (fitted(input, from(row.cells), schema) ?? null) : input;
}
