import type { RunStatus } from "@signalbox/shared/trace/report";
import { sql } from "kysely";
import type { Database } from "./database.ts";

export interface KeyFilter {
  /** The name of the access key that started them. */
  caller: string | undefined;
  prefix: string;
  suffix?: string;
  flow?: string;
  statuses?: RunStatus[];
  /** Those that were still going at this time. */
  activeSince?: number;
}

/** Finds runs by their idempotency key, in which a protocol can keep its own names for them. */
export class KeyedRuns {
  constructor(private readonly database: Database) {}

  async keyOf(runId: string): Promise<string | undefined> {
    const run = this.database.query.selectFrom("runs").select("idempotency_key").where("id", "=", runId);
    return (await run.executeTakeFirst())?.idempotency_key ?? undefined;
  }

  /** Newest first, from before the run `cursor`. */
  async ids(filter: KeyFilter, limit: number, cursor?: string): Promise<string[]> {
    const newest = this.matching(filter).select("id").orderBy("id", "desc").limit(limit);
    return (await (cursor ? newest.where("id", "<", cursor) : newest).execute()).map(({ id }) => id);
  }

  async count(filter: KeyFilter): Promise<number> {
    const counted = this.matching(filter).select(({ fn }) => fn.countAll().as("count"));
    return Number((await counted.executeTakeFirstOrThrow()).count);
  }

  private matching({ caller = "", prefix, suffix, flow, statuses, activeSince }: KeyFilter) {
    const lengthOf = (text: string) => sql.lit([...text].length);
    let query = this.database.query
      .selectFrom("runs")
      .where("caller", "=", caller)
      .where(sql`substr(idempotency_key, 1, ${lengthOf(prefix)})`, "=", prefix);
    if (suffix)
      query = query.where(sql`substr(idempotency_key, length(idempotency_key) + 1 - ${lengthOf(suffix)})`, "=", suffix);
    if (flow !== undefined) query = query.where("flow", "=", flow);
    if (statuses) query = query.where("status", "in", statuses);
    if (activeSince === undefined) return query;
    return query.where(({ eb, or }) => or([eb("ended_at", "is", null), eb("ended_at", ">=", activeSince)]));
  }
}
