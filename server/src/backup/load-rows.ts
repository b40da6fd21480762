import { messageOf } from "@signalbox/shared/language/errors";
import { CompiledQuery, sql } from "kysely";
import type { Column } from "./catalogue.ts";
import { damaged, decodeValue, markSchema } from "./file.ts";
import type { Row, Session } from "./session.ts";

const BATCH = { rows: 200, length: 1024 * 1024 };

/** Fills one table, many rows to a statement. */
class Filling {
  count = 0;
  private rows: Row[] = [];
  private length = 0;
  private readonly texts = new Map<number, string>();

  constructor(
    private readonly session: Session,
    readonly table: string,
    readonly columns: Column[],
  ) {}

  async add(row: Row, length: number): Promise<void> {
    this.rows.push(row);
    this.count++;
    this.length += length;
    if (this.rows.length >= BATCH.rows || this.length >= BATCH.length) await this.flush();
  }

  async flush(): Promise<void> {
    const { rows, columns, session, table } = this;
    if (rows.length === 0) return;
    [this.rows, this.length] = [[], 0];
    const values = rows.flatMap((row) =>
      columns.map(({ type }, index) => {
        const value = decodeValue(row[index]);
        // SQLite keeps a fraction in a column of whole numbers, and PostgreSQL refuses it.
        return typeof value === "number" && type.includes("int") ? Math.round(value) : value;
      }),
    );
    await session.query
      .executeQuery(CompiledQuery.raw(this.insertOf(rows.length), values))
      .catch((thrown) => Promise.reject(new Error(`${messageOf(thrown)}, in the table ${table}`)));
  }

  private insertOf(count: number): string {
    const known = this.texts.get(count);
    if (known) return known;
    const names = sql.join(this.columns.map(({ name }) => sql.id(name)));
    const tuples = sql.join(Array(count).fill(sql`(${sql.join(this.columns.map(() => null))})`));
    const text = sql`insert into ${sql.id(this.table)} (${names}) values ${tuples}`.compile(this.session.query).sql;
    this.texts.set(count, text);
    return text;
  }
}

async function* valuesOf(file: string, lines: AsyncIterable<string>) {
  let number = 1;
  try {
    for await (const line of lines) {
      number++;
      if (/\S/.test(line)) yield { number, value: JSON.parse(line) as unknown, length: line.length };
    }
  } catch (thrown) {
    throw damaged(file, thrown instanceof SyntaxError ? `line ${number} is not JSON` : messageOf(thrown));
  }
}

/** Inserts all that follows a backup's heading, and gives the number of rows in each table. */
export async function loadRows(
  session: Session,
  catalogue: Map<string, Column[]>,
  file: string,
  lines: AsyncIterable<string>,
): Promise<Record<string, number>> {
  const filled = new Map<string, Filling>();
  let filling: Filling | undefined;
  let total: number | undefined;
  for await (const { number, value, length } of valuesOf(file, lines)) {
    if (filling && Array.isArray(value) && value.length === filling.columns.length) {
      await filling.add(value, length);
      continue;
    }
    const mark = markSchema.safeParse(value).data;
    if (!mark || total !== undefined) throw damaged(file, `line ${number} is out of place`);
    await filling?.flush();
    if ("total_rows" in mark) {
      [filling, total] = [undefined, mark.total_rows];
      continue;
    }
    const columns = catalogue.get(mark.table);
    if (!columns || String(columns.map(({ name }) => name)) !== String(mark.columns))
      throw damaged(file, `line ${number} has a table or a column that its schema lacks`);
    filling = new Filling(session, mark.table, columns);
    filled.set(mark.table, filling);
  }
  const count = [...filled.values()].reduce((sum, table) => sum + table.count, 0);
  if (total === undefined) throw damaged(file, "its last line is missing");
  if (total !== count) throw damaged(file, `it has ${count} rows of ${total}`);
  if (filled.size !== catalogue.size) throw damaged(file, `it has ${filled.size} tables of ${catalogue.size}`);
  return Object.fromEntries([...filled].map(([table, { count }]) => [table, count]));
}
