import { sql } from "kysely";
import type { Database } from "./database.ts";

type KeyWindows = { key_windows: { hash: string; ends_at: number; taken: number } };

/**
 * Takes `count` requests out of a key's window, and opens a new window if the last has ended. It is one statement, so
 * servers that take at once each get their own. `before` is how many had been taken already.
 */
export async function takeFromWindow(database: Database, hash: string, count: number, now: number, periodMs: number) {
  const hasEnded = sql`key_windows.ends_at <= ${now}`;
  const row = await database.query
    .withTables<KeyWindows>()
    .insertInto("key_windows")
    .values({ hash, ends_at: now + periodMs, taken: count })
    .onConflict((conflict) =>
      conflict.column("hash").doUpdateSet({
        ends_at: sql`case when ${hasEnded} then excluded.ends_at else key_windows.ends_at end`,
        taken: sql`excluded.taken + case when ${hasEnded} then 0 else key_windows.taken end`,
      }),
    )
    .returning(["ends_at", "taken"])
    .executeTakeFirstOrThrow();
  return { endsAt: Number(row.ends_at), before: Number(row.taken) - count };
}
