import type { Database } from "./database.ts";

/** The last runs and deliveries of a trace that have a journal of their own, oldest first. */
export async function lastOfTrace({ query }: Database, traceId: string, limit: number) {
  const rows = await query
    .selectFrom("runs")
    .select(["id as run_id", "flow", "target as to", "topic", "status"])
    .where((where) => where.or([where("trace_id", "=", traceId), where("outer_trace_id", "=", traceId)]))
    .where("parent_id", "is", null)
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
  return rows.reverse();
}
