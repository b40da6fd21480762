import type { Clock } from "../../clock.ts";

interface Timer {
  time: number;
  callback: () => void;
}

/** Time that passes only when it is told to. */
export class VirtualClock implements Clock {
  private readonly timers = new Set<Timer>();

  constructor(private time: number) {}

  now(): number {
    return this.time;
  }

  at(time: number, callback: () => void): () => void {
    const timer = { time, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Fires the earliest timer, or the first that was set of several. False if there is none up to `latest`. */
  jump(latest: number): boolean {
    let next: Timer | undefined;
    for (const timer of this.timers) if (timer.time <= latest && (!next || timer.time < next.time)) next = timer;
    if (!next) return false;
    this.timers.delete(next);
    this.time = Math.max(this.time, next.time);
    next.callback();
    return true;
  }
}
