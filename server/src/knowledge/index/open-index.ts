import type { Database } from "../../store/database.ts";
import type { Threads } from "../threads/threads.ts";
import { PostgresIndex } from "./postgres-index.ts";
import type { SearchIndex } from "./search-index.ts";
import { SqliteIndex } from "./sqlite-index.ts";

/** Without threads, an index in SQLite can only be written. */
export async function openIndex(database: Database, threads?: Threads): Promise<SearchIndex> {
  return database.dialect === "postgres" ? PostgresIndex.open(database) : new SqliteIndex(database, threads);
}
