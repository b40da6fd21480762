import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "./database.ts";

// Small transactions, so that runs are never held up for long.
const TRACES_AT_ONCE = 100;

/** Deletes the runs that ended before a time, with their journals and their hold on payloads. Gives their number. */
export async function pruneRuns(database: Database, endedBefore: number): Promise<number> {
  const { query } = database;
  let pruned = 0;
  for (let cursor = ""; ; await nextTurn()) {
    // Ids sort by start, so the scan stops at the first run that is too young.
    const oldest = await query
      .selectFrom("runs")
      .select(["id", "trace_id", "parent_id", "started_at", "ended_at"])
      .where("id", ">", cursor)
      .orderBy("id")
      .limit(TRACES_AT_ONCE)
      .execute();
    const traces = oldest
      .filter((run) => run.parent_id === null && run.ended_at !== null && run.ended_at < endedBefore)
      .map((run) => run.trace_id);
    if (traces.length > 0) {
      const deletions = [
        query.deleteFrom("journal").where("trace_id", "in", traces),
        query.deleteFrom("runs").where("trace_id", "in", traces),
        query.deleteFrom("approvals").where("trace_id", "in", traces),
        query.deleteFrom("unexported").where("trace_id", "in", traces),
        query.deleteFrom("payload_uses").where("holder", "in", traces),
      ];
      await database.write(deletions.map((deletion) => deletion.compile()));
      pruned += traces.length;
    }
    const last = oldest.at(-1);
    if (!last || last.started_at >= endedBefore) break;
    cursor = last.id;
  }
  return pruned;
}
