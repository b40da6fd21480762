import type { Database } from "./database.ts";

/** Whether a run that this key started holds the payload or file. */
export async function isInRunOf({ query }: Database, caller: string, hash: string): Promise<boolean> {
  const uses = query.selectFrom("payload_uses").innerJoin("runs", "runs.trace_id", "payload_uses.holder");
  const own = uses.select("runs.id").where("payload_uses.hash", "=", hash).where("runs.caller", "=", caller);
  return (await own.limit(1).executeTakeFirst()) !== undefined;
}
