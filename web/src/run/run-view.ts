import type { JournalEvent, Port } from "@signalbox/shared/language/events";
import type { StepStatus } from "@signalbox/shared/trace/report";
import type { Passage } from "@signalbox/shared/trace/span";
import { Trace, type TracedRun } from "@signalbox/shared/trace/trace";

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
  degraded: boolean;
  missing: string[];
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
  const { status, runs } = run.tally.step(id);
  const record = run.stepSpans.get(id)?.at(-1);
  const span = record?.span;
  const items =
    span?.items === undefined
      ? []
      : (record?.children ?? []).filter((child) => child.span.kind === "item").map((child) => child.span);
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
        : {
            done: items.filter((item) => item.ended_at !== null).length,
            failed: items.filter((item) => item.status === "failed").length,
            total: span.items,
          },
    degraded: Boolean(span?.degraded) || items.some((item) => item.degraded),
    missing: span?.missing ?? [],
    errorCode: status === "failed" ? span?.error?.code : undefined,
  };
}

/** One run of a trace, as the canvas reads it. Only the steps and edges that events touch get new objects. */
export class RunView {
  readonly trace: Trace;
  readonly steps = new Map<string, StepView>();
  readonly traffic = new Map<string, Traffic>();
  private passagesSeen = 0;

  constructor(
    readonly runId: string,
    traceId: string,
  ) {
    this.trace = new Trace(traceId);
  }

  get run(): TracedRun | undefined {
    return this.trace.runs.get(this.runId);
  }

  apply(events: JournalEvent[], live: boolean): void {
    const touched = new Set<string>();
    for (const event of events) {
      this.trace.apply(event);
      if (event.type === "steps_skipped" && event.run === this.runId) for (const step of event.steps) touched.add(step);
      const span = "span" in event ? this.trace.records.get(event.span)?.span : undefined;
      if (span?.run_id === this.runId && span.step !== null) touched.add(span.step);
    }
    const { run } = this;
    if (!run) return;
    for (const step of touched) this.steps.set(step, viewOf(run, step));
    const fresh = run.passages.slice(this.passagesSeen);
    this.passagesSeen = run.passages.length;
    for (const passage of fresh) {
      const passages = this.traffic.get(trafficKey(passage))?.passages ?? [];
      this.traffic.set(trafficKey(passage), {
        passages,
        count: passages.push(passage),
        moving: live && fresh.length <= MOST_DOTS,
      });
    }
  }
}
