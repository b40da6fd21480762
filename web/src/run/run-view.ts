import type { JournalEvent, Port } from "@signalbox/shared/language/events";
import type { Usage } from "@signalbox/shared/language/usage";
import type { StepStatus } from "@signalbox/shared/trace/report";
import { isAsking, isUnder, type Passage, type SpanRecord } from "@signalbox/shared/trace/span";
import { Trace, type TracedRun } from "@signalbox/shared/trace/trace";
import { markOf, type ShownMark } from "./status.tsx";

/** What a step's card shows of a run. */
export interface StepView {
  status: StepStatus;
  /** How often it has started. */
  passes: number;
  elapsed?: number;
  attempt: number;
  /** An attempt has failed and the next has not begun. */
  pausing: boolean;
  items?: { done: number; failed: number; total: number };
  mark?: ShownMark;
  missing: string[];
  usage?: Usage;
  errorCode?: string;
}

export interface Traffic {
  /** Grows in place; `count` tells the views. */
  passages: Passage[];
  count: number;
  /** The latest message has only just been sent, and the run is calm enough to show it moving. */
  moving: boolean;
}

/** Above this many messages in one frame, dots give way to counts. */
const MOST_DOTS = 24;

export const trafficKey = ({ from, port, to }: { from: string; port: Port; to: string }) => `${from}:${port}:${to}`;

function viewOf(run: TracedRun, id: string): StepView {
  const { status, runs, usage } = run.tally.step(id);
  const record = run.stepSpans.get(id)?.at(-1);
  const span = record?.span;
  const attempt = span?.attempts.at(-1);
  return {
    status,
    passes: runs,
    elapsed: span && span.ended_at !== null ? span.ended_at - span.started_at : undefined,
    attempt: attempt?.attempt ?? 0,
    pausing: status === "running" && attempt?.retry_at !== undefined,
    items:
      span?.items === undefined
        ? undefined
        : { done: record?.itemsDone ?? 0, failed: record?.itemsFailed ?? 0, total: span.items },
    mark: span && markOf(span),
    missing: span?.missing ?? [],
    usage,
    errorCode: status === "failed" ? span?.error?.code : undefined,
  };
}

/** One run of a trace, as the canvas reads it. Only the steps and edges that events touch get new objects. */
export class RunView {
  readonly trace: Trace;
  readonly steps = new Map<string, StepView>();
  readonly traffic = new Map<string, Traffic>();
  /** What models are writing now, by span. */
  streams = new Map<string, string>();
  /** How far the trace's clock is behind the wall's, since it stands still in a pause. */
  lag = 0;
  private readonly asked = new Set<SpanRecord>();
  private passagesSeen = 0;

  constructor(
    readonly runId: string,
    journalId: string,
  ) {
    this.trace = new Trace(journalId);
  }

  get run(): TracedRun | undefined {
    return this.trace.runs.get(this.runId);
  }

  /** Only a trace's first run knows. */
  get isPaused(): boolean {
    return this.trace.runs.values().next().value?.tally.isPaused ?? false;
  }

  /** The step of this run that a span belongs to, through any sub-flows. */
  stepOf(record: SpanRecord | undefined): string | undefined {
    let own = record;
    while (own && own.span.run_id !== this.runId) own = own.parent;
    return own?.span.step ?? undefined;
  }

  /** The text of the model call that began last, in one step or in any. */
  writing(step?: string): string | undefined {
    let latest: string | undefined;
    for (const [span, text] of this.streams) {
      const own = this.stepOf(this.trace.records.get(span));
      if (own !== undefined && (step === undefined || own === step)) latest = text;
    }
    return latest;
  }

  questionsUnder(record: SpanRecord): SpanRecord[] {
    return [...this.asked].filter((asker) => isAsking(asker) && isUnder(asker, record));
  }

  apply(events: JournalEvent[], live: boolean): void {
    const touched = new Set<string>();
    for (const event of events) {
      this.trace.apply(event);
      if (event.type === "steps_skipped" && event.run === this.runId) for (const step of event.steps) touched.add(step);
      const record = "span" in event ? this.trace.records.get(event.span) : undefined;
      const step = this.stepOf(record);
      if (step !== undefined) touched.add(step);
      if (event.type === "debug_commanded") this.lag = event.wall - event.at;
      if (record && event.type === "asked") this.asked.add(record);
      // A run's span is only open or ended, and would read as running while the run waits.
      const owner = this.trace.runs.get("run" in event ? event.run : (record?.span.run_id ?? ""));
      if (owner?.root.span.ended_at === null) owner.root.span.status = owner.tally.status;
    }
    for (const span of this.streams.keys()) if (this.trace.records.get(span)?.span.ended_at) this.streams.delete(span);
    const { run } = this;
    if (!run) return;
    for (const step of touched) this.steps.set(step, viewOf(run, step));
    const fresh = run.passages.slice(this.passagesSeen);
    this.passagesSeen = run.passages.length;
    for (const passage of fresh) {
      const key = trafficKey(passage);
      const passages = this.traffic.get(key)?.passages ?? [];
      this.traffic.set(key, { passages, count: passages.push(passage), moving: live && fresh.length <= MOST_DOTS });
    }
  }
}
