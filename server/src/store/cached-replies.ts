import type { Json } from "@signalbox/shared/language/json";
import { sql } from "kysely";
import type { Database, Statement } from "./database.ts";
import type { Payloads } from "./payloads.ts";

const HOLDER_PREFIX = "cache:";
/** Each is compared in turn, so only the latest are. */
const MOST_COMPARED = 500;

/** What lets a reply stand for a similar request. `family` hashes all that must be the same. */
export interface Resemblance {
  family: string;
  text: string;
  vector: Float32Array;
}

type SimilarTables = {
  similar_replies: { key: string; family: string; stored_at: number; text: string; vector: Uint8Array };
};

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

  putResemblance(key: string, { family, text, vector }: Resemblance, now: number): Statement {
    const row = { family, stored_at: now, text: JSON.stringify(text), vector: Buffer.from(vector.buffer) };
    return this.database.query
      .withTables<SimilarTables>()
      .insertInto("similar_replies")
      .values({ key, ...row })
      .onConflict((conflict) => conflict.column("key").doUpdateSet(row))
      .compile();
  }

  async ofFamily(family: string, storedAfter: number) {
    const rows = await this.database.query
      .withTables<SimilarTables>()
      .selectFrom("similar_replies")
      .select(["key", "text", "vector"])
      .where("family", "=", family)
      .where("stored_at", ">", storedAfter)
      .orderBy("stored_at", "desc")
      .limit(MOST_COMPARED)
      .execute();
    return rows.map(({ key, text, vector }) => ({
      key,
      text: JSON.parse(text) as string,
      // A copy, since the bytes need not be aligned.
      vector: new Float32Array(new Uint8Array(vector).buffer),
    }));
  }

  prune(now: number): Promise<void> {
    const { query } = this.database;
    const holders = query
      .selectFrom("cached_replies")
      .select(sql<string>`${sql.lit(HOLDER_PREFIX)} || key`.as("holder"))
      .where("expires_at", "<", now);
    const expired = query.selectFrom("cached_replies").select("key").where("expires_at", "<", now);
    return this.database.write([
      query.withTables<SimilarTables>().deleteFrom("similar_replies").where("key", "in", expired).compile(),
      query.deleteFrom("payload_uses").where("holder", "in", holders).compile(),
      query.deleteFrom("cached_replies").where("expires_at", "<", now).compile(),
    ]);
  }
}
