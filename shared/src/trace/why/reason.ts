import { excerpt } from "../../language/json.ts";
import { t } from "../../language/words.ts";
import type { SpanRecord } from "../span.ts";

/** One sentence of an explanation, and the span or the step that a reader would look at next. */
export interface Reason {
  text: string;
  source?: SpanRecord | string;
}

// Unicode's isolates mark the names and values in a sentence. As plain text they are invisible.
const [OPEN, CLOSE] = ["\u2068", "\u2069"];
const MARKERS = /[\u2068\u2069]/g;
const MOST_NAMES = 6;

export const code = (text: string) => OPEN + text.replace(MARKERS, "") + CLOSE;
export const value = (json: unknown) => code(excerpt(json));

export function names(ids: string[]): string {
  const shown = ids.slice(0, MOST_NAMES).map(code).join(", ");
  return ids.length > MOST_NAMES ? t`${shown} and ${ids.length - MOST_NAMES} more` : shown;
}

/** A sentence's pieces, of which every second is a name or a value. */
export const piecesOf = (text: string) => text.split(MARKERS);

export function duration(milliseconds: number): string {
  if (milliseconds < 1000) return t`${milliseconds} ms`;
  return milliseconds < 120_000
    ? t`${+(milliseconds / 1000).toFixed(1)} s`
    : t`${Math.round(milliseconds / 60_000)} min`;
}
