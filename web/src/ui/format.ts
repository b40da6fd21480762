import { t } from "@signalbox/shared/language/words";
import { language } from "../locales/language.ts";

// Made once: `toLocaleString` builds a formatter at each call, and a busy waterfall makes thousands.
const withDigits = (digits: number) => new Intl.NumberFormat(language, { maximumFractionDigits: digits });
const FORMATS = [withDigits(0), withDigits(1), withDigits(2)] as const;
const number = (value: number, digits: 0 | 1 | 2) => FORMATS[digits].format(value);

export function formatElapsed(milliseconds: number): string {
  if (milliseconds < 1000) return t`${number(Math.max(milliseconds, 0), 0)} ms`;
  if (milliseconds < 60_000) return t`${number(milliseconds / 1000, 2)} s`;
  if (milliseconds < 3_600_000) return t`${number(milliseconds / 60_000, 1)} min`;
  return t`${number(milliseconds / 3_600_000, 1)} h`;
}

// An English reader keeps the order of day and month, and the clock, of their own region.
const region = globalThis.navigator?.languages?.find((tag) => tag.startsWith("en"));
const moment = new Intl.DateTimeFormat(language === "en" ? (region ?? language) : language, {
  dateStyle: "medium",
  timeStyle: "medium",
});
export const formatMoment = (time: string | number) => moment.format(new Date(time));

const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function formatAgo(time: string | number): string {
  const past = Date.now() - new Date(time).getTime();
  const unit = UNITS.find(([, size]) => past >= size);
  return unit ? relative.format(-Math.floor(past / unit[1]), unit[0]) : t`just now`;
}
