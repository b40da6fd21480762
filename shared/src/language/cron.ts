import { Cron } from "croner";
import { messageOf } from "./errors.ts";
import { withSuggestion } from "./suggest.ts";
import { t } from "./words.ts";

export const DEFAULT_ZONE = "UTC";

/** The ticks of a cron expression in a time zone. Times are milliseconds since 1970. */
export class Ticks {
  private readonly cron: Cron;

  /** Throws if the expression is not one. */
  constructor(expression: string, timezone = DEFAULT_ZONE) {
    // Croner would take this for a date, and tick once.
    if (expression.includes(":")) throw new Error("a time of day is written as minute and hour, such as 30 9 * * *");
    this.cron = new Cron(expression, { timezone });
  }

  after(time: number): number | undefined {
    return this.cron.nextRun(new Date(time))?.getTime();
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

function isZone(timeZone: string): boolean {
  // Engines differ on offsets, and take "IST" or "CST" for just one of the zones that people mean by it.
  if (!/^(UTC|GMT|[a-z]+\/.+)$/i.test(timeZone)) return false;
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export function zoneFault(timezone: string): { message: string; suggestion?: string } | undefined {
  if (isZone(timezone)) return undefined;
  return withSuggestion(
    t`There is no time zone "${timezone}".`,
    timezone,
    Intl.supportedValuesOf("timeZone"),
    t`Give a name such as Europe/Berlin, Asia/Shanghai or UTC.`,
  );
}

/** The day in a zone, as 2030-01-31. */
export const dateIn = (timeZone: string, time: number) => new Date(time).toLocaleDateString("sv", { timeZone });
