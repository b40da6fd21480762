import { EventEmitter } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "@signalbox/shared/language/errors";
import type { Carried, EventBatch, JournalEvent } from "@signalbox/shared/language/events";
import { type Database, preparedInsert, type Statement, WriteFailure } from "./database.ts";
import type { Payloads } from "./payloads.ts";

const RETRY_MS = 500;
const ROWS_A_PAGE = 200;
const EVENTS_A_ROW = 500;
/** A reader gets on with one batch while the next is parsed. */
const CHARACTERS_A_BATCH = 256 * 1024;
/** A client may ask for any number, and PostgreSQL compares its `integer` with none that is larger. */
const LAST_SEQ = 2 ** 31 - 1;

/** What one trace adds to one commit. */
class Entry {
  readonly events: string[] = [];
  readonly statements: Statement[] = [];
  resolve = () => {};
  onOutcome: ((failure?: WriteFailure) => void)[] | undefined;
  readonly committed = new Promise<void>((resolve) => {
    this.resolve = resolve;
  });
}

/** The open end of one trace's journal. Only the process that owns the trace has one. */
export class TraceLog {
  /** Oldest first. There is more than one only while a commit is under way or has failed. */
  readonly entries: Entry[] = [];
  private open: Entry | undefined;
  /** Why nothing more of it can be written. */
  loss: WriteFailure | undefined;

  constructor(
    private readonly journal: Journal,
    readonly traceId: string,
    /** The number of the last committed event. */
    public seq: number,
    /** Called when the trace can no longer be written: it is another process's, or its first commit failed. */
    readonly onLost: (failure: WriteFailure) => void,
  ) {}

  append(event: JournalEvent): void {
    const entry = this.entry();
    entry.events.push(this.journal.payloads.encode(event as Carried, this.traceId, entry.statements));
  }

  /** Adds writes to the transaction that holds the events appended in this turn. */
  include(...statements: Statement[]): void {
    this.entry().statements.push(...statements);
  }

  /** Resolves when all that was appended so far is stored. It never does if the trace is lost. */
  committed(): Promise<void> {
    return this.entries.at(-1)?.committed ?? Promise.resolve();
  }

  /** As `committed`, but it also resolves, with the failure, if the trace is lost. */
  outcome(): Promise<WriteFailure | undefined> {
    const entry = this.entries.at(-1);
    if (!entry || this.loss) return Promise.resolve(this.loss);
    return new Promise((resolve) => {
      entry.onOutcome = [...(entry.onOutcome ?? []), resolve];
    });
  }

  /** Closes what is waiting to further events, and gives it for writing. */
  seal(): Entry[] {
    this.open = undefined;
    return [...this.entries];
  }

  private entry(): Entry {
    if (!this.open) {
      this.open = new Entry();
      this.entries.push(this.open);
      if (!this.loss) this.journal.schedule(this);
    }
    return this.open;
  }
}

interface Write {
  log: TraceLog;
  entries: Entry[];
  statements: Statement[];
  seq: number;
}

/** The one record of what has happened. All that is appended in a turn of the event loop is one commit. */
export class Journal {
  /** Emits a trace's id when it has grown. */
  readonly growth = new EventEmitter().setMaxListeners(0);
  /** Why writes are failing, for as long as they are. */
  trouble: WriteFailure | undefined;
  private readonly waiting = new Set<TraceLog>();
  private readonly insertRow;
  private callOff: (() => void) | undefined;
  private flushing: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    readonly payloads: Payloads,
    private readonly onTrouble: (failure: WriteFailure) => void,
  ) {
    this.insertRow = preparedInsert(database, "journal", ["trace_id", "seq", "events"]);
  }

  get isIdle(): boolean {
    return this.waiting.size === 0 && !this.flushing;
  }

  /** For writes that belong to no trace, so that they too share this turn's commit. */
  batch(): TraceLog {
    return new TraceLog(this, "", 0, () => {});
  }

  schedule(log: TraceLog): void {
    this.waiting.add(log);
    this.planFlush();
  }

  /** Writes no more of a trace, not even what is waiting. */
  lose(log: TraceLog, failure: WriteFailure): void {
    log.loss = failure;
    this.waiting.delete(log);
    if (this.waiting.size === 0 && !this.flushing) this.trouble = undefined;
    log.onLost(failure);
    for (const { onOutcome = [] } of log.entries) for (const tell of onOutcome) tell(failure);
  }

  /** Resolves when what has been appended so far is stored, or cannot be. */
  async settled(): Promise<void> {
    if (!this.isIdle) await nextTurn().then(() => this.flushing);
  }

  /** Writes what is waiting, once, and schedules nothing more. */
  async close(): Promise<void> {
    await this.flushing;
    this.callOff?.();
    this.callOff = () => {};
    await this.flush();
  }

  /** The stored events after `seq`, a batch at a time, with large payloads as references. */
  async *read(traceId: string, seq = 0): AsyncGenerator<EventBatch> {
    const rowsOfTrace = this.database.query.selectFrom("journal").where("trace_id", "=", traceId);
    for (let after = seq; after < LAST_SEQ; ) {
      const rowWithNext = rowsOfTrace.select(({ fn }) => fn.max("seq").as("seq")).where("seq", "<=", after + 1);
      const rows = await rowsOfTrace
        .select(["seq", "events"])
        .where("seq", ">=", rowWithNext)
        .orderBy("seq")
        .limit(ROWS_A_PAGE)
        .execute();
      let [events, characters]: [JournalEvent[], number] = [[], 0];
      for (const row of rows) {
        for (const event of JSON.parse(row.events).slice(Math.max(after + 1 - row.seq, 0))) events.push(event);
        characters += row.events.length;
        if (events.length === 0 || (characters < CHARACTERS_A_BATCH && row !== rows.at(-1))) continue;
        after += events.length;
        yield { seq: after, events };
        [events, characters] = [[], 0];
      }
      if (rows.length < ROWS_A_PAGE) return;
    }
  }

  private planFlush(): void {
    if (this.callOff || this.flushing || this.waiting.size === 0) return;
    const start = () => {
      this.callOff = undefined;
      this.flushing = this.flush().then(() => {
        this.flushing = undefined;
        this.planFlush();
      });
    };
    if (this.trouble) {
      const timer = setTimeout(start, RETRY_MS);
      this.callOff = () => clearTimeout(timer);
    } else {
      const immediate = setImmediate(start);
      this.callOff = () => clearImmediate(immediate);
    }
  }

  private async flush(): Promise<void> {
    const writes = [...this.waiting].map((log) => this.prepare(log));
    this.waiting.clear();
    if (writes.length === 0) return;
    const wasInTrouble = this.trouble !== undefined;
    const failure = await this.commit(writes);
    this.trouble = undefined;
    if (!failure) return;
    // One trace's failure must not hold up the others, so each is now tried alone.
    for (const write of writes) {
      const own = writes.length === 1 ? failure : await this.commit([write]);
      if (own) this.fail(write.log, own);
    }
    if (this.trouble && !wasInTrouble) this.onTrouble(this.trouble);
  }

  private prepare(log: TraceLog): Write {
    const entries = log.seal();
    const statements: Statement[] = [];
    let { seq } = log;
    for (const { events, statements: others } of entries) {
      for (let start = 0; start < events.length; start += EVENTS_A_ROW) {
        const row = events.length <= EVENTS_A_ROW ? events : events.slice(start, start + EVENTS_A_ROW);
        statements.push(this.insertRow({ trace_id: log.traceId, seq: seq + 1, events: `[${row.join(",")}]` }));
        seq += row.length;
      }
      for (const statement of others) statements.push(statement);
    }
    return { log, entries, statements, seq };
  }

  private async commit(writes: Write[]): Promise<WriteFailure | undefined> {
    try {
      await this.database.write(
        writes.length === 1 && writes[0] ? writes[0].statements : writes.flatMap(({ statements }) => statements),
      );
    } catch (thrown) {
      return thrown instanceof WriteFailure ? thrown : new WriteFailure("unavailable", messageOf(thrown));
    }
    for (const { log, entries, seq } of writes) {
      log.seq = seq;
      log.entries.splice(0, entries.length);
      for (const entry of entries) {
        entry.resolve();
        for (const tell of entry.onOutcome ?? []) tell();
      }
      this.growth.emit(log.traceId);
    }
    return undefined;
  }

  /** A trace that has begun keeps its events in memory and stands still until they can be written. */
  private fail(log: TraceLog, failure: WriteFailure): void {
    if (log.loss) return;
    if (failure.reason === "conflict" || failure.reason === "invalid" || log.seq === 0) return this.lose(log, failure);
    this.trouble = failure;
    this.waiting.add(log);
  }
}
