import { type Json, jsonEqual } from "@signalbox/shared/language/json";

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

/** Values between commas. A JSON list, or a template that gives a list, is taken whole. */
export function readInlineList(text: string): Json {
  if (/^\s*(\[|\{\{)/.test(text)) return readInline(text);
  return text
    .split(/[,，]/)
    .map((item) => item.trim())
    .filter(Boolean)
    .map(readInline);
}

export function showInlineList(value: Json | undefined): string {
  const listed = Array.isArray(value) ? value.map(showInline).join(", ") : "";
  return jsonEqual(readInlineList(listed), value) ? listed : showInline(value);
}

/** Text as it is, and any other value as JSON. */
export const showPlain = (value: Json | undefined) => (typeof value === "string" ? value : showInline(value));

/** Where a number is wanted, `.5`, `+2` and an input method's wide digits are numbers too. */
export function readNumber(text: string): Json {
  const narrow = text.normalize("NFKC").replace("。", ".").trim();
  const number = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(narrow) ? Number(narrow) : Number.NaN;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : readInline(text);
}
