import type { Database } from "./database.ts";

type ScheduleTables = {
  /** Every tick up to `settled_at` has been run or skipped. */
  schedules: { flow: string; id: string; settled_at: number };
};

/** How far each published schedule has come. */
export class Schedules {
  private readonly query;

  constructor(private readonly database: Database) {
    this.query = database.query.withTables<ScheduleTables>();
  }

  all(): Promise<ScheduleTables["schedules"][]> {
    return this.query.selectFrom("schedules").selectAll().execute();
  }

  /** It only ever moves forward, whichever server is the slower. */
  settle(flow: string, id: string, time: number): Promise<void> {
    const upsert = this.query
      .insertInto("schedules")
      .values({ flow, id, settled_at: time })
      .onConflict((conflict) =>
        conflict.columns(["flow", "id"]).doUpdateSet({ settled_at: time }).where("schedules.settled_at", "<", time),
      );
    return this.database.write([upsert.compile()]);
  }

  forget(flow: string, id: string): Promise<void> {
    return this.database.write([
      this.query.deleteFrom("schedules").where("flow", "=", flow).where("id", "=", id).compile(),
    ]);
  }
}
