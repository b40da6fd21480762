import type { Breakpoint } from "../language/debug.ts";
import type { RunError } from "../language/errors.ts";
import type {
  CallFinished,
  JournalEvent,
  RunFinished,
  RunStarted,
  StepFinished,
  StepHeld,
} from "../language/events.ts";
import type { Json } from "../language/json.ts";
import { traceIdOf } from "../language/message.ts";
import type { Triggered } from "../language/triggers.ts";
import { addUsage, type Usage } from "../language/usage.ts";
import { type Mark, withMarks } from "./marks.ts";

export const RUN_STATUSES = ["running", "waiting", "succeeded", "failed", "cancelled"] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];
export type StepStatus = RunStatus | "pending" | "bypassed" | "skipped";

/** A run, a step or a span that has begun and not ended. */
export const isLive = (status: string | undefined): status is "running" | "waiting" =>
  status === "running" || status === "waiting";

export interface StepReport {
  status: StepStatus;
  runs: number;
  attempts: number;
  usage?: Usage;
}

/** A row of a list of runs. */
export interface RunSummary {
  run_id: string;
  trace_id: string;
  /** Where its events are kept. A trace has several journals if it has routed messages, or a caller's id. */
  journal_id: string;
  flow: string;
  revision: string;
  /** The published version that it ran. A run of the file has none. */
  version?: number;
  /** The run that called this one, if it is a sub-flow. */
  parent_run_id: string | null;
  status: RunStatus;
  error: RunError | null;
  started_at: string;
  duration_ms: number;
  /** The key that started it, or the run that called it. */
  caller?: string;
  /** The degrade level that it met, if that was above 0. */
  degrade_level?: number;
  /** There once a model has been called, in a sub-flow too. */
  usage?: Usage;
  /** There when a step's result was less than whole, in a sub-flow too. */
  marks?: Mark[];
  /** There when a schedule or a webhook started it. */
  trigger?: Triggered;
}

export interface ListedRun extends RunSummary {
  /** The start of the texts and numbers in its input. */
  input_preview: string;
}

export interface RunReport extends RunSummary {
  output: Json;
  steps: Record<string, StepReport>;
}

interface OpenSpan {
  step: string;
  parent?: string;
  isFallback?: true;
  /** It has handed its work on to calls beneath it. */
  hasCalls?: true;
  marks?: Mark[];
}

const PENDING: StepReport = { status: "pending", runs: 0, attempts: 0 };

/** Reads one run's step states from the events of its trace. A changed step gets a new object. */
export class RunTally {
  finished: RunFinished | undefined;
  usage: Usage | undefined;
  /** Only a trace's first run knows these. */
  isPaused = false;
  breakpoints: Breakpoint[] | undefined;
  /** The steps that stand before their start, by span. A new map after each change. */
  holds: ReadonlyMap<string, StepHeld & { edited?: true }> | undefined;
  marks: Mark[] | undefined;
  private readonly steps = new Map<string, StepReport>();
  private readonly open = new Map<string, OpenSpan>();
  private callers = 0;
  /** The steps of the deliveries that wait for a person, by span. */
  private waiting: Map<string, string> | undefined;

  constructor(readonly started: RunStarted) {
    this.breakpoints = started.debug?.breakpoints;
  }

  step(id: string): StepReport {
    return this.steps.get(id) ?? PENDING;
  }

  /** A run is waiting when nothing but a person can take it further. */
  get status(): RunStatus {
    const isWaiting = this.waiting?.size && this.waiting.size === this.open.size - this.callers;
    return this.finished?.status ?? (isWaiting || this.isPaused ? "waiting" : "running");
  }

  isWaiting(span: string): boolean {
    return this.waiting?.has(span) ?? false;
  }

  spend(step: string, usage: Usage): void {
    this.usage = addUsage(this.usage, usage);
    this.change(step, { usage: addUsage(this.step(step).usage, usage) });
  }

  /** Marks an open span. The marks pass up to the run if the span succeeds. */
  mark(span: string, marks: Mark[] | undefined): void {
    const open = marks && this.open.get(span);
    if (open) open.marks = withMarks(open.marks, marks);
  }

  /** The marks of the result that this event gives its span. Ask before the event is applied. */
  marksAt({ span, status, degraded, supplied }: StepFinished | CallFinished): Mark[] | undefined {
    const hasResult = status === "succeeded" || status === "bypassed";
    if (!hasResult) return undefined;
    const marks = withMarks(this.open.get(span)?.marks, degraded && ["degraded"]);
    // An output that a fork reuses was a real one, so it leaves the run whole.
    return supplied && supplied !== "reused" ? withMarks(marks, [supplied]) : marks;
  }

  /** Takes an event of this run. */
  apply(event: JournalEvent): void {
    switch (event.type) {
      case "step_started":
        this.change(event.step, { status: "running", runs: this.step(event.step).runs + 1 });
        this.open.set(event.span, {
          step: event.step,
          marks: withMarks(event.partial && ["partial"], event.lowered && ["degraded"]),
        });
        break;
      case "call_started": {
        const parent = this.open.get(event.parent);
        if (!parent) break;
        if (!parent.hasCalls) this.callers++;
        parent.hasCalls = true;
        this.setWaiting(event.parent, false);
        this.open.set(event.span, { step: parent.step, parent: event.parent, isFallback: event.fallback });
        break;
      }
      case "attempt_started": {
        const call = this.open.get(event.span);
        if (event.repeated) this.setWaiting(event.span, false);
        else if (call && !call.isFallback) this.change(call.step, { attempts: this.step(call.step).attempts + 1 });
        break;
      }
      case "attempt_failed":
        this.setWaiting(event.span, false);
        break;
      case "wait_changed":
        this.setWaiting(event.span, event.waits);
        break;
      case "replied":
        if (event.cached) this.mark(event.span, event.cached === "stale" ? ["degraded", "cached"] : ["cached"]);
        break;
      case "call_finished":
        // A step that succeeds in spite of a failed item has collected that item's error.
        this.mark(this.open.get(event.span)?.parent ?? "", event.error ? ["partial"] : this.marksAt(event));
        this.close(event.span);
        break;
      case "step_finished":
        this.marks = withMarks(this.marks, this.marksAt(event));
        this.close(event.span);
        this.change(event.step, { status: event.status });
        break;
      case "steps_skipped":
        // A skip in a later loop pass does not replace an earlier result.
        for (const id of event.steps) if (!this.steps.has(id)) this.steps.set(id, { ...PENDING, status: "skipped" });
        break;
      case "step_held":
        this.holds = new Map(this.holds).set(event.span, event);
        break;
      case "hold_ended":
        this.holds = new Map([...(this.holds ?? [])].filter(([span]) => span !== event.span));
        break;
      case "debug_commanded": {
        const { command, held: span = "", payload, ref, breakpoints } = event;
        const hold = command === "edit" && this.holds?.get(span);
        if (hold) this.holds = new Map(this.holds).set(span, { ...hold, payload, ref, edited: true });
        this.breakpoints = breakpoints ?? this.breakpoints;
        break;
      }
      case "pause_changed":
        this.isPaused = event.paused;
        break;
      case "run_finished":
        this.finished = event;
        // At level 3 the output is a stand-in, which shows in that no step has started.
        if (this.started.degrade === 3 && ![...this.steps.values()].some(({ runs }) => runs > 0))
          this.marks = ["degraded"];
        if (this.started.debug?.drills) this.marks = withMarks(this.marks, ["drilled"]);
        break;
    }
  }

  summary(journalId: string, now: number): RunSummary {
    const { started, finished } = this;
    return {
      run_id: started.run,
      trace_id: traceIdOf(journalId, started),
      journal_id: journalId,
      flow: started.flow,
      revision: started.revision,
      parent_run_id: started.parent?.run ?? null,
      status: this.status,
      error: finished?.error ?? null,
      started_at: new Date(started.at).toISOString(),
      duration_ms: (finished?.at ?? now) - started.at,
      ...(started.version && { version: started.version }),
      ...(started.trigger && { trigger: started.trigger }),
      ...(started.degrade && { degrade_level: started.degrade }),
      ...(started.caller && { caller: started.caller }),
      ...(this.usage && { usage: this.usage }),
      ...(this.marks && { marks: this.marks }),
    };
  }

  report(journalId: string, stepIds: readonly string[], now: number): RunReport {
    const steps = Object.fromEntries(stepIds.map((id) => [id, this.step(id)]));
    return { ...this.summary(journalId, now), output: this.finished?.payload ?? null, steps };
  }

  private change(step: string, changes: Partial<StepReport>): void {
    this.steps.set(step, { ...this.step(step), ...changes });
  }

  private close(span: string): void {
    this.setWaiting(span, false);
    if (this.open.get(span)?.hasCalls) this.callers--;
    this.open.delete(span);
  }

  private setWaiting(span: string, waits: boolean): void {
    const step = waits === this.isWaiting(span) ? undefined : this.open.get(span)?.step;
    if (step === undefined) return;
    this.waiting ??= new Map();
    if (waits) this.waiting.set(span, step);
    else this.waiting.delete(span);
    this.change(step, { status: waits || [...this.waiting.values()].includes(step) ? "waiting" : "running" });
  }
}
