import type { Meter, Totals } from "../../gateway/meters.ts";

export const SAMPLE_MS = 5000;
/** Rates and percentiles are those of about this long. */
export const WINDOW_MS = 60_000;

export const PERIODS = {
  "5m": { stepMs: SAMPLE_MS, points: 60 },
  "30m": { stepMs: SAMPLE_MS * 4, points: 90 },
  "6h": { stepMs: SAMPLE_MS * 48, points: 90 },
};
export type Period = keyof typeof PERIODS;

/** A time is null where no call ended. */
export interface Point {
  backlog: number;
  in_flight: number;
  per_second: number;
  errors_per_second: number;
  queued_p95_ms: number | null;
  working_p50_ms: number | null;
  working_p95_ms: number | null;
}

const NOTHING: Point = {
  backlog: 0,
  in_flight: 0,
  per_second: 0,
  errors_per_second: 0,
  queued_p95_ms: null,
  working_p50_ms: null,
  working_p95_ms: null,
};

export const startOfStep = (time: number, stepMs = SAMPLE_MS) => time - (time % stepMs);

/** One period's points. The newest is written again at each sample, until its step is over. */
class Track {
  private readonly points = new Map<number, Point>();
  private open: { step: number; from: number; base: Totals | undefined } | undefined;

  constructor(private readonly period: (typeof PERIODS)[Period]) {}

  add({ from, to, before, totals, backlog, inFlight }: Sample): void {
    const { points, period } = this;
    const step = this.stepOf(to);
    if (this.open?.step !== step) {
      // A server too busy to take its samples has not been idle meanwhile.
      const start = Math.min(from, (step - 1) * period.stepMs);
      this.open = { step, from: start, base: before };
    }
    const added = totals.since(this.open.base);
    const seconds = (to - this.open.from) / 1000;
    const earlier = points.get(step) ?? NOTHING;
    const point = {
      backlog: Math.max(backlog, earlier.backlog),
      in_flight: Math.max(inFlight, earlier.in_flight),
      per_second: added.calls / seconds,
      errors_per_second: added.errors / seconds,
      queued_p95_ms: added.queued.percentile(0.95),
      working_p50_ms: added.working.percentile(0.5),
      working_p95_ms: added.working.percentile(0.95),
    };
    const oldest = step - period.points + 1;
    for (let each = Math.max(this.stepOf(from + SAMPLE_MS), oldest); each <= step; each++) points.set(each, point);
    for (const each of points.keys()) {
      if (each >= oldest) break;
      points.delete(each);
    }
  }

  /** Whether a sample with nothing new would still thin out the rates of the newest point. */
  isOpenAt(time: number): boolean {
    return this.open?.step === this.stepOf(time);
  }

  /** Oldest first. Undefined if nothing happened in all of the period. */
  upTo(time: number): Point[] | undefined {
    const first = this.stepOf(time) - this.period.points + 1;
    if (!this.open || this.open.step < first) return undefined;
    return Array.from({ length: this.period.points }, (_, index) => this.points.get(first + index) ?? NOTHING);
  }

  private stepOf(end: number): number {
    return Math.ceil(end / this.period.stepMs);
  }
}

interface Sample {
  from: number;
  to: number;
  before: Totals | undefined;
  totals: Totals;
  backlog: number;
  inFlight: number;
}

/** What one meter has read over time, in bounded memory. Nothing is kept of a time in which nothing happened. */
export class History {
  readonly tracks = {
    "5m": new Track(PERIODS["5m"]),
    "30m": new Track(PERIODS["30m"]),
    "6h": new Track(PERIODS["6h"]),
  };
  /** Copies of the totals, oldest first, back to one from before the window. */
  private readonly copies: { at: number; totals: Totals }[] = [];

  constructor(private readonly meter: Meter) {}

  sample(from: number, to: number, stored: number): void {
    const { meter, copies } = this;
    const before = copies.at(-1)?.totals;
    const hasNews = meter.totals.calls !== (before?.calls ?? 0);
    const [backlog, inFlight] = [stored + meter.now.held, meter.peak];
    meter.peak = meter.now.working;
    if (hasNews) copies.push({ at: to, totals: meter.totals.since() });
    while (copies[1] && copies[1].at <= to - WINDOW_MS) copies.shift();
    for (const track of Object.values(this.tracks))
      if (hasNews || backlog + inFlight > 0 || track.isOpenAt(to))
        track.add({ from, to, before, totals: meter.totals, backlog, inFlight });
  }

  /** The calls that have ended since a time at which a sample was due, no longer ago than the window. */
  since(time: number): Totals {
    return this.meter.totals.since(this.copies.findLast(({ at }) => at <= time)?.totals);
  }
}
