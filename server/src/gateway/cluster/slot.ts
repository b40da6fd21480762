import type { Semaphore } from "../semaphore.ts";

/** A call's share of its worker's `max_concurrency`. */
export class Slot {
  private isHeld = false;
  private taking: Promise<void> | undefined;
  private hasWorked = false;
  private isOver = false;

  /** `onFree` gives the ticket back to the queue, which can then bring another. */
  constructor(
    private readonly slots: Semaphore,
    private readonly onFree: () => void,
  ) {}

  /** A call that comes back from a wait goes before new ones. */
  async take(signal: AbortSignal): Promise<void> {
    if (this.isHeld || this.isOver) return;
    const rank = this.hasWorked ? 0 : 1;
    this.taking ??= this.slots.acquire(signal, { priority: rank, rank }).then(() => {
      [this.isHeld, this.hasWorked, this.taking] = [true, true, undefined];
      if (this.isOver) this.free();
    });
    await this.taking;
  }

  free(): void {
    if (this.isHeld) this.slots.release();
    this.isHeld = false;
    this.onFree();
  }

  /** What the call has left running takes no slot again. */
  end(): void {
    this.isOver = true;
    this.free();
  }
}
