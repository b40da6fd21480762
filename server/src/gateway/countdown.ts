import type { Clock } from "../clock.ts";

/** A timeout that can stand still. */
export class Countdown {
  private deadline = 0;
  private callOff: (() => void) | undefined;
  private leftMs: number;

  constructor(
    private readonly clock: Clock,
    private readonly wholeMs: number,
    private readonly onZero: () => void,
  ) {
    this.leftMs = wholeMs;
    this.run();
  }

  get msLeft(): number {
    return this.callOff ? this.deadline - this.clock.now() : this.leftMs;
  }

  get usedMs(): number {
    return this.wholeMs - this.msLeft;
  }

  run(): void {
    if (this.callOff) return;
    this.deadline = this.clock.now() + this.leftMs;
    this.callOff = this.clock.at(this.deadline, this.onZero);
  }

  pause(): void {
    if (!this.callOff) return;
    this.callOff();
    this.callOff = undefined;
    this.leftMs = this.deadline - this.clock.now();
  }
}
