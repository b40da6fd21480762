import type { Block } from "../document.ts";
import { sentencesOf, sizeOf, UNSPACED } from "../pieces.ts";
import { chapterLevel, couldBeHeading } from "../text.ts";
import { lineJoiner } from "./hyphens.ts";
import { bodySizeOf, commonest, type Line } from "./lines.ts";

const LIST_ITEM = /^(?:[•◦▪●■]|[–-] |\d{1,2}[.)] |\d{1,2}、|[（(][\d一二三四五六七八九十a-z]{1,2}[)）]|第\S{1,5}条)/;
const NUMBERED = /^(?:\d+(?:\.\d+)+\.? |[一二三四五六七八九十]+、)/;
const SENTENCE_END = /[.!?:。！？：]["'”’)）]?$/;
/** The dots that lead to a page number in a table of contents. */
const LEADER = /(?: ?[.·…]){5,}[ |]*/g;
/** Chinese fonts have taller lines than Latin ones: up to this many times the type's size, whatever the rest has. */
const CHINESE_LEADING = 2.4;

type Paragraph = Extract<Block, { text: string }> & { continues?: boolean };

/** Puts lines together again as headings and paragraphs, which a PDF does not record. */
export function blocksOfPages(pages: Line[][]): Block[] {
  const lines = pages.flat();
  const body = bodySizeOf(lines);
  const levelOf = headingLevels(lines, body);
  const join = lineJoiner(lines.map(({ text }) => text));
  const leading = leadingOf(lines, body);
  const blocks: Paragraph[] = [];

  for (const [index, line] of lines.entries()) {
    const { page, size } = line;
    const text = line.text.replace(LEADER, " … ");
    const level = text === line.text ? levelOf(line) : undefined;
    const [before, block] = [lines[index - 1], blocks.at(-1)];
    const drop = before?.page === page ? (line.baseline - before.baseline) / size : Number.NaN;
    const isRow = [before, line].some((one) => one && one.lastCell > one.left);
    const wraps = () => before?.size === size && !LIST_ITEM.test(text) && isFull(before, line, pages[before.page - 1]);

    if (level) {
      const goesOn = block?.kind === "heading" && block.level === level && drop > 0 && drop < 1.6;
      if (goesOn) block.text = join(block.text, text);
      else blocks.push({ kind: "heading", level, text: text.replaceAll(" | ", " "), page });
    } else if (!before || block?.kind !== "text") blocks.push({ kind: "text", text, page });
    else if (drop > -8 && drop < 0.6 && line.left > before.right) block.text += ` | ${text}`;
    else if (drop > 0 && drop <= leading * 1.2) {
      const inCell = before.lastCell > before.left && Math.abs(line.left - before.lastCell) < 1;
      block.text = inCell || (!isRow && wraps()) ? join(block.text, text) : `${block.text}\n${text}`;
    } else if (
      (!(drop > 0) || (drop < CHINESE_LEADING && !isRow && UNSPACED.test(before.text + text))) &&
      wraps() &&
      !SENTENCE_END.test(before.text) &&
      !text.includes(" | ")
    ) {
      // On the next page, in the next column, or in Chinese amid Latin text.
      block.text = join(block.text, text);
      if (before.page !== page) {
        block.text = block.text.slice(0, -text.length);
        blocks.push({ kind: "text", text, page, continues: true });
      }
    } else blocks.push({ kind: "text", text, page });
  }
  return withWholeSentences(blocks);
}

/** A sentence that runs over a page's end is kept whole, on the page where it starts. */
function withWholeSentences(paragraphs: Paragraph[]): Block[] {
  for (const [index, paragraph] of paragraphs.entries()) {
    const before = paragraphs[index - 1];
    if (!paragraph.continues || !before?.text) continue;
    const [rest = ""] = sentencesOf(paragraph.text);
    before.text += rest.trimEnd();
    paragraph.text = paragraph.text.slice(rest.length);
  }
  return paragraphs;
}

/** Larger type is a heading, and the larger the higher. Below those come numbered lines in a font of their own. */
function headingLevels(lines: Line[], body: number) {
  const isLarge = ({ size, text }: Line) =>
    size >= body * 1.12 && sizeOf(text) <= 60 && /\p{L}.*\p{L}/u.test(text) && !/[.。，,]$/.test(text);
  const large = lines.filter(isLarge).sort((a, b) => b.size - a.size);
  // Of the type that only a long document's cover has, all but the title is authors and dates.
  const hasCover = large.filter(({ page }) => page > 1).length > 10;
  const headings = large.filter(({ page }, index) => index === 0 || page > 1 || !hasCover);
  const sizes = [...new Set(headings.map(({ size }) => size))];
  const bodyFont = commonest(
    lines.flatMap(({ fonts, text }) => [...fonts].map((font) => [font, text.length] as const)),
  );
  return (line: Line): number | undefined => {
    if (isLarge(line)) return sizes.indexOf(line.size) + 1 || undefined;
    if (line.size < body || line.text.includes(" | ") || !couldBeHeading(line.text)) return undefined;
    if (line.fonts.has(bodyFont ?? "")) return undefined;
    const depth = chapterLevel(line.text) ?? (NUMBERED.test(line.text) ? 3 : undefined);
    return depth && sizes.length + depth;
  };
}

/** The usual distance between two lines of a paragraph, in multiples of the type's size. */
function leadingOf(lines: Line[], body: number): number {
  const drops = lines
    .map((line, index) => [line, lines[index + 1]] as const)
    .filter(([line, next]) => line.size === body && next?.size === body && !SENTENCE_END.test(line.text))
    .map(
      ([line, next]) =>
        [Math.round((((next as Line).baseline - line.baseline) / body) * 10) / 10, line.text.length] as const,
    )
    .filter(([drop]) => drop > 0.8 && drop < 3);
  return commonest(drops) ?? 1.3;
}

/** A line was wrapped, not ended by its writer, if the next line's first word would not have fitted on it. */
function isFull(line: Line, next: Line, page: Line[] = []): boolean {
  const column = page.filter(({ left, size }) => Math.abs(left - line.left) < size * 3 && size === line.size);
  const edges = column.map(({ right }) => right).sort((a, b) => b - a);
  // Not the very longest, which may span two columns.
  const edge = edges[Math.floor(edges.length / 6)] ?? line.right;
  const word = UNSPACED.test(next.text.charAt(0)) ? 2 : (/^[!-~]*/.exec(next.text)?.[0].length ?? 0) * 0.6 + 1;
  const justified = Math.abs(line.right - next.right) < 0.3 && line.text.length !== next.text.length;
  const wide = line.right - line.left > line.size * 10 && !/(?: ?\.){5}/.test(line.text);
  return wide && (justified || edge - line.right <= word * line.size);
}
