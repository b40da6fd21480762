import type { YamlFile } from "./document.ts";
import type { Entry } from "./entries.ts";
import { applySplices, columnOf, lineStart, nextLineStart, type Splice } from "./splices.ts";

/** An entry of a changed collection: one that was there, with the changes inside it, or a new one. */
export type Piece = { index: number; splices: Splice[] } | { lines: string[] };

/** An entry as whole lines, with the blank lines and comments above it. */
interface Chunk {
  gap: string;
  /** The comments right above a list's item, which move with it. */
  heading: string;
  start: number;
  end: number;
}

const LEADING_BLANKS = /^([ \t]*\r?\n)+/;
const isBlank = (text: string) => text.trim() === "";
const commentColumn = (line: string) => (/^[ \t]*#/.test(line) ? line.indexOf("#") : -1);

export function chunksOf(text: string, entries: Entry[], column: number): Chunk[] {
  let previousEnd: number | undefined;
  return entries.map((entry) => {
    const start = lineStart(text, entry.start);
    let top = start;
    while (!entry.key && isBlank(text.slice(start, entry.start)) && top > (previousEnd ?? 0)) {
      const above = lineStart(text, top - 1);
      if (commentColumn(text.slice(above, top)) < 0) break;
      top = above;
    }
    // Comments that are indented further than the entry belong to it.
    let end = nextLineStart(text, entry.end);
    for (let from = end; from < text.length; from = nextLineStart(text, from)) {
      const line = text.slice(from, nextLineStart(text, from));
      if (commentColumn(line) > column) end = from + line.length;
      else if (!isBlank(line)) break;
    }
    const gap = text.slice(previousEnd ?? top, top);
    previousEnd = end;
    return { gap, heading: text.slice(top, start), start, end };
  });
}

/** The comment lines between a block collection's entries. */
export function commentsBetween(text: string, entries: Entry[]): string[] {
  const chunks = chunksOf(text, entries, columnOf(text, entries[0]?.start ?? 0));
  return chunks.flatMap(({ gap, heading }) => (gap + heading).split(/\r?\n/)).filter((line) => !isBlank(line));
}

/** The gaps above the entries that stay, and after the last. Comments above a removed entry are kept. */
function remainingGaps(chunks: Chunk[], kept: Set<number>): { gaps: string[]; rest: string } {
  const gaps: string[] = [];
  let carried = "";
  chunks.forEach(({ gap, heading }, index) => {
    const merged = isBlank(carried) ? gap || carried : carried + gap;
    carried = kept.has(index) ? "" : merged + heading;
    if (kept.has(index)) gaps.push(gaps.length === 0 ? merged.replace(LEADING_BLANKS, "") : merged);
  });
  return { gaps, rest: isBlank(carried) ? "" : carried.replace(/(?<=\n)\s+$/, "") };
}

/** Writes a block collection whose entries were added, removed or moved. At least one piece is left. */
export function arrangeBlock({ text, eol }: YamlFile, entries: Entry[], pieces: Piece[]): Splice {
  const firstStart = entries[0]?.start ?? 0;
  const column = columnOf(text, firstStart);
  const chunks = chunksOf(text, entries, column);
  const { gaps, rest } = remainingGaps(
    chunks,
    new Set(pieces.flatMap((piece) => ("index" in piece ? [piece.index] : []))),
  );
  const spaced = chunks.slice(1).filter(({ gap }) => LEADING_BLANKS.test(gap)).length;
  const lastIsSpaced = LEADING_BLANKS.test(chunks.at(-1)?.gap ?? "");
  const isAiry = spaced * 2 > chunks.length - 1;

  let keptCount = 0;
  const parts = pieces.map((piece, position) => {
    if ("lines" in piece) {
      const isSection = column === 0 && piece.lines.length > 1 && lastIsSpaced;
      return (position > 0 && (isAiry || isSection) ? eol : "") + piece.lines.join(eol) + eol;
    }
    const { heading, end } = chunks[piece.index] as Chunk;
    const lines = applySplices(text, piece.splices, entries[piece.index]?.start, end);
    const spacer = keptCount === 0 && position > 0 && isAiry ? eol : "";
    return spacer + gaps[keptCount++] + heading + " ".repeat(column) + lines;
  });

  const [first] = chunks as [Chunk];
  const end = chunks.at(-1)?.end ?? first.end;
  const arranged = parts.join("") + rest;
  const sharesLineWithDash = !isBlank(text.slice(first.start, firstStart));
  if (sharesLineWithDash) return { start: firstStart, end, text: arranged.trimStart() };
  return { start: first.start - first.heading.length, end, text: arranged };
}
