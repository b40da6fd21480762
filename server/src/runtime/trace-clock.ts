import type { Clock } from "../clock.ts";

interface Timer {
  time: number;
  callback: () => void;
  callOff?: () => void;
}

/** One trace's time. It can stand still, and it knows when the trace is next needed. */
export class TraceClock implements Clock {
  private readonly timers = new Set<Timer>();
  private behindMs = 0;
  private stoppedAt: number | undefined;

  constructor(private readonly wall: Clock) {}

  /** By the wall clock. Infinite if no timer runs. */
  get nextDue(): number {
    let due = Number.POSITIVE_INFINITY;
    for (const { time, callOff } of this.timers) if (callOff) due = Math.min(due, time + this.behindMs);
    return due;
  }

  now(): number {
    return this.stoppedAt ?? this.wall.now() - this.behindMs;
  }

  at(time: number, callback: () => void): () => void {
    const timer: Timer = { time, callback };
    this.timers.add(timer);
    this.arm(timer);
    return () => {
      this.timers.delete(timer);
      timer.callOff?.();
    };
  }

  stop(time: number): void {
    if (this.stoppedAt !== undefined) return;
    this.stoppedAt = time;
    for (const timer of this.timers) this.arm(timer);
  }

  /** Goes on from where it stopped, as of this time by the wall clock. */
  start(wallTime: number): void {
    if (this.stoppedAt === undefined) return;
    this.behindMs = wallTime - this.stoppedAt;
    this.stoppedAt = undefined;
    for (const timer of this.timers) this.arm(timer);
  }

  private arm(timer: Timer): void {
    timer.callOff?.();
    const isHeld = this.stoppedAt !== undefined && timer.time > this.stoppedAt;
    timer.callOff = isHeld
      ? undefined
      : this.wall.at(timer.time + this.behindMs, () => {
          this.timers.delete(timer);
          timer.callback();
        });
  }
}
