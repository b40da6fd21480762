import type { getDocumentProxy } from "unpdf";
import { UNSPACED } from "../pieces.ts";
import { typed } from "./letters.ts";

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
type Matrix = [number, number, number, number, number, number];

/** Measured in points from the page's top left. */
export interface Line {
  /** With " | " at a gap as wide as that between a table's columns. */
  text: string;
  page: number;
  left: number;
  right: number;
  baseline: number;
  /** Where the text after the last wide gap starts. */
  lastCell: number;
  /** That of most of its letters. */
  size: number;
  fonts: Set<string>;
  inMargin: boolean;
}

const MARGIN = 0.09;

/** A page's lines in the order in which they were drawn, which is nearly always that of reading, columns included. */
export async function linesOf(page: Page): Promise<Line[]> {
  const viewport = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  page.cleanup();
  const lines: Line[] = [];
  let spaced = false;
  let previous = { text: "", left: 0 };

  for (const item of items) {
    if (!("str" in item)) continue;
    const text = typed(item.str).trim();
    spaced ||= /^\s/.test(item.str);
    const place = text && placeOf(item.transform as Matrix, viewport.transform as Matrix);
    if (!place) continue;
    const { left, baseline, size } = place;
    const line = lines.at(-1);
    const rise = (line?.baseline ?? Number.NaN) - baseline;
    if (line && Math.abs(rise) < Math.max(size, line.size) * 0.55 && left >= line.left - size) {
      // Some writers make bold by drawing the same text twice.
      if (text === previous.text && Math.abs(left - previous.left) < size * 0.1) continue;
      const gap = (left - line.right) / size;
      const afterMarker = /^(?:[•◦▪–-]|[\d.]+[.)]|\d+(?:\.\d+)+)$/.test(line.text);
      if (gap > 1.2 && !afterMarker) line.lastCell = left;
      const unspaced = UNSPACED.test(line.text.slice(-1)) && UNSPACED.test(text.charAt(0)) && gap < 0.6;
      const raised = rise > size * 0.3 && size < line.size && /\d$/.test(line.text) && /^\d/.test(text);
      const joint = gap > 1.2 && !afterMarker ? " | " : raised ? "^" : (spaced || gap > 0.15) && !unspaced ? " " : "";
      if (text.length > line.text.length) Object.assign(line, { size, baseline });
      line.text += joint + text;
      line.right = Math.max(line.right, left + item.width);
      line.fonts.add(item.fontName);
    } else {
      const inMargin = Math.min(baseline, viewport.height - baseline) < viewport.height * MARGIN;
      const fonts = new Set([item.fontName]);
      lines.push({ text, page: page.pageNumber, ...place, right: left + item.width, lastCell: left, fonts, inMargin });
    }
    previous = { text, left };
    spaced = /\s$/.test(item.str);
  }
  return lines;
}

/** Measured along the text's own direction, so that a table set sideways reads too. Slanting text is a watermark. */
function placeOf([a, b, c, d, e, f]: Matrix, view: Matrix) {
  const turn = (x: number, y: number) => [view[0] * x + view[2] * y, view[1] * x + view[3] * y] as const;
  const [alongX, alongY] = turn(a, b).map((part) => part / Math.hypot(a, b)) as [number, number];
  if (!(Math.abs(alongX * alongY) < 0.2)) return undefined;
  const [x, y] = [turn(e, f)[0] + view[4], turn(e, f)[1] + view[5]];
  const size = Math.round((Math.abs(a * d - b * c) / Math.hypot(a, b)) * 2) / 2;
  return { left: x * alongX + y * alongY, baseline: y * alongX - x * alongY, size: size || 1 };
}

/** The value that has the most weight. */
export function commonest<Value>(weighted: Iterable<readonly [Value, number]>): Value | undefined {
  const totals = new Map<Value, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const bodySizeOf = (lines: Line[]) => commonest(lines.map(({ size, text }) => [size, text.length])) ?? 10;
