import { sql } from "kysely";
import type { Database } from "../store/database.ts";
import { migrate } from "../store/migrations/migrate.ts";
import { SqliteSession } from "./sqlite-session.ts";

export interface Column {
  name: string;
  type: string;
}

/** Tables that a restore makes anew, or that matter only while processes run. */
export const LEFT_OUT = /^(knowledge_index.*|migrations|turns|starts|cluster)$/;

export async function tablesIn({ query, dialect }: Database): Promise<string[]> {
  const listing =
    dialect === "sqlite"
      ? sql<{ name: string }>`select name from pragma_table_list
          where schema = 'main' and type in ('table', 'virtual') and name not glob 'sqlite_*'`
      : sql<{ name: string }>`select tablename::text as name from pg_tables where schemaname = current_schema()`;
  return (await listing.execute(query)).rows.map(({ name }) => name).sort();
}

/** 0 for a database that Signalbox has never opened. */
export async function schemaOf(database: Database): Promise<number> {
  if (!(await tablesIn(database)).includes("migrations")) return 0;
  return (await database.query.selectFrom("migrations").select("version").execute()).length;
}

/**
 * The tables that a backup of this schema holds. They are read from a database that the migrations have just made, so none
 * is forgotten, and what else shares a PostgreSQL database is left alone.
 */
export async function catalogueOf(schema: number): Promise<Map<string, Column[]>> {
  const model = SqliteSession.inMemory();
  try {
    await migrate(model, schema);
    const catalogue = new Map<string, Column[]>();
    for (const table of (await tablesIn(model)).filter((name) => !LEFT_OUT.test(name))) {
      const columns = sql<Column>`select name, lower(type) as type from pragma_table_info(${table})`;
      catalogue.set(table, (await columns.execute(model.query)).rows);
    }
    return catalogue;
  } finally {
    await model.close();
  }
}
