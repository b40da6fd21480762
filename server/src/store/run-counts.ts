import type { Database } from "./database.ts";

/** The runs of all processes that have not ended. A delivery of a routed message is no run. */
export async function countUnfinished({ query }: Database): Promise<{ running: number; waiting: number }> {
  const rows = await query
    .selectFrom("runs")
    .select(({ fn }) => ["status", fn.countAll().as("count")])
    .where("message_id", "is", null)
    .where("status", "in", ["running", "waiting"])
    .groupBy("status")
    .execute();
  return { running: 0, waiting: 0, ...Object.fromEntries(rows.map(({ status, count }) => [status, Number(count)])) };
}
