import type { Json } from "@signalbox/shared/language/json";
import type { Database, Statement } from "./database.ts";
import type { Payloads } from "./payloads.ts";

/** What the `state` kind keeps between runs. */
export class StateValues {
  constructor(
    private readonly database: Database,
    private readonly payloads: Payloads,
  ) {}

  async get(key: string): Promise<Json> {
    const row = await this.database.query
      .selectFrom("state_values")
      .select("value")
      .where("key", "=", key)
      .executeTakeFirst();
    return row ? JSON.parse(row.value) : null;
  }

  set(key: string, json: Json): Statement[] {
    const { query } = this.database;
    const value = JSON.stringify(json);
    const holder = `state:${key}`;
    const upsert = query
      .insertInto("state_values")
      .values({ key, value })
      .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }));
    return [
      upsert.compile(),
      query.deleteFrom("payload_uses").where("holder", "=", holder).compile(),
      ...this.payloads.keepFiles(value, holder),
    ];
  }
}
