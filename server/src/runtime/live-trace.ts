import { messageOf } from "@signalbox/shared/language/errors";
import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import type { Gateway } from "../gateway/gateway.ts";
import type { Pins } from "../project/pins.ts";
import type { WriteFailure } from "../store/database.ts";
import { TraceLog } from "../store/journal.ts";
import type { Store } from "../store/store.ts";
import { failTrace } from "./fail-trace.ts";
import type { LiveRun } from "./live-run.ts";
import { announceEnd } from "./run-end.ts";
import { TraceClock } from "./trace-clock.ts";

/** What the traces of a process share. */
export interface Host {
  /** This process, as the table of runs names it. */
  owner: string;
  store: Store;
  gateway: Gateway;
  clock: Clock;
  logger: Logger;
  /** The runs in memory, by id. One stays until its end is committed. */
  runs: Map<string, LiveRun>;
  /** Something of a run that callers wait for is stored: its end, a question or a wait. Or it is no longer this process's. */
  onChange(run: LiveRun): void;
}

/** A trace that this process advances: a run and its sub-flows. */
export class LiveTrace {
  readonly log: TraceLog;
  readonly clock: TraceClock;
  readonly runs = new Set<LiveRun>();
  isAbandoned = false;
  onLost: ((failure: WriteFailure) => void) | undefined;

  constructor(
    readonly host: Host,
    id: string,
    seq: number,
    readonly pins: Pins,
  ) {
    this.clock = new TraceClock(host.clock);
    this.log = new TraceLog(host.store.journal, id, seq, (failure) => {
      if (this.onLost) this.onLost(failure);
      else host.logger.warn({ trace_id: id }, "Another process has written to this trace, so this one lets it go.");
      this.abandon();
    });
  }

  /** All of it is stored, and a new process would take it up just where it is. */
  get isResting(): boolean {
    return !this.isAbandoned && this.log.entries.length === 0 && [...this.runs].every((run) => run.isResting);
  }

  onFinished(run: LiveRun): void {
    if (!run.started.parent) for (const other of this.runs) other.cancel();
    if (run.tally.finished) announceEnd(this.host, this.log, run.started, run.tally.finished);
    void this.log.committed().then(() => this.release(run));
  }

  announce(run: LiveRun): void {
    void this.log.committed().then(() => this.host.onChange(run));
  }

  release(run: LiveRun): void {
    if (!this.runs.delete(run)) return;
    this.host.runs.delete(run.state.id);
    this.host.onChange(run);
  }

  /** Stops advancing the trace, and leaves its journal for whoever owns it next. */
  abandon(): void {
    this.halt();
    for (const run of this.runs) this.release(run);
  }

  /** A fault of Signalbox's own must end its trace with a reason, and harm no other. */
  breakDown(thrown: unknown): void {
    if (this.isAbandoned) return;
    const { host, log } = this;
    host.logger.error({ trace_id: log.traceId, err: thrown }, "The runtime failed.");
    this.halt();
    void log
      .committed()
      .then(() => failTrace(host, log.traceId, `Signalbox itself failed: ${messageOf(thrown)}`))
      .finally(() => this.abandon());
  }

  halt(): void {
    this.isAbandoned = true;
    for (const run of this.runs) run.halt();
  }
}
