import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import { LRUCache } from "lru-cache";
import { type Database, type Statement, WriteFailure } from "./database.ts";
import { migrate } from "./migrations/migrate.ts";
import type { Tables } from "./tables.ts";

export interface StorageOptions {
  /** `full` waits for the disk at every commit, so that a power cut loses nothing. */
  sync: "normal" | "full";
  maxBytes?: number;
}

const BUSY_TIMEOUT_MS = 5000;
const NO_PAGE_LIMIT = 4_294_967_294;

export function toWriteFailure(thrown: unknown): unknown {
  if (!(thrown instanceof Sqlite.SqliteError)) return thrown;
  const reason = thrown.code.startsWith("SQLITE_CONSTRAINT")
    ? "conflict"
    : thrown.code === "SQLITE_FULL"
      ? "full"
      : "unavailable";
  return new WriteFailure(reason, thrown.message);
}

/** Changing the journal mode does not wait for other connections, so processes that start together take turns here. */
async function useWal(connection: Sqlite.Database): Promise<void> {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; await sleep(10)) {
    try {
      return void connection.pragma("journal_mode = WAL");
    } catch (thrown) {
      if (!(thrown instanceof Sqlite.SqliteError && thrown.code.startsWith("SQLITE_BUSY")) || Date.now() > deadline)
        throw thrown;
    }
  }
}

let emptyImage: Promise<Buffer> | undefined;

export class SqliteDatabase implements Database {
  readonly dialect = "sqlite";
  readonly query: Kysely<Tables>;
  private readonly versionQuery: Sqlite.Statement;
  private readonly transaction: (statements: readonly Statement[]) => void;

  static async open(file: string, options: StorageOptions): Promise<SqliteDatabase> {
    const connection = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
    await useWal(connection);
    const database = new SqliteDatabase(connection);
    await migrate(database);
    database.configure(options);
    return database;
  }

  /** An empty database in memory. Every case of a test needs one, so it is migrated once and copied. */
  static async scratch(): Promise<SqliteDatabase> {
    emptyImage ??= SqliteDatabase.open(":memory:", { sync: "normal" }).then(async (empty) => {
      const image = empty.connection.serialize();
      await empty.close();
      return image;
    });
    return new SqliteDatabase(new Sqlite(await emptyImage));
  }

  private constructor(private readonly connection: Sqlite.Database) {
    const prepared = new LRUCache<string, Sqlite.Statement>({ max: 200, memoMethod: (sql) => connection.prepare(sql) });
    const prepare = (sql: string) => prepared.get(sql) ?? prepared.memo(sql);
    this.query = new Kysely({ dialect: new SqliteDialect({ database: { prepare, close() {} } }) });
    // The first counts other connections' commits, and the second this one's writes.
    this.versionQuery = connection
      .prepare("select data_version || ' ' || total_changes() from pragma_data_version")
      .pluck();
    this.transaction = connection.transaction((statements: readonly Statement[]) => {
      for (const { sql, parameters } of statements) prepare(sql).run(parameters);
    }).immediate;
  }

  configure({ sync, maxBytes }: StorageOptions): void {
    const pageSize = Number(this.connection.pragma("page_size", { simple: true }));
    this.connection.pragma(`synchronous = ${sync}`);
    // On macOS a plain sync leaves data in the drive's cache.
    this.connection.pragma(`fullfsync = ${sync === "full"}`);
    this.connection.pragma(
      `max_page_count = ${maxBytes === undefined ? NO_PAGE_LIMIT : Math.ceil(maxBytes / pageSize)}`,
    );
  }

  async write(statements: readonly Statement[]): Promise<void> {
    try {
      this.transaction(statements);
    } catch (thrown) {
      throw toWriteFailure(thrown);
    }
  }

  lock(): Statement[] {
    return [];
  }

  async version(): Promise<string> {
    return String(this.versionQuery.get());
  }

  async close(): Promise<void> {
    await this.query.destroy();
    this.connection.close();
  }
}
