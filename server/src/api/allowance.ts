import type { Rate } from "@signalbox/shared/language/duration";
import { Refusal } from "../refusal.ts";
import type { Database } from "../store/database.ts";
import { takeFromWindow } from "../store/key-windows.ts";

/** A server holds at most this share of a window's requests, which is all that the others can go short by. */
const LARGEST_SHARE = 1 / 50;

/**
 * A key's rate limit in one server. The count is in the database, from which each server takes requests in batches that
 * grow with its traffic, so the limit holds across servers and few requests write.
 */
export class Allowance {
  private held = 0;
  private batch = 1;
  private endsAt = 0;
  private isUsedUp = false;
  private taking: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    readonly key: { hash: string; name: string; rate: string },
    private readonly rate: Rate,
    private readonly now = Date.now,
  ) {}

  async spend(): Promise<void> {
    for (;;) {
      const leftMs = this.endsAt - this.now();
      if (leftMs > 0 && this.held > 0) return void this.held--;
      if (leftMs > 0 && this.isUsedUp) {
        const seconds = Math.ceil(leftMs / 1000);
        const { name, rate } = this.key;
        throw new Refusal(
          "rate_limited",
          `The key "${name}" is limited to ${rate}. Try again in ${seconds} s.`,
          seconds,
        );
      }
      this.taking ??= this.take(leftMs > 0).finally(() => {
        this.taking = undefined;
      });
      await this.taking;
    }
  }

  private async take(isSameWindow: boolean): Promise<void> {
    const { count, periodMs } = this.rate;
    this.batch = isSameWindow ? Math.min(this.batch * 2, Math.ceil(count * LARGEST_SHARE)) : 1;
    const { endsAt, before } = await takeFromWindow(this.database, this.key.hash, this.batch, this.now(), periodMs);
    this.endsAt = endsAt;
    this.held = Math.max(0, Math.min(this.batch, count - before));
    this.isUsedUp = before + this.batch >= count;
  }
}
