import { parseRate, type Rate } from "@signalbox/shared/language/duration";
import { type Clock, sleepUntil } from "../clock.ts";
import { Semaphore, type Standing, standingOf } from "./semaphore.ts";

/** A limit that all calls with this key share. */
export interface Pace {
  key: string;
  concurrency?: number;
  rate?: string;
}

/** Work that its caller waits for is done inside the caller's slots, or neither could go on. */
export function withoutHeld(paces: Pace[], held: readonly string[]): Pace[] {
  return held.length === 0
    ? paces
    : paces.map((pace) => (held.includes(pace.key) ? { ...pace, concurrency: undefined } : pace));
}

/** The period of a rate. A call enters when there is room for it, and keeps that room until it leaves. */
export interface Window {
  /** Whether a new one would do as well. */
  readonly isIdle: boolean;
  enter(rate: Rate, signal: AbortSignal, standing: Standing): Promise<void>;
  leave(hasStarted: boolean): void;
}

/** Limits that other processes count too. */
export interface Limits {
  slots(key: string): Semaphore;
  window(key: string): Window;
  forgetIdle(): void;
}

/** Remembers recent starts, so that no period ever holds more than the rate's count. */
class RateWindow implements Window {
  /** Calls line up here, and only the first watches the clock. */
  private readonly line = new Semaphore(1);
  private starts: number[] = [];
  private periodMs = 0;

  constructor(private readonly clock: Clock) {}

  get isIdle(): boolean {
    return this.line.isIdle && (this.starts.at(-1) ?? Number.NEGATIVE_INFINITY) + this.periodMs <= this.clock.now();
  }

  async enter({ count, periodMs }: Rate, signal: AbortSignal, standing: Standing): Promise<void> {
    this.periodMs = periodMs;
    await this.line.acquire(signal, standing);
    if (this.starts.length > 2 * count) this.starts = this.starts.slice(-count);
    const free = (this.starts.at(-count) ?? Number.NEGATIVE_INFINITY) + periodMs;
    if (free <= this.clock.now()) return;
    await sleepUntil(this.clock, free, signal).catch((thrown) => {
      this.leave(false);
      throw thrown;
    });
  }

  leave(hasStarted: boolean): void {
    if (hasStarted) this.starts.push(this.clock.now());
    this.line.release();
  }
}

/** Holds calls back to their `concurrency` and `rate`, across all runs. */
export class Pacer {
  /** Set in a cluster. */
  shared: Limits | undefined;
  private readonly slots = new Map<string, Semaphore>();
  private readonly windows = new Map<string, Window>();

  constructor(
    private readonly clock: Clock,
    private readonly ageingMs: () => number,
  ) {}

  /** Lets calls that already wait feel a change of limits. A size that is not known stays as it is. */
  resize(sizeOf: (key: string) => number | undefined): void {
    for (const [key, slots] of this.slots) {
      const size = sizeOf(key);
      if (size !== undefined) slots.resize(size);
    }
  }

  /** Agents and limiters come and go as a project is edited. */
  forgetIdle(): void {
    for (const limits of [this.slots, this.windows])
      for (const [key, { isIdle }] of limits) if (isIdle) limits.delete(key);
    this.shared?.forgetIdle();
  }

  standing(priority: number): Standing {
    return standingOf(priority, this.clock.now(), this.ageingMs());
  }

  /** Resolves when the call may start, with a function that frees its slots. */
  async admit(paces: Pace[], signal: AbortSignal, standing: Standing): Promise<() => void> {
    const held: Semaphore[] = [];
    const release = () => {
      for (const semaphore of held.splice(0)) semaphore.release();
    };
    try {
      for (const { key, concurrency } of paces) {
        if (concurrency === undefined) continue;
        const slots = this.slots.get(key) ?? this.shared?.slots(key) ?? new Semaphore(concurrency);
        this.slots.set(key, slots);
        slots.resize(concurrency);
        await slots.acquire(signal, standing);
        held.push(slots);
      }
      await this.awaitRates(paces, signal, standing);
      return release;
    } catch (thrown) {
      release();
      throw thrown;
    }
  }

  /** A start is recorded in all its windows at once, when the last has room, so a call that is cancelled uses none up. */
  private async awaitRates(paces: Pace[], signal: AbortSignal, standing: Standing): Promise<void> {
    const entered: Window[] = [];
    let hasStarted = false;
    try {
      for (const { key, rate: written } of paces) {
        const rate = parseRate(written);
        if (!rate) continue;
        const window = this.windows.get(key) ?? this.shared?.window(key) ?? new RateWindow(this.clock);
        this.windows.set(key, window);
        await window.enter(rate, signal, standing);
        entered.push(window);
      }
      hasStarted = true;
    } finally {
      for (const window of entered) window.leave(hasStarted);
    }
  }
}
