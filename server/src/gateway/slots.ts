import type { Attempt } from "./attempt.ts";
import type { Pace } from "./pacer.ts";

/** The slots of an attempt, or of a call beneath one, which it gives up while all of its work waits for approval. */
export class Slots {
  private retaking: Promise<void> | undefined;
  private isClosed = false;

  constructor(
    private readonly attempt: Attempt,
    private readonly paces: Pace[],
    private release: (() => void) | undefined,
  ) {}

  get isHeld(): boolean {
    return this.release !== undefined;
  }

  giveUp(): void {
    this.release?.();
    this.release = undefined;
  }

  /** The call has started already, so no rate holds it back again. */
  async retake(): Promise<void> {
    if (this.isHeld) return;
    const { delivery, signal, standing } = this.attempt;
    const slots = this.paces.map(({ key, concurrency }) => ({ key, concurrency }));
    this.retaking ??= delivery.gateway.pacer.admit(slots, signal, standing).then((release) => {
      this.retaking = undefined;
      this.release = release;
      if (this.isClosed) this.giveUp();
    });
    await this.retaking;
  }

  close(): void {
    this.isClosed = true;
    this.giveUp();
  }
}
