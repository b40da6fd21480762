import type { Carried } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import type { Routed } from "@signalbox/shared/language/message";
import { type Database, preparedInsert, type Statement } from "./database.ts";
import type { Payloads } from "./payloads.ts";

/** One message on its way to one target. Its id becomes that of the journal of its delivery. */
export interface Consignment {
  id: string;
  routed: Routed;
  payload: Json;
}

export const holderOf = (id: string) => `message:${id}`;

/** The messages that wait for their target to have room. */
export class Backlog {
  private readonly insertRow;
  private readonly removeSql;
  private readonly letGoSql;

  constructor(
    private readonly database: Database,
    private readonly payloads: Payloads,
  ) {
    this.insertRow = preparedInsert(database, "backlog", ["id", "target", "rank", "message_id", "consignment"]);
    this.removeSql = database.query.deleteFrom("backlog").where("id", "=", "").compile().sql;
    this.letGoSql = database.query.deleteFrom("payload_uses").where("holder", "=", "").compile().sql;
  }

  added(consignment: Consignment, rank: number): Statement[] {
    const { id, routed } = consignment;
    const statements: Statement[] = [];
    const text = this.payloads.encode(consignment, holderOf(id), statements);
    const row = { id, target: routed.to, rank: Math.round(rank), message_id: routed.envelope.id, consignment: text };
    return [this.insertRow(row), ...statements];
  }

  removed(id: string): Statement[] {
    return [
      { sql: this.removeSql, parameters: [id] },
      { sql: this.letGoSql, parameters: [holderOf(id)] },
    ];
  }

  async next(target: string, count: number): Promise<Consignment[]> {
    const rows = await this.rows
      .select("consignment")
      .where("target", "=", target)
      .orderBy("rank")
      .orderBy("id")
      .limit(count)
      .execute();
    return Promise.all(rows.map(({ consignment }) => this.payloads.hydrate<Consignment>(JSON.parse(consignment))));
  }

  /** Those whose message's id begins so, with a large payload as a reference. An id begins with half of its trace's. */
  async ofMessages(idStart: string): Promise<(Omit<Consignment, "payload"> & Carried)[]> {
    const matching = this.rows
      .select("consignment")
      .where("message_id", ">=", idStart)
      .where("message_id", "<", `${idStart}g`);
    return (await matching.limit(1000).execute()).map(({ consignment }) => JSON.parse(consignment));
  }

  async counts(): Promise<Map<string, number>> {
    const rows = await this.rows
      .select(({ fn }) => ["target", fn.countAll().as("count")])
      .groupBy("target")
      .execute();
    return new Map(rows.map(({ target, count }) => [target, Number(count)]));
  }

  private get rows() {
    return this.database.query.selectFrom("backlog");
  }
}
