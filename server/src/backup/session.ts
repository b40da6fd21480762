import type { Database, Statement } from "../store/database.ts";

export type Row = unknown[];

/** `read` sees one moment, while others go on writing. `replace` keeps every other process out. */
export type Purpose = "read" | "replace";

/** One connection inside one transaction. What is written counts only after `commit`, and nothing is migrated by opening it. */
export interface Session extends Database {
  /** Holds only a few rows in memory at a time. */
  rows(select: Statement): Iterable<Row> | AsyncIterable<Row>;
  commit(): Promise<void>;
}

export class InUse extends Error {}
