import { gapBetween } from "../text.ts";

const BROKEN = /(\p{L}{2,})[-‐\u00ad]$/u;
const REST = /^\p{Ll}+/u;

/** Joins a wrapped line to the text before it. The document's own words tell "infor-mation" from "part-time". */
export function lineJoiner(lines: string[]) {
  const halvesOf = (before: string, after: string) => {
    const [first, second] = [BROKEN.exec(before.slice(-40))?.[1], REST.exec(after)?.[0]];
    return first && second ? ([first.toLowerCase(), second] as const) : undefined;
  };
  const breaks = lines.map((line, index) => halvesOf(line, lines[index + 1] ?? ""));
  const whole = lines.map((line, index) => (breaks[index - 1] ? line.replace(REST, "") : line).replace(/\b\w+-$/, ""));
  const words = new Set(
    whole
      .join(" ")
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  const hyphenates = breaks.some((halves) => halves && words.has(halves.join("")));

  return (before: string, after: string): string => {
    const halves = halvesOf(before, after);
    if (!halves) return before + (/\S[-/]$/.test(before.slice(-2)) ? "" : gapBetween(before, after)) + after;
    const isOneWord =
      !before.endsWith("-") || words.has(halves.join("")) || (hyphenates && !halves.every((half) => words.has(half)));
    return (isOneWord ? before.slice(0, -1) : before) + after;
  };
}
