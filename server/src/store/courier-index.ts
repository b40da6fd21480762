import type { RunSummary } from "@signalbox/shared/trace/report";
import type { Database } from "./database.ts";
import { toSummary } from "./run-index.ts";
import type { Tables } from "./tables.ts";

/** A list looks no further back than this many runs and deliveries, so that a rare topic costs no scan of them all. */
const ROWS_A_PAGE = 20_000;

/** The delivery of one routed message to one target. `run_id` opens its trace like any run's. */
export type Courier = RunSummary & {
  message_id: string;
  topic: string;
  from: string;
  to: string;
  route: string | null;
  input_preview: string;
};

export interface CourierFilter {
  topic?: string;
  from?: string;
  to?: string;
  cursor?: string;
  limit?: number;
}

function toCourier(row: Tables["runs"]): Courier {
  const { message_id, topic, sender, target, route, input_preview } = row;
  return {
    ...toSummary(row),
    message_id: `${message_id}`,
    topic: `${topic}`,
    from: `${sender}`,
    to: `${target}`,
    route,
    input_preview,
  };
}

/** The rows of `runs` that deliver routed messages. */
export class CourierIndex {
  constructor(private readonly database: Database) {}

  async ofMessage(messageId: string): Promise<Courier[]> {
    const rows = await this.runs.selectAll().where("message_id", "=", messageId).execute();
    return rows.sort((left, right) => (left.ended_at ?? 0) - (right.ended_at ?? 0)).map(toCourier);
  }

  /** Newest first. A page may be short, or empty, and still have a cursor. */
  async list({
    topic,
    from,
    to,
    cursor = "g",
    limit = 50,
  }: CourierFilter): Promise<{ items: Courier[]; next_cursor: string | null }> {
    const newest = this.runs.where("id", "<", cursor).orderBy("id", "desc");
    const floor = (await newest.select("id").offset(ROWS_A_PAGE).limit(1).executeTakeFirst())?.id;
    const wanted = Object.entries({ topic, sender: from, target: to }).filter(([, value]) => value !== undefined);
    const rows = await newest
      .selectAll()
      .where("id", ">=", floor ?? "")
      .where("target", "is not", null)
      .where((where) => where.and(Object.fromEntries(wanted)))
      .limit(limit)
      .execute();
    return { items: rows.map(toCourier), next_cursor: (rows.length === limit ? rows.at(-1)?.id : floor) ?? null };
  }

  private get runs() {
    return this.database.query.selectFrom("runs");
  }
}
