import type { Database, Statement } from "./database.ts";

/** The owner of a run that no process holds in memory. It sorts before every process's id. */
const ASLEEP = "";

/** Which process advances each unfinished run. */
export class Owners {
  private readonly sleepSql: string;

  constructor(private readonly database: Database) {
    this.sleepSql = this.update
      .set({ owner: ASLEEP, wake_at: 0 })
      .where("trace_id", "=", "")
      .where("owner", "=", "")
      .compile().sql;
  }

  /** The other processes that have unfinished runs. */
  async besides(owner: string): Promise<string[]> {
    // Two ranges of the index, so that neither this process's runs nor sleeping ones are scanned.
    const owners = this.runs.select("owner").distinct();
    const before = await owners.where("owner", ">", ASLEEP).where("owner", "<", owner).execute();
    const after = await owners.where("owner", ">", owner).execute();
    return [...before, ...after].flatMap((row) => row.owner ?? []);
  }

  async of(runId: string): Promise<string | undefined> {
    return (await this.runs.select("owner").where("id", "=", runId).executeTakeFirst())?.owner ?? undefined;
  }

  async tracesOf(owner: string): Promise<Set<string>> {
    const rows = await this.runs.select("trace_id").where("owner", "=", owner).execute();
    return new Set(rows.map((row) => row.trace_id));
  }

  /** Takes over a process's runs, and gives their traces. Of two takers, only one gets them. */
  async takeOver(from: string, to: string): Promise<string[]> {
    const rows = await this.update.set({ owner: to }).where("owner", "=", from).returning("trace_id").execute();
    return [...new Set(rows.map((row) => row.trace_id))];
  }

  asleep(traceId: string, owner: string, wakeAt: number | null): Statement {
    return { sql: this.sleepSql, parameters: [ASLEEP, wakeAt && Math.floor(wakeAt), traceId, owner] };
  }

  /** Takes a sleeping trace. Of two takers, only one is answered true. */
  async claim(traceId: string, owner: string): Promise<boolean> {
    const rows = await this.runs.select(["id", "owner"]).where("trace_id", "=", traceId).execute();
    const ids = rows.filter((row) => row.owner === ASLEEP).map(({ id }) => id);
    if (ids.length === 0) return false;
    const claiming = this.update.set({ owner, wake_at: null }).where("id", "in", ids).where("owner", "=", ASLEEP);
    const { numUpdatedRows } = await claiming.executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Sleeping traces whose time has come, or that are to be cancelled. */
  async due(now: number, limit: number): Promise<string[]> {
    const traces = this.runs.select("trace_id").limit(limit);
    const timed = await traces.where("wake_at", "<=", now).orderBy("wake_at").execute();
    const cancelled = await traces.where("owner", "=", ASLEEP).where("cancel_requested", "=", 1).execute();
    return [...timed, ...cancelled].map((row) => row.trace_id);
  }

  async requestCancel(id: string): Promise<void> {
    await this.database.write([this.update.set({ cancel_requested: 1 }).where("id", "=", id).compile()]);
  }

  async cancelRequests(owner: string): Promise<string[]> {
    const rows = await this.runs.select("id").where("owner", "=", owner).where("cancel_requested", "=", 1).execute();
    return rows.map(({ id }) => id);
  }

  private get runs() {
    return this.database.query.selectFrom("runs");
  }

  private get update() {
    return this.database.query.updateTable("runs");
  }
}
