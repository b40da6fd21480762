import type { Kysely } from "kysely";
import type { Tables } from "./tables.ts";

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

export class WriteFailure extends Error {
  constructor(
    /** `conflict`: a unique key is taken, as when another process has written the same events. `invalid`: it would fail again. */
    readonly reason: "conflict" | "invalid" | "full" | "unavailable",
    message: string,
  ) {
    super(message);
  }
}

export type Dialect = "sqlite" | "postgres";

export interface Database {
  readonly dialect: Dialect;
  /** Reads, and builds statements. */
  readonly query: Kysely<Tables>;
  /** Runs the statements as one transaction, or throws a `WriteFailure`. */
  write(statements: readonly Statement[]): Promise<void>;
  /** Takes a lock for the rest of a transaction. SQLite has one writer at a time, and needs none. */
  lock(name: string, mode: "shared" | "alone"): Statement[];
  /** Differs from an earlier answer if any process may have written since. */
  version(): Promise<string>;
  close(): Promise<void>;
}

/** Builds an insert once, so that the hot path only binds values. */
export function preparedInsert<Table extends keyof Tables>(
  database: Database,
  table: Table,
  columns: (keyof Tables[Table] & string)[],
): (row: Tables[Table]) => Statement {
  const placeholders = Object.fromEntries(columns.map((column) => [column, ""]));
  const { sql } = database.query
    .insertInto(table)
    .values(placeholders as never)
    .compile();
  return (row) => ({ sql, parameters: columns.map((column) => row[column]) });
}
