import type { Json } from "@signalbox/shared/language/json";
import { sql } from "kysely";
import type { Database, Statement } from "./database.ts";
import type { Payloads } from "./payloads.ts";

const HOLDER_PREFIX = "cache:";

/** The replies of steps that have a `cache`. */
export class CachedReplies {
  constructor(
    private readonly database: Database,
    private readonly payloads: Payloads,
  ) {}

  async storedAfter(key: string, time: number): Promise<{ payload: Json } | undefined> {
    const row = await this.database.query
      .selectFrom("cached_replies")
      .select("payload")
      .where("key", "=", key)
      .where("stored_at", ">", time)
      .executeTakeFirst();
    return row && { payload: JSON.parse(row.payload) };
  }

  put(key: string, reply: Json, now: number, keepMs: number): Statement[] {
    const row = { stored_at: now, expires_at: now + keepMs, payload: JSON.stringify(reply) };
    const upsert = this.database.query
      .insertInto("cached_replies")
      .values({ key, ...row })
      .onConflict((conflict) => conflict.column("key").doUpdateSet(row));
    return [upsert.compile(), ...this.payloads.keepFiles(row.payload, HOLDER_PREFIX + key)];
  }

  prune(now: number): Promise<void> {
    const { query } = this.database;
    const holders = query
      .selectFrom("cached_replies")
      .select(sql<string>`${sql.lit(HOLDER_PREFIX)} || key`.as("holder"))
      .where("expires_at", "<", now);
    return this.database.write([
      query.deleteFrom("payload_uses").where("holder", "in", holders).compile(),
      query.deleteFrom("cached_replies").where("expires_at", "<", now).compile(),
    ]);
  }
}
