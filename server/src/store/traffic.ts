import { sql } from "kysely";
import type { Database } from "./database.ts";
import { toSummary } from "./run-index.ts";

/** The map counts among this many of the newest rows, so that a long history costs no more than a short one. */
export const COUNTED_ROWS = 5000;
const MOST_LANES = 400;
const MOST_OF_A_TRACE = 200;

/** Where routed messages have lately gone. */
export async function recentTraffic({ query }: Database) {
  const rows = query
    .selectFrom("runs")
    .select(["id", "message_id", "sender", "topic", "target", "status"])
    .orderBy("id", "desc")
    .limit(COUNTED_ROWS);
  const lanesBy = <End extends "sender" | "target">(end: End) =>
    query
      .selectFrom(rows.as("newest"))
      .where("target", "is not", null)
      .groupBy(["topic", sql.ref(end)])
      .select([
        sql<string>`topic`.as("topic"),
        sql<string>`${sql.ref(end)}`.as("name"),
        // A broadcast is one message from its sender, and one for each target.
        sql<number>`cast(count(distinct message_id) as integer)`.as("count"),
        sql<number>`cast(count(case when status = 'failed' then 1 end) as integer)`.as("failed"),
        sql<string>`max(id)`.as("latest"),
      ])
      .orderBy("latest", "desc")
      .limit(MOST_LANES)
      .execute();
  const letters = query.selectFrom("dead_letters").select(["topic", "target"]).orderBy("id", "desc");
  const undelivered = query
    .selectFrom(letters.limit(COUNTED_ROWS).as("newest"))
    .where("target", "=", "")
    .groupBy("topic")
    .select(["topic", sql<number>`cast(count(*) as integer)`.as("count")])
    .limit(MOST_LANES);
  return {
    sent: await lanesBy("sender"),
    delivered: await lanesBy("target"),
    undelivered: await undelivered.execute(),
  };
}

/** A trace's deliveries, and the runs of flows that began it, oldest first. */
export async function partsOfTrace({ query }: Database, traceId: string) {
  const rows = await query
    .selectFrom("runs")
    .selectAll()
    .where((where) => where.or([where("trace_id", "=", traceId), where("outer_trace_id", "=", traceId)]))
    .where("parent_id", "is", null)
    .orderBy("id")
    .limit(MOST_OF_A_TRACE + 1)
    .execute();
  const items = rows.slice(0, MOST_OF_A_TRACE).map((row) => {
    const { message_id, topic, sender: from, target: to } = row;
    return { ...toSummary(row), message_id, topic, from, to };
  });
  return { items, hasMore: rows.length > items.length };
}
