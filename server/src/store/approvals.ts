import type { Answer, Approval } from "@signalbox/shared/language/approval";
import type { Database, Statement } from "./database.ts";
import { toWriteFailure } from "./sqlite.ts";

export interface ApprovalFilter {
  run_id?: string;
  cursor?: string;
  limit?: number;
}

const EMPTIED = { question: null, answer: null };

/** The inbox. Any process may store an answer here, and the one that advances the run takes it. */
export class Approvals {
  constructor(private readonly database: Database) {}

  opened(approval: Approval, journalId: string, delivery: string): Statement {
    const { id, run_id } = approval;
    return this.database.query
      .insertInto("approvals")
      .values({
        id,
        trace_id: journalId,
        run_id,
        delivery,
        status: "open",
        question: JSON.stringify(approval),
        answer: null,
      })
      .compile();
  }

  taken(id: string): Statement {
    return this.update
      .set({ status: "taken", ...EMPTIED })
      .where("id", "=", id)
      .compile();
  }

  /** Takes back what a delivery, or a whole trace, still has open. */
  withdrawn(traceId: string, delivery?: string): Statement {
    const open = this.update
      .set({ status: "withdrawn", ...EMPTIED })
      .where("trace_id", "=", traceId)
      .where("status", "!=", "taken");
    return (delivery === undefined ? open : open.where("delivery", "=", delivery)).compile();
  }

  async get(id: string) {
    const row = await this.rows.select(["status", "trace_id", "question"]).where("id", "=", id).executeTakeFirst();
    return (
      row && {
        status: row.status,
        journalId: row.trace_id,
        approval: JSON.parse(row.question ?? "null") as Approval | null,
      }
    );
  }

  /** The open ones, those of the oldest run first. */
  async list({
    run_id,
    cursor = "",
    limit = 50,
  }: ApprovalFilter): Promise<{ items: Approval[]; next_cursor: string | null }> {
    const open = this.rows.select("question").where("status", "=", "open").where("id", ">", cursor);
    const rows = await (run_id === undefined ? open : open.where("run_id", "=", run_id))
      .orderBy("id")
      .limit(limit + 1)
      .execute();
    const items = rows.slice(0, limit).map(({ question }): Approval => JSON.parse(String(question)));
    return { items, next_cursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
  }

  async countOpen(): Promise<number> {
    const counted = this.rows.select(({ fn }) => fn.countAll().as("count")).where("status", "=", "open");
    return Number((await counted.executeTakeFirstOrThrow()).count);
  }

  /** Of two answers, only the first is stored. Gives whether this one was. */
  async answer(id: string, answer: Answer): Promise<boolean> {
    const { numUpdatedRows } = await this.update
      .set({ status: "answered", answer: JSON.stringify(answer) })
      .where("id", "=", id)
      .where("status", "=", "open")
      .executeTakeFirstOrThrow()
      .catch((thrown) => Promise.reject(toWriteFailure(thrown)));
    return numUpdatedRows > 0;
  }

  async answersToTake(): Promise<{ id: string; trace_id: string; answer: Answer }[]> {
    const rows = await this.rows.select(["id", "trace_id", "answer"]).where("status", "=", "answered").execute();
    return rows.map((row) => ({ ...row, answer: JSON.parse(String(row.answer)) }));
  }

  private get rows() {
    return this.database.query.selectFrom("approvals");
  }

  private get update() {
    return this.database.query.updateTable("approvals");
  }
}
