import { withSuggestion } from "./suggest.ts";
import { t } from "./words.ts";

export const DEFAULT_ZONE = "UTC";

const DAY_MS = 86_400_000;

/** A zone's offset from UTC was `from` until `at`, and is `to` since. All in milliseconds. */
export interface ClockChange {
  at: number;
  from: number;
  to: number;
}

export class TimeZone {
  private readonly format: Intl.DateTimeFormat;
  private lastChange: ClockChange | undefined;

  constructor(name: string) {
    this.format = new Intl.DateTimeFormat("en", { timeZone: name, timeZoneName: "longOffset" });
  }

  offsetAt(time: number): number {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(this.format.format(time)) ?? [];
    return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  }

  /** The change within a day of this time, if there is one. */
  changeNear(time: number): ClockChange | undefined {
    if (this.lastChange && Math.abs(this.lastChange.at - time) < DAY_MS) return this.lastChange;
    let [before, at] = [time - DAY_MS, time + DAY_MS];
    const [from, to] = [this.offsetAt(before), this.offsetAt(at)];
    if (from === to) return undefined;
    while (at - before > 1) {
      const middle = Math.floor((before + at) / 2);
      if (this.offsetAt(middle) === from) before = middle;
      else at = middle;
    }
    this.lastChange = { at, from, to };
    return this.lastChange;
  }

  /** As 2030-01-31. */
  dateAt(time: number): string {
    return new Date(time + this.offsetAt(time)).toISOString().slice(0, 10);
  }
}

function isZone(name: string): boolean {
  // Engines differ on offsets, and take "IST" or "CST" for just one of the zones that people mean by it.
  if (!/^(UTC|GMT|[a-z]+\/.+)$/i.test(name)) return false;
  try {
    return Boolean(new TimeZone(name));
  } catch {
    return false;
  }
}

export function zoneFault(name: string): { message: string; suggestion?: string } | undefined {
  if (isZone(name)) return undefined;
  return withSuggestion(
    t`There is no time zone "${name}".`,
    name,
    Intl.supportedValuesOf("timeZone"),
    t`Give a name such as Europe/Berlin, Asia/Shanghai or UTC.`,
  );
}
