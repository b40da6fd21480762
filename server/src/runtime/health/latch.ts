import { parseDuration } from "@signalbox/shared/language/duration";

/** A figure has recovered only below this share of its threshold, so one that hovers there changes nothing. */
export const CLEAR_SHARE = 0.8;

export interface Patience {
  forMs: number;
  recoverMs: number;
}

export const patienceOf = (settings: { for: unknown; recover_after: unknown }): Patience => ({
  forMs: parseDuration(settings.for) ?? 0,
  recoverMs: parseDuration(settings.recover_after) ?? 0,
});

/** Goes on when a figure has stayed at its threshold, and off when it has stayed well clear of it. */
export class Latch {
  isOn = false;
  /** Since when the figure has spoken for a change. */
  private since: number | undefined;

  /** `load` is the figure divided by its threshold. Gives whether the latch has changed. */
  feel(load: number, now: number, { forMs, recoverMs }: Patience): boolean {
    const isAgainst = this.isOn ? load < CLEAR_SHARE : load >= 1;
    this.since = isAgainst ? (this.since ?? now) : undefined;
    if (this.since === undefined || now - this.since < (this.isOn ? recoverMs : forMs)) return false;
    this.isOn = !this.isOn;
    this.since = undefined;
    return true;
  }
}
