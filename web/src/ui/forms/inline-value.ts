import type { Json } from "@signalbox/shared/language/json";

/** What one line of typing means: JSON if it is JSON (`42`, `true`, `[1, 2]`, `"42"`), and otherwise text. */
export function readInline(text: string): Json {
  try {
    // A number that JSON would round, such as a long id, stays as it was typed.
    if (/^\s*-?\d+\s*$/.test(text) && !Number.isSafeInteger(Number(text))) return text;
    const value: Json = JSON.parse(text);
    return typeof value === "number" && !Number.isFinite(value) ? text : value;
  } catch {
    return text;
  }
}

/** The reverse of `readInline`. */
export function showInline(value: Json | undefined): string {
  if (value === undefined) return "";
  return typeof value === "string" && readInline(value) === value ? value : JSON.stringify(value);
}
