import type { RunFinished, RunStarted } from "@signalbox/shared/language/events";
import type { Usage } from "@signalbox/shared/language/usage";
import type { RunStatus, RunSummary } from "@signalbox/shared/trace/report";
import { type Database, preparedInsert, type Statement } from "./database.ts";
import type { Tables } from "./tables.ts";

export interface RunFilter {
  flow?: string;
  status?: RunStatus;
  cursor?: string;
  limit?: number;
}

function toSummary(row: Tables["runs"]): RunSummary {
  return {
    run_id: row.id,
    trace_id: row.trace_id,
    flow: row.flow,
    revision: row.revision,
    parent_run_id: row.parent_id,
    status: row.status,
    error: row.error === null ? null : JSON.parse(row.error),
    started_at: new Date(row.started_at).toISOString(),
    duration_ms: (row.ended_at ?? Date.now()) - row.started_at,
    ...(row.usage !== null && { usage: JSON.parse(row.usage) }),
  };
}

/** The table of runs. Its rows are written in the same commits as the events that they sum up. */
export class RunIndex {
  private readonly insertRow;
  private readonly finishSql;

  constructor(private readonly database: Database) {
    this.insertRow = preparedInsert(database, "runs", [
      "id",
      "trace_id",
      "flow",
      "revision",
      "parent_id",
      "status",
      "error",
      "usage",
      "started_at",
      "ended_at",
      "owner",
      "idempotency_key",
      "cancel_requested",
    ]);
    this.finishSql = database.query
      .updateTable("runs")
      .set({ status: "failed", error: "", ended_at: 0, owner: null })
      .where("id", "=", "")
      .compile().sql;
  }

  started(
    traceId: string,
    { run, flow, revision, parent, at }: RunStarted,
    owner: string,
    idempotencyKey?: string,
  ): Statement {
    return this.insertRow({
      id: run,
      trace_id: traceId,
      flow,
      revision,
      parent_id: parent?.run ?? null,
      status: "running",
      error: null,
      usage: null,
      started_at: at,
      ended_at: null,
      owner,
      idempotency_key: idempotencyKey ?? null,
      cancel_requested: 0,
    });
  }

  finished({ run, status, error, at }: RunFinished): Statement {
    return { sql: this.finishSql, parameters: [status, error ? JSON.stringify(error) : null, at, null, run] };
  }

  changed(id: string, status: "running" | "waiting"): Statement {
    return this.database.query.updateTable("runs").set({ status }).where("id", "=", id).compile();
  }

  used(id: string, usage: Usage | undefined): Statement {
    return this.database.query
      .updateTable("runs")
      .set({ usage: JSON.stringify(usage) })
      .where("id", "=", id)
      .compile();
  }

  async get(id: string): Promise<RunSummary | undefined> {
    const row = await this.runs.selectAll().where("id", "=", id).executeTakeFirst();
    return row && toSummary(row);
  }

  async withKey(flow: string, key: string): Promise<string | undefined> {
    return (await this.runs.select("id").where("flow", "=", flow).where("idempotency_key", "=", key).executeTakeFirst())
      ?.id;
  }

  async list({
    flow,
    status,
    cursor,
    limit = 50,
  }: RunFilter): Promise<{ items: RunSummary[]; next_cursor: string | null }> {
    let query = this.runs
      .selectAll()
      .orderBy("id", "desc")
      .limit(limit + 1);
    if (flow !== undefined) query = query.where("flow", "=", flow);
    if (status !== undefined) query = query.where("status", "=", status);
    if (cursor !== undefined) query = query.where("id", "<", cursor);
    const rows = await query.execute();
    const items = rows.slice(0, limit).map(toSummary);
    return { items, next_cursor: rows.length > limit ? (items.at(-1)?.run_id ?? null) : null };
  }

  /** Undefined for a trace with no run. */
  async hasEnded(traceId: string): Promise<boolean | undefined> {
    const rows = await this.runs
      .select("ended_at")
      .where("trace_id", "=", traceId)
      .where("parent_id", "is", null)
      .execute();
    return rows.length === 0 ? undefined : rows.every((row) => row.ended_at !== null);
  }

  private get runs() {
    return this.database.query.selectFrom("runs");
  }
}
