import { setTimeout as sleep } from "node:timers/promises";
import { Kysely } from "kysely";
import pg from "pg";
import { type Database, type Statement, WriteFailure } from "../database.ts";
import { migrate } from "../migrations/migrate.ts";
import type { Tables } from "../tables.ts";
import { addressOf, checkServer, MIGRATION_LOCK } from "./connecting.ts";
import { PortableDialect } from "./dialect.ts";
import { isDeadlock, isOutage, isStatementsFault, toWriteFailure } from "./failures.ts";
import { columnTypes, toParameters } from "./values.ts";

const CONNECTIONS = 5;
const RETRY_MS = 250;
const MOST_PREPARED = 200;

/** Sends statements without waiting for each other, and gives the rows of each. */
export type Send = (statements: readonly Statement[]) => Promise<pg.QueryResultRow[][]>;

const plain = (sql: string): Statement => ({ sql, parameters: [] });
const [BEGIN, COMMIT] = [plain("begin"), plain("commit")];

export class PostgresDatabase implements Database {
  readonly dialect = "postgres";
  readonly query = new Kysely<Tables>({ dialect: new PortableDialect((sql, values) => this.execute(sql, values)) });
  /** While this says no, nothing is written. A process that may have been taken for dead must first find out. */
  mayWrite = () => true;
  /** Queries wait out an outage, so that it fails no step. */
  isPatient = false;
  /** Queries and writes that have not been answered. */
  pending = 0;
  private readonly pool: pg.Pool;
  private readonly connections = new Set<pg.PoolClient>();
  private comeback: Promise<void> | undefined;
  private readonly names = new Map<string, string>();

  static async open(url: string): Promise<PostgresDatabase> {
    const database = new PostgresDatabase(addressOf(url));
    await database.prepare().catch((thrown) => database.close().then(() => Promise.reject(toWriteFailure(thrown))));
    return database;
  }

  private constructor(readonly address: pg.ClientConfig) {
    this.pool = new pg.Pool({
      ...address,
      max: CONNECTIONS,
      types: columnTypes,
      pipeline: true,
      // A process that freezes inside a transaction must not keep its locks.
      idle_in_transaction_session_timeout: 10_000,
    });
    // Whoever uses a broken connection is told by its query.
    this.pool.on("error", () => {});
    this.pool.on("connect", (client) => this.connections.add(client.on("error", () => {})));
    this.pool.on("remove", (client) => this.connections.delete(client));
  }

  /** A server that has vanished closes nothing, and the system would wait many minutes for its answers. */
  dropConnections(): void {
    for (const { connection } of this.connections) connection.stream.destroy();
  }

  async write(statements: readonly Statement[]): Promise<void> {
    if (!this.mayWrite()) throw new WriteFailure("unavailable", "this process has lost touch with PostgreSQL");
    try {
      await this.withConnection((send) => send([BEGIN, ...statements, COMMIT]));
    } catch (thrown) {
      if (isDeadlock(thrown)) return this.write(statements);
      throw toWriteFailure(thrown);
    }
  }

  /** For a decision that depends on what it reads. `decide` gives the statements to commit. */
  transaction(reads: Statement[], decide: (rows: pg.QueryResultRow[][]) => Statement[]): Promise<unknown> {
    return this.withConnection(async (send) => {
      const [, ...rows] = await send([BEGIN, ...reads]);
      return send([...decide(rows), COMMIT]);
    });
  }

  lock(name: string, mode: "shared" | "alone"): Statement[] {
    const take = mode === "shared" ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock";
    return [{ sql: `select ${take}(hashtextextended($1, 0))`, parameters: [`signalbox ${name}`] }];
  }

  async version(): Promise<string> {
    return (await this.execute("select pg_current_snapshot()::text as version", [])).rows[0]?.version;
  }

  async close(): Promise<void> {
    this.isPatient = false;
    await this.pool.end();
  }

  private async prepare(): Promise<void> {
    const client = await this.pool.connect();
    try {
      await checkServer(client);
      // Processes that start together take turns, and the later ones find nothing left to do.
      await client.query(`select pg_advisory_lock(${MIGRATION_LOCK})`);
      await migrate(this);
    } finally {
      client.release(true);
    }
  }

  private async execute(text: string, values: readonly unknown[]): Promise<pg.QueryResult> {
    const isRead = /^\(?(select|with)\b/i.test(text.trimStart());
    for (; ; await this.isBack()) {
      this.pending++;
      try {
        return await this.pool.query(text, toParameters(values));
      } catch (thrown) {
        // A write that got no answer may have been made, so only its caller can tell whether to repeat it.
        if (!isRead) throw toWriteFailure(thrown);
        if (isStatementsFault(thrown)) throw thrown;
        if (!isOutage(thrown) || !this.isPatient) throw toWriteFailure(thrown);
      } finally {
        this.pending--;
      }
    }
  }

  /** All who wait share one probe. */
  private isBack(): Promise<void> {
    const probe = async () => {
      do await sleep(RETRY_MS);
      while (this.isPatient && (await this.pool.query("select").then(() => false, isOutage)));
      this.comeback = undefined;
    };
    this.comeback ??= probe();
    return this.comeback;
  }

  private async withConnection<Result>(work: (send: Send) => Promise<Result>): Promise<Result> {
    let client: pg.PoolClient | undefined;
    this.pending++;
    try {
      const connected = await this.pool.connect();
      client = connected;
      const result = await work((statements) => this.send(connected, statements));
      client.release();
      return result;
    } catch (thrown) {
      // It may be inside a transaction, or have lost statements that it was preparing.
      client?.release(true);
      throw thrown;
    } finally {
      this.pending--;
    }
  }

  private async send(client: pg.PoolClient, statements: readonly Statement[]): ReturnType<Send> {
    const { stream } = client.connection;
    stream.cork();
    const answers = statements.map(({ sql, parameters }) =>
      client.query({ name: this.nameOf(sql), text: sql, values: toParameters(parameters) }),
    );
    stream.uncork();
    return (await Promise.all(answers)).map(({ rows }) => rows);
  }

  /** Statements are prepared, up to a number, since those with lists come in every length. */
  private nameOf(sql: string): string | undefined {
    const known = this.names.get(sql);
    if (known || this.names.size >= MOST_PREPARED || !sql.includes("$1") || /\bin \(\$|\), \(\$/.test(sql))
      return known;
    return this.names.set(sql, `s${this.names.size}`).get(sql);
  }
}
