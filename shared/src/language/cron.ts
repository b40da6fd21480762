import { Cron } from "croner";
import { messageOf } from "./errors.ts";
import { DEFAULT_ZONE, TimeZone } from "./time-zone.ts";
import { t } from "./words.ts";

/** As in Unix cron, an expression with a star for its minute or hour is an interval. Any other names times of day. */
function isInterval(expression: string): boolean {
  const fields = expression.trim().toLowerCase().split(/\s+/);
  const minuteAndHour = fields.length > 5 ? fields.slice(1, 3) : fields.slice(0, 2);
  return minuteAndHour.some((field) => /^([*?]|@hourly)/.test(field));
}

/**
 * The ticks of a cron expression in a time zone, in milliseconds since 1970. A time of day that a clock change skips
 * ticks as the clock jumps, and one that it repeats ticks the first time. An interval goes by what the clock shows.
 */
export class Ticks {
  readonly zone: TimeZone;
  private readonly cron: Cron;
  private readonly isInterval: boolean;

  /** Throws if the expression is not one. */
  constructor(expression: string, timezone = DEFAULT_ZONE) {
    // Croner would take this for a date, and tick once.
    if (expression.includes(":")) throw new Error("a time of day is written as minute and hour, such as 30 9 * * *");
    // Croner only finds the readings of a clock. Given the zone, it would run "0 1,2 * * *" twice at a repeated 01:00.
    this.cron = new Cron(expression, { timezone: "UTC" });
    this.zone = new TimeZone(timezone);
    this.isInterval = isInterval(expression);
  }

  after(time: number): number | undefined {
    const first = this.readingAfter(time + this.zone.offsetAt(time));
    const coming = this.isInterval ? this.zone.changeNear(time) : undefined;
    // A clock that is about to be set back will show earlier readings again.
    if (coming && coming.at > time && (first === undefined || first - coming.from >= coming.at))
      return this.tickFrom(this.readingAfter(coming.at + coming.to - 1), coming.at - 1);
    return this.tickFrom(first, time);
  }

  next(count: number, after: number): number[] {
    const tick = count > 0 ? this.after(after) : undefined;
    return tick === undefined ? [] : [tick, ...this.next(count - 1, tick)];
  }

  /** The last tick that is later than `since` and no later than `until`. It looks back in growing strides, so a long gap costs little. */
  latest(since: number, until: number): number | undefined {
    for (let stride = 1000, from = until; from > since; stride *= 2) {
      from = Math.max(since, until - stride);
      let found: number | undefined;
      for (let tick = this.after(from); tick !== undefined && tick <= until; tick = this.after(tick)) found = tick;
      if (found !== undefined) return found;
    }
    return undefined;
  }

  private readingAfter(reading: number): number | undefined {
    return this.cron.nextRun(new Date(reading))?.getTime();
  }

  private tickFrom(first: number | undefined, after: number): number | undefined {
    for (let reading = first; reading !== undefined; reading = this.readingAfter(reading)) {
      const change = this.zone.changeNear(reading);
      if (!change) return reading - this.zone.offsetAt(reading);
      const [byOld, byNew] = [reading - change.from, reading - change.to];
      const [isShownBefore, isShownSince] = [byOld < change.at, byNew >= change.at];
      if (isShownBefore && byOld > after) return byOld;
      if (isShownSince && (this.isInterval || !isShownBefore)) return byNew;
      if (isShownBefore) continue;
      if (!this.isInterval) return change.at;
      reading = change.at + change.to - 1;
    }
    return undefined;
  }
}

export function cronFault(expression: string): string | undefined {
  try {
    // From a fixed time, since compiling reads no clock.
    if (new Ticks(expression).after(Date.UTC(2000, 0)) !== undefined) return undefined;
    return t`The cron expression "${expression}" names a day that never comes.`;
  } catch (thrown) {
    const cause = messageOf(thrown).replace(/^Cron\w+: |\.$/g, "");
    return t`"${expression}" is not a cron expression: ${cause}. Give minute, hour, day, month and weekday, such as "0 9 * * MON-FRI".`;
  }
}
