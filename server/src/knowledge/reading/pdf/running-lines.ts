import { bodySizeOf, type Line } from "./lines.ts";

const PAGE_NUMBER =
  /^[-–— ]*(?:page |第 ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?页)?(?:(?: ?\/ ?| of |[ ，,]*共 ?)\d{1,4}(?: ?页)?)?[-–— ]*$/i;

/** Drops running headers, footers and page numbers: lines set apart at a page's top or bottom, which other pages repeat. */
export function withoutRunningLines(pages: Line[][]): Line[][] {
  const body = bodySizeOf(pages.flat());
  const edges = pages.flatMap(edgesOf).filter(({ size }) => size <= body * 1.15);
  const pagesWith = new Map<string, Set<number>>();
  for (const line of edges) {
    for (const mark of marksOf(line)) pagesWith.set(mark, (pagesWith.get(mark) ?? new Set()).add(line.page));
  }
  const isRepeated = (line: Line) => {
    const least = line.inMargin ? 2 : Math.max(pages.length / 3, PAGE_NUMBER.test(line.text) ? 2 : 3);
    return marksOf(line).some((mark) => (pagesWith.get(mark)?.size ?? 0) >= least);
  };
  const running = new Set(edges.filter((line) => isRepeated(line) || (line.inMargin && PAGE_NUMBER.test(line.text))));
  return pages.map((lines) => lines.filter((line) => !running.has(line)));
}

function edgesOf(lines: Line[]): Line[] {
  const down = lines.toSorted((a, b) => a.baseline - b.baseline);
  return [down, down.toReversed()].flatMap((inward) => {
    const gap = inward.slice(0, 3).findLastIndex((line, index) => {
      const distance = Math.abs((inward[index + 1]?.baseline ?? Number.POSITIVE_INFINITY) - line.baseline);
      return line.inMargin ? distance > line.size * 1.7 : index === 0 && distance > line.size * 2;
    });
    return inward.slice(0, gap + 1);
  });
}

/** What a running line shares with its fellows: its place, and its text or a number that keeps step with the page. */
function marksOf({ text, baseline, page, inMargin }: Line): string[] {
  const numbers = inMargin || PAGE_NUMBER.test(text) ? (text.match(/\d+/g) ?? []) : [];
  const offsets = numbers
    .map((number) => Number(number) - page)
    .filter((offset) => offset <= 1 || PAGE_NUMBER.test(text));
  return [text, ...offsets.map((offset) => `#${offset}`)].map((mark) => `${Math.round(baseline / 3)} ${mark}`);
}
