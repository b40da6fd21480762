import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely } from "kysely";
import pg from "pg";
import type { Statement } from "../store/database.ts";
import { addressOf, checkServer, MIGRATION_LOCK } from "../store/postgres/connecting.ts";
import { PortableDialect } from "../store/postgres/dialect.ts";
import { causeOf } from "../store/postgres/failures.ts";
import { columnTypes, toParameters } from "../store/postgres/values.ts";
import type { Tables } from "../store/tables.ts";
import { InUse, type Purpose, type Row, type Session } from "./session.ts";

const BEGIN = { read: "begin isolation level repeatable read read only", replace: "begin" };
/** A process that starts meanwhile waits for the lock of the migrations. */
const IS_ALONE = `select pg_try_advisory_xact_lock(${MIGRATION_LOCK}) and not exists (
  select from pg_stat_activity
  where datname = current_database() and application_name like 'signalbox%' and pid <> pg_backend_pid()) as is_alone`;

/** PostgreSQL lists a session for a moment after it has been closed. */
const LEAVING_MS = 2000;

async function beAlone(client: pg.Client): Promise<void> {
  for (const deadline = Date.now() + LEAVING_MS; !(await client.query(IS_ALONE)).rows[0].is_alone; await sleep(50)) {
    if (Date.now() > deadline) throw new InUse();
    await client.query("select pg_stat_clear_snapshot()");
  }
}

export class PostgresSession implements Session {
  readonly dialect = "postgres";
  readonly query = new Kysely<Tables>({
    dialect: new PortableDialect((sql, parameters) => this.client.query(sql, toParameters(parameters))),
  });

  static async open(url: string, purpose: Purpose): Promise<PostgresSession> {
    // A broken connection is reported by its query.
    const client = new pg.Client({ ...addressOf(url), types: columnTypes }).on("error", () => {});
    try {
      await client.connect();
      await checkServer(client);
      await client.query(`set statement_timeout = 0; set idle_in_transaction_session_timeout = 0; ${BEGIN[purpose]}`);
      if (purpose === "replace") await beAlone(client);
      return new PostgresSession(client);
    } catch (thrown) {
      await client.end();
      throw thrown instanceof InUse ? thrown : new Error(causeOf(thrown));
    }
  }

  private constructor(private readonly client: pg.Client) {}

  async *rows({ sql }: Statement): AsyncIterable<Row> {
    const { stream } = this.client.connection;
    // A cursor fetches by count, and a row may be a large file. Here the socket stands still while rows wait.
    const query = Object.assign(new pg.Query({ text: sql, rowMode: "array" } as pg.QueryConfig), {
      pause: () => stream.pause(),
      resume: () => stream.resume(),
    });
    const arriving = on(query, "row", { close: ["end"], highWaterMark: 2 });
    this.client.query(query);
    try {
      for await (const [row] of arriving) yield row;
    } finally {
      query.on("error", () => {}).resume();
    }
  }

  /** A write that fails leaves the transaction usable, as when pgvector turns out to be missing. */
  async write(statements: readonly Statement[]): Promise<void> {
    await this.client.query("savepoint write");
    try {
      for (const { sql, parameters } of statements) await this.client.query(sql, toParameters(parameters));
    } catch (thrown) {
      await this.client.query("rollback to write").catch(() => {});
      throw thrown;
    }
    await this.client.query("release write");
  }

  lock(): Statement[] {
    return [];
  }

  /** No other process's write is ever seen. */
  async version(): Promise<string> {
    return "";
  }

  async commit(): Promise<void> {
    await this.client.query("commit");
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
