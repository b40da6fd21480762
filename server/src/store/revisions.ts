import { sql } from "kysely";
import { idAt } from "../ids.ts";
import type { Database, Statement } from "./database.ts";

/** One writing of a text serves the runs that start within this time of it. */
export const TEXT_SERVES_MS = 20_000;

/** The texts that runs are pinned to, by content hash. */
export class Revisions {
  constructor(private readonly database: Database) {}

  /** Stores a text for the runs that start around a time, or without one for good. */
  put(hash: string, text: string, time?: number): Statement {
    const span =
      time === undefined
        ? {}
        : { first_run: idAt(time - 2 * TEXT_SERVES_MS), last_run: idAt(time + 2 * TEXT_SERVES_MS) };
    return this.database.query
      .insertInto("revisions")
      .values({ hash, text, ...span })
      .onConflict((conflict) =>
        conflict.column("hash").doUpdateSet({
          first_run: sql`case when excluded.first_run < revisions.first_run then excluded.first_run else revisions.first_run end`,
          last_run: sql`case when excluded.last_run > revisions.last_run then excluded.last_run else revisions.last_run end`,
        }),
      )
      .compile();
  }

  /** Deletes the texts that were last used before a time, unless a run from the time of their use is still kept. */
  prune(usedBefore: number): Promise<void> {
    const { query } = this.database;
    const unused = query
      .deleteFrom("revisions")
      .where("last_run", "<", idAt(usedBefore))
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom("runs").select("id").whereRef("id", ">=", "first_run").whereRef("id", "<=", "last_run"))),
      );
    return this.database.write([unused.compile()]);
  }

  async text(hash: string): Promise<string> {
    const row = await this.database.query
      .selectFrom("revisions")
      .select("text")
      .where("hash", "=", hash)
      .executeTakeFirst();
    if (!row) throw new Error(`The revision ${hash} is missing from the database.`);
    return row.text;
  }
}
