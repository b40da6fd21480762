import type { Database, Statement } from "./database.ts";

/** The texts that runs are pinned to, by content hash. */
export class Revisions {
  constructor(private readonly database: Database) {}

  put(hash: string, text: string): Statement {
    return this.database.query
      .insertInto("revisions")
      .values({ hash, text })
      .onConflict((conflict) => conflict.doNothing())
      .compile();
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
