import { formatDuration, parseDuration } from "@signalbox/shared/language/duration";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import type { Clock } from "../clock.ts";

const DEFAULT_FAILURES = 5;
const DEFAULT_PAUSE_MS = 30_000;

/** Fails calls at once while a model's server is down, and lets one through after each pause. */
export class Breaker {
  private readonly limit: number;
  private readonly pauseMs: number;
  private failures = 0;
  private lastCause = "";
  private pausedUntil = 0;

  constructor(
    private readonly model: string,
    settings: ModelSettings["breaker"],
    private readonly clock: Clock,
  ) {
    this.limit = (settings?.failures ?? DEFAULT_FAILURES) || Number.POSITIVE_INFINITY;
    this.pauseMs = parseDuration(settings?.pause) ?? DEFAULT_PAUSE_MS;
  }

  check(): void {
    const leftMs = this.pausedUntil - this.clock.now();
    if (this.failures < this.limit || leftMs <= 0) return;
    const left = formatDuration(Math.ceil(leftMs / 1000) * 1000);
    throw new StepFailure(
      "agent_error",
      `The model ${this.model} is down: ${this.failures} calls in a row failed, so it is not called for another ${left}. The last failure: ${this.lastCause}`,
      { permanent: true },
    );
  }

  /** The first call after a pause is the trial, and holds the others back for another. */
  enter(): void {
    this.check();
    this.pausedUntil = this.clock.now() + this.pauseMs;
  }

  answered(): void {
    this.failures = 0;
  }

  failed(cause: string): void {
    this.failures++;
    this.lastCause = cause;
    this.pausedUntil = this.clock.now() + this.pauseMs;
  }
}
