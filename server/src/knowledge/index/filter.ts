import { isObject, type Json } from "@signalbox/shared/language/json";
import type { MetadataFilter } from "@signalbox/shared/language/knowledge";
import { type RawBuilder, sql } from "kysely";
import type { Row } from "../../store/knowledge-tables.ts";

const OPERATORS = { gt: sql`>`, gte: sql`>=`, lt: sql`<`, lte: sql`<=` };
const MOST_FIELDS = 200;

/** A form or a CSV gives numbers as text. */
function asNumber(value: string | number): number | null {
  const number = /^-?\d+(\.\d+)?(e[-+]?\d+)?$/.test(String(value)) ? Number(value) : Number.NaN;
  return Number.isFinite(number) ? number : null;
}

function leavesOf(value: Json, name: string): [string, string][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, name));
  if (isObject(value))
    return Object.entries(value).flatMap(([key, one]) => leavesOf(one, name ? `${name}.${key}` : key));
  return value === null ? [] : [[name, String(value)]];
}

/** A list gives a row for each item, and a map's keys are joined with dots. */
export function fieldRows(document: number, metadata: string | null): Row<"knowledge_fields">[] {
  return leavesOf(JSON.parse(metadata ?? "{}"), "")
    .slice(0, MOST_FIELDS)
    .map(([name, text], position) => ({ document, position, name, as_text: text, as_number: asNumber(text) }));
}

function isOpenRange(range: object): boolean {
  const bounds = Object.values(range);
  return bounds.length > 0 && bounds.every((bound) => bound === null);
}

/** Conditions on `d`, a document. A null asks for nothing, so that an input that was left out filters nothing. */
export function filterConditions(filter: MetadataFilter): RawBuilder<unknown>[] {
  return Object.entries(filter).flatMap(([name, wanted]) => {
    if (wanted === null || (isObject(wanted) && isOpenRange(wanted))) return [];
    const isOwn = name === "source" || name === "file";
    const tests = (text: RawBuilder<unknown>, number?: RawBuilder<unknown>) => {
      if (typeof wanted !== "object" || Array.isArray(wanted)) {
        const values = [wanted].flat().map(String);
        return values.length === 0 ? sql`1 = 0` : sql`${text} in (${sql.join(values)})`;
      }
      const bounds = Object.entries(wanted).flatMap(([key, bound]) => {
        if (bound === null) return [];
        const [operator, numeric] = [OPERATORS[key as keyof typeof OPERATORS], asNumber(bound)];
        return number && numeric !== null
          ? sql`${number} ${operator} ${numeric}`
          : sql`${text} ${operator} ${String(bound)}`;
      });
      return sql.join([sql`1 = 1`, ...bounds], sql` and `);
    };
    const inMetadata = sql`exists (select 1 from knowledge_fields f
      where f.document = d.number and f.name = ${name} and ${tests(sql`f.as_text`, sql`f.as_number`)})`;
    return isOwn ? sql`(${tests(sql.ref(`d.${name}`))} or ${inMetadata})` : inMetadata;
  });
}
