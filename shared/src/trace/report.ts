import type { RunError } from "../language/errors.ts";
import type { JournalEvent, RunFinished, RunStarted } from "../language/events.ts";
import type { Json } from "../language/json.ts";

export const RUN_STATUSES = ["running", "waiting", "succeeded", "failed", "cancelled"] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];
export type StepStatus = RunStatus | "pending" | "bypassed" | "skipped";

export interface StepReport {
  status: StepStatus;
  runs: number;
  attempts: number;
}

/** A row of a list of runs. */
export interface RunSummary {
  run_id: string;
  trace_id: string;
  flow: string;
  revision: string;
  /** The run that called this one, if it is a sub-flow. */
  parent_run_id: string | null;
  status: RunStatus;
  error: RunError | null;
  started_at: string;
  duration_ms: number;
}

export interface RunReport extends RunSummary {
  output: Json;
  steps: Record<string, StepReport>;
}

const PENDING: StepReport = { status: "pending", runs: 0, attempts: 0 };

/** Reads one run's step states from the events of its trace. A changed step gets a new object. */
export class RunTally {
  finished: RunFinished | undefined;
  private readonly steps = new Map<string, StepReport>();
  /** Open spans whose attempts count for a step. A fallback's do not. */
  private readonly stepOfSpan = new Map<string, string>();

  constructor(readonly started: RunStarted) {}

  step(id: string): StepReport {
    return this.steps.get(id) ?? PENDING;
  }

  get status(): RunStatus {
    return this.finished?.status ?? "running";
  }

  /** Takes an event of this run. */
  apply(event: JournalEvent): void {
    switch (event.type) {
      case "step_started": {
        const { runs, attempts } = this.step(event.step);
        this.steps.set(event.step, { status: "running", runs: runs + 1, attempts });
        this.stepOfSpan.set(event.span, event.step);
        break;
      }
      case "call_started": {
        const step = this.stepOfSpan.get(event.parent);
        if (step !== undefined && !event.fallback) this.stepOfSpan.set(event.span, step);
        break;
      }
      case "attempt_started": {
        const id = this.stepOfSpan.get(event.span);
        if (id !== undefined && !event.repeated)
          this.steps.set(id, { ...this.step(id), attempts: this.step(id).attempts + 1 });
        break;
      }
      case "call_finished":
        this.stepOfSpan.delete(event.span);
        break;
      case "step_finished":
        this.steps.set(event.step, { ...this.step(event.step), status: event.status });
        this.stepOfSpan.delete(event.span);
        break;
      case "steps_skipped":
        // A skip in a later loop pass does not replace an earlier result.
        for (const id of event.steps) if (!this.steps.has(id)) this.steps.set(id, { ...PENDING, status: "skipped" });
        break;
      case "run_finished":
        this.finished = event;
        break;
    }
  }

  summary(traceId: string, now: number): RunSummary {
    const { started, finished } = this;
    return {
      run_id: started.run,
      trace_id: traceId,
      flow: started.flow,
      revision: started.revision,
      parent_run_id: started.parent?.run ?? null,
      status: this.status,
      error: finished?.error ?? null,
      started_at: new Date(started.at).toISOString(),
      duration_ms: (finished?.at ?? now) - started.at,
    };
  }

  report(traceId: string, stepIds: readonly string[], now: number): RunReport {
    const steps = Object.fromEntries(stepIds.map((id) => [id, this.step(id)]));
    return { ...this.summary(traceId, now), output: this.finished?.payload ?? null, steps };
  }
}
