import { setImmediate as nextTurn } from "node:timers/promises";
import type { RunFinished, RunStarted } from "@signalbox/shared/language/events";
import { startOf } from "@signalbox/shared/language/json";
import type { Usage } from "@signalbox/shared/language/usage";
import type { Mark } from "@signalbox/shared/trace/marks";
import type { ListedRun, RunStatus, RunSummary } from "@signalbox/shared/trace/report";
import { sql } from "kysely";
import { type Database, preparedInsert, type Statement } from "./database.ts";
import { searchable, wordsIn } from "./run-words.ts";
import type { Tables } from "./tables.ts";

export interface RunFilter {
  flow?: string;
  status?: RunStatus;
  /** The name of the key that started them. */
  caller?: string;
  /** Times in ISO 8601. A run is listed if it started at `since` or later, and before `until`. */
  since?: string;
  until?: string;
  /** Words that must all be in its flow's name, its input, output or error; or part of its id or its trace's. */
  text?: string;
  cursor?: string;
  limit?: number;
}

const PREVIEW_LENGTH = 120;
/** A search reads this many rows, and then lets the runs have a turn. */
const ROWS_A_SLICE = 5000;

/** A run's id begins with its time, so a range of times is a range of the key. */
const firstIdAt = (time: string) => (Math.max(Date.parse(time), 0) * 256).toString(16).padStart(14, "0").slice(0, 14);

export function toSummary(row: Tables["runs"]): RunSummary {
  return {
    run_id: row.id,
    trace_id: row.outer_trace_id ?? row.trace_id,
    journal_id: row.trace_id,
    flow: row.flow,
    revision: row.revision,
    ...(row.version !== null && { version: row.version }),
    parent_run_id: row.parent_id,
    status: row.status,
    error: row.error === null ? null : JSON.parse(row.error),
    started_at: new Date(row.started_at).toISOString(),
    duration_ms: (row.ended_at ?? Date.now()) - row.started_at,
    ...(row.degrade_level !== null && { degrade_level: row.degrade_level }),
    ...(row.triggered_by !== null && { trigger: JSON.parse(row.triggered_by) }),
    ...(row.caller !== "" && { caller: row.caller }),
    ...(row.usage !== null && { usage: JSON.parse(row.usage) }),
    ...(row.marks !== null && { marks: JSON.parse(row.marks) }),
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
      "version",
      "parent_id",
      "status",
      "error",
      "usage",
      "marks",
      "input_preview",
      "words",
      "degrade_level",
      "triggered_by",
      "caller",
      "outer_trace_id",
      "message_id",
      "topic",
      "sender",
      "target",
      "route",
      "started_at",
      "ended_at",
      "owner",
      "idempotency_key",
      "cancel_requested",
    ]);
    this.finishSql = database.query
      .updateTable("runs")
      .set({ status: "failed", error: "", ended_at: 0, owner: null, marks: "", words: sql`words || ${""}` })
      .where("id", "=", "")
      .compile().sql;
  }

  started(
    traceId: string,
    { run, flow, revision, version, parent, at, payload, degrade, upstream, trigger, caller, routed }: RunStarted,
    owner: string,
    idempotencyKey?: string,
  ): Statement {
    const input = wordsIn(payload);
    return this.insertRow({
      id: run,
      trace_id: traceId,
      flow,
      revision,
      version: version ?? null,
      parent_id: parent?.run ?? null,
      status: "running",
      error: null,
      usage: null,
      marks: null,
      input_preview: startOf(input, PREVIEW_LENGTH),
      words: routed ? "" : searchable(`${flow} ${input}`),
      degrade_level: degrade ?? null,
      triggered_by: trigger ? JSON.stringify(trigger) : null,
      caller: caller ?? "",
      outer_trace_id: upstream && upstream.trace_id !== traceId ? upstream.trace_id : null,
      message_id: routed?.envelope.id ?? null,
      topic: routed?.envelope.topic ?? null,
      sender: routed?.envelope.from ?? null,
      target: routed?.to ?? null,
      route: routed?.route ?? null,
      started_at: at,
      ended_at: null,
      owner,
      idempotency_key: idempotencyKey ?? null,
      cancel_requested: 0,
    });
  }

  /** No search looks at a courier, so it keeps no words. */
  finished({ run, status, error, at, payload }: RunFinished, marks?: Mark[], isCourier = false): Statement {
    const words = isCourier ? "" : searchable(` ${wordsIn(error ? [error.code, error.step, error.message] : payload)}`);
    const shownMarks = marks && status === "succeeded" ? JSON.stringify(marks) : null;
    return {
      sql: this.finishSql,
      parameters: [status, error ? JSON.stringify(error) : null, at, null, shownMarks, words, run],
    };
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

  async withKey(flow: string, key: string, caller = ""): Promise<string | undefined> {
    const repeats = this.runs.select("id").where("flow", "=", flow).where("idempotency_key", "=", key);
    return (await repeats.where("caller", "=", caller).executeTakeFirst())?.id;
  }

  async list(filter: RunFilter): Promise<{ items: ListedRun[]; next_cursor: string | null }> {
    const { limit = 50, text = "" } = filter;
    const words = searchable(text).split(" ").filter(Boolean);
    const rows = await (words.length > 0
      ? this.search(filter, words, limit + 1)
      : this.newest(filter)
          .selectAll()
          .limit(limit + 1)
          .execute());
    const items = rows.slice(0, limit).map((row) => ({ ...toSummary(row), input_preview: row.input_preview }));
    return { items, next_cursor: rows.length > limit ? (items.at(-1)?.run_id ?? null) : null };
  }

  /** A trace's journals, in the order in which they began. */
  async journalsOf(traceId: string): Promise<string[]> {
    const rows = await this.runs
      .select("trace_id")
      .where((where) => where.or([where("trace_id", "=", traceId), where("outer_trace_id", "=", traceId)]))
      .orderBy("id")
      .execute();
    return [...new Set(rows.map((row) => row.trace_id))];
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

  private newest({ flow, status, caller, since, until, cursor }: RunFilter) {
    let query = this.runs.where("message_id", "is", null).orderBy("id", "desc");
    if (flow !== undefined) query = query.where("flow", "=", flow);
    if (status !== undefined) query = query.where("status", "=", status);
    // The second condition is that of the index.
    if (caller !== undefined) query = query.where("caller", "=", caller).where("caller", "<>", sql.lit(""));
    if (since !== undefined) query = query.where("id", ">=", firstIdAt(since));
    // One bound, since SQLite seeks by only one of two.
    const [before] = [cursor, until && firstIdAt(until)].filter(Boolean).sort();
    return before ? query.where("id", "<", before) : query;
  }

  private async search(filter: RunFilter, words: string[], wanted: number): Promise<Tables["runs"][]> {
    const [first = ""] = words;
    if (words.length === 1 && /^[0-9a-f]{24,32}$/.test(first)) {
      const ids = this.runs
        .select("id")
        .where((where) =>
          where.or([where("id", "=", first), where("trace_id", "=", first), where("outer_trace_id", "=", first)]),
        );
      if (await ids.executeTakeFirst())
        return this.newest(filter).selectAll().where("id", "in", ids).limit(wanted).execute();
    }
    const position = sql.raw(this.database.dialect === "postgres" ? "strpos" : "instr");
    const found: Tables["runs"][] = [];
    for (let { cursor } = filter; ; await nextTurn()) {
      let slice = this.newest({ ...filter, cursor });
      const last = await slice.select("id").offset(ROWS_A_SLICE).limit(1).executeTakeFirst();
      if (last) slice = slice.where("id", ">=", last.id);
      for (const word of words) {
        const columns = /^[0-9a-f]{6,}$/.test(word) ? sql`words || ' ' || id || ' ' || trace_id` : sql`words`;
        slice = slice.where(sql<boolean>`${position}(${columns}, ${word}) > 0`);
      }
      found.push(
        ...(await slice
          .selectAll()
          .limit(wanted - found.length)
          .execute()),
      );
      if (!last || found.length >= wanted) return found;
      cursor = last.id;
    }
  }

  private get runs() {
    return this.database.query.selectFrom("runs");
  }
}
