import { messageOf } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { EVENT_TOPICS } from "@signalbox/shared/language/topics";
import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import type { Gateway } from "../gateway/gateway.ts";
import type { Pins } from "../project/pins.ts";
import { TraceLog } from "../store/journal.ts";
import type { Store } from "../store/store.ts";
import { failTrace } from "./fail-trace.ts";
import type { LiveRun } from "./live-run.ts";
import type { PostOffice } from "./post/post-office.ts";
import { announceEnd } from "./run-end.ts";
import { TraceClock } from "./trace-clock.ts";

/** What the traces of a process share. */
export interface Host {
  /** This process, as the table of runs names it. */
  owner: string;
  store: Store;
  gateway: Gateway;
  post: PostOffice;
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
  /** The host's, unless its run has drills. */
  gateway: Gateway;

  constructor(
    readonly host: Host,
    id: string,
    seq: number,
    readonly pins: Pins,
  ) {
    this.gateway = host.gateway;
    this.clock = new TraceClock(host.clock);
    this.log = new TraceLog(host.store.journal, id, seq, ({ reason, message }) => {
      this.abandon();
      // A first commit that fails is told to whoever began the trace.
      if (this.log.seq === 0) return;
      if (reason === "invalid") void failTrace(host, id, `The database refused what the run wrote: ${message}.`);
      else host.logger.warn({ trace_id: id }, "Another process has written to this trace, so this one lets it go.");
    });
  }

  /** All of it is stored, and a new process would take it up just where it is. */
  get isResting(): boolean {
    return !this.isAbandoned && this.log.entries.length === 0 && [...this.runs].every((run) => run.isResting);
  }

  onFinished(run: LiveRun): void {
    if (!run.started.parent) for (const other of this.runs) other.cancel();
    const { finished } = run.tally;
    if (finished) announceEnd(this, this.log, run.started, finished);
    if (finished && run.routed) this.host.post.settle(run, run.routed, finished);
    else if (finished?.error && run.outermost === run)
      this.announceEvent(run, EVENT_TOPICS.runFailed, {
        run_id: run.id,
        trace_id: run.outerTraceId,
        flow: run.started.flow,
        error: finished.error,
      });
    void this.log.committed().then(() => this.release(run));
  }

  /** Neither a run from the designer nor one that comes of an event tells anybody. */
  announceEvent({ root }: LiveRun, topic: string, payload: Record<string, Json | undefined>): void {
    if (!root.routed?.from_event && !root.started.debug)
      this.host.post.announce(topic, payload as Json, this.log, root.outerTraceId);
  }

  announce(run: LiveRun): void {
    void this.log.committed().then(() => this.host.onChange(run));
  }

  release(run: LiveRun): void {
    if (!this.runs.delete(run)) return;
    this.host.runs.delete(run.state.id);
    this.host.post.dispatcher.release(run);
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
