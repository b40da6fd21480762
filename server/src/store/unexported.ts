import type { Database, Statement } from "./database.ts";

/** The ended traces that one process has yet to export. Only their ids wait here; their spans come from the journal. */
export class Unexported {
  private readonly addSql: string;

  constructor(
    private readonly database: Database,
    private readonly owner: string,
  ) {
    this.addSql = database.query
      .insertInto("unexported")
      .values({ trace_id: "", owner })
      .onConflict((conflict) => conflict.doNothing())
      .compile().sql;
  }

  /** For the commit that holds the trace's end, so that no crash can come between the two. */
  add(traceId: string): Statement {
    return { sql: this.addSql, parameters: [traceId, this.owner] };
  }

  async some(limit: number): Promise<string[]> {
    const rows = await this.rows.select("trace_id").where("owner", "=", this.owner).limit(limit).execute();
    return rows.map((row) => row.trace_id);
  }

  async remove(traceIds: string[]): Promise<void> {
    if (traceIds.length > 0)
      await this.database.write([
        this.database.query.deleteFrom("unexported").where("trace_id", "in", traceIds).compile(),
      ]);
  }

  /** Takes over what processes that have gone left unsent. Of two takers, only one gets a trace. */
  async inherit(isAlive: (owner: string) => boolean): Promise<void> {
    const others = await this.rows.select("owner").distinct().where("owner", "!=", this.owner).execute();
    const taking = this.database.query.updateTable("unexported").set({ owner: this.owner });
    for (const { owner } of others)
      if (!isAlive(owner)) await this.database.write([taking.where("owner", "=", owner).compile()]);
  }

  private get rows() {
    return this.database.query.selectFrom("unexported");
  }
}
