import type { Json } from "@signalbox/shared/language/json";
import { jsonrepair } from "jsonrepair";

/** Tells JSON, however sloppy, from brackets in prose. */
const JSON_START = /^(?:\{\s*(?:["'“}]|\/[/*]|[\w$]+\s*:)|\[\s*(?:["'“[\]{\d-]|\/[/*]|true|false|null))/;
const FENCED = /^```\w*\s*\n([\s\S]*)\n\s*```$/;
const MOST_CANDIDATES = 200;

/** The index after the bracket that closes the one at `start`. */
function closeOf(text: string, start: number): number | undefined {
  let depth = 0;
  let quote = "";
  let previous = "";
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (quote) {
      if (character === "\\") at++;
      else if (character === quote) quote = "";
    } else if (character === '"' || (character === "'" && "{[,:".includes(previous))) quote = character;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
    if (character > " ") previous = character;
  }
  return undefined;
}

function attempt(parse: () => Json): Json[] {
  try {
    return [parse()];
  } catch {
    return [];
  }
}

/**
 * The JSON values in a reply, likeliest first: fenced ones, then the longest. One that is never closed ends the search,
 * since repairing it would invent an end, and a value inside it is only a part.
 */
export function extractJson(reply: string): { values: Json[]; isUnclosed: boolean } {
  const whole = attempt(() => JSON.parse(FENCED.exec(reply)?.[1] ?? reply));
  if (whole.length > 0) return { values: whole, isUnclosed: false };
  const found: { text: string; isFenced: boolean }[] = [];
  const opener = /[{[]/g;
  for (let match = opener.exec(reply); match && found.length < MOST_CANDIDATES; match = opener.exec(reply)) {
    const start = match.index;
    if (!JSON_START.test(reply.slice(start, start + 200))) continue;
    const end = closeOf(reply, start);
    if (end === undefined) return { values: [], isUnclosed: true };
    const isFenced = /```\w*\s*$/.test(reply.slice(Math.max(0, start - 20), start));
    found.push({ text: reply.slice(start, end), isFenced });
    opener.lastIndex = end;
  }
  const values = found
    .sort((left, right) => Number(right.isFenced) - Number(left.isFenced) || right.text.length - left.text.length)
    // A stray {} would pass any schema that requires nothing.
    .filter(({ text }, index) => index === 0 || text.length > 2)
    .flatMap(({ text }) => {
      const parsed = attempt(() => JSON.parse(text));
      return parsed.length > 0 ? parsed : attempt(() => JSON.parse(jsonrepair(text)));
    });
  return { values, isUnclosed: false };
}
