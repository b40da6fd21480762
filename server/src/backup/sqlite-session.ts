import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import { LRUCache } from "lru-cache";
import type { Statement } from "../store/database.ts";
import type { Tables } from "../store/tables.ts";
import { InUse, type Purpose, type Row, type Session } from "./session.ts";

const WAIT_MS = { read: 5000, replace: 0 };

export class SqliteSession implements Session {
  readonly dialect = "sqlite";
  readonly query: Kysely<Tables>;
  private readonly prepare: (sql: string) => Sqlite.Statement;

  static inMemory(): SqliteSession {
    return new SqliteSession(new Sqlite(":memory:"));
  }

  static open(file: string, purpose: Purpose): SqliteSession {
    const connection = new Sqlite(file, { timeout: WAIT_MS[purpose] });
    try {
      // In this mode the lock is refused while another process has the file open, even an idle one.
      connection.exec(
        purpose === "read" ? "begin" : "pragma locking_mode = exclusive; pragma synchronous = full; begin exclusive",
      );
      return new SqliteSession(connection);
    } catch (thrown) {
      connection.close();
      throw thrown instanceof Sqlite.SqliteError && thrown.code.startsWith("SQLITE_BUSY") ? new InUse() : thrown;
    }
  }

  private constructor(private readonly connection: Sqlite.Database) {
    const prepared = new LRUCache<string, Sqlite.Statement>({ max: 10, memoMethod: (sql) => connection.prepare(sql) });
    this.prepare = (sql) => prepared.memo(sql);
    this.query = new Kysely({ dialect: new SqliteDialect({ database: { prepare: this.prepare, close() {} } }) });
  }

  *rows({ sql }: Statement): Iterable<Row> {
    yield* this.connection.prepare<[], Row>(sql).raw().iterate();
  }

  async write(statements: readonly Statement[]): Promise<void> {
    for (const { sql, parameters } of statements) this.prepare(sql).run(parameters);
  }

  lock(): Statement[] {
    return [];
  }

  /** No other process's write is ever seen. */
  async version(): Promise<string> {
    return "";
  }

  async commit(): Promise<void> {
    this.connection.exec("commit");
  }

  async close(): Promise<void> {
    this.connection.close();
  }
}
