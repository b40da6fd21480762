import { messageOf } from "@signalbox/shared/language/errors";
import type { Logger } from "pino";

/** Does a job again and again: when woken, and after each pause, since other processes leave work too. */
export class Upkeep {
  private timer: NodeJS.Timeout | undefined;
  private round: Promise<void> | undefined;
  private isWanted = false;
  private isStarted = false;
  private fault: string | undefined;

  constructor(
    private readonly job: () => Promise<void>,
    private readonly pauseMs: number,
    private readonly logger: Logger,
    private readonly failureText: string,
  ) {}

  start(firstPauseMs: number): void {
    this.isStarted = true;
    this.timer = setTimeout(() => this.wake(), firstPauseMs).unref();
  }

  wake(): void {
    this.isWanted = true;
    if (!this.isStarted || this.round) return;
    clearTimeout(this.timer);
    this.round = this.work().then(() => {
      this.round = undefined;
      if (this.isStarted) this.start(this.isWanted ? 0 : this.pauseMs);
    });
  }

  async stop(): Promise<void> {
    this.isStarted = false;
    clearTimeout(this.timer);
    await this.round;
  }

  private async work(): Promise<void> {
    this.isWanted = false;
    const fault = await this.job().then(() => undefined, messageOf);
    // A fault that lasts is logged once.
    if (fault && !this.fault && this.isStarted) this.logger.warn(`${this.failureText} ${fault}`);
    this.fault = fault;
  }
}
