import { crc32 } from "node:zlib";

/** In estimated tokens. With its heading, a passage fits the 512 that small embedding and rerank models take. */
export const MAX_SIZE = 360;
const MIN_SIZE = 120;

/** Scripts that put no space between words, with their punctuation. */
export const UNSPACED = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{323af}]/u;

/** About a token for each Chinese, Japanese or Korean character, and for every four letters of English. */
export function sizeOf(text: string): number {
  let size = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    size += code >= 0x2e80 ? 1 : code > 0x7f || (code >= 0x30 && code <= 0x39) ? 0.5 : 0.25;
  }
  return size;
}

export interface Piece {
  /** With the white space that follows it. */
  text: string;
  /** How much it would hurt to end a passage here: 0 after a paragraph, more after a line, a sentence, a word. */
  cost: number;
}

// Each matches the empty string just after a place to cut, best places first.
const CUTS = [
  /(?<=\n)(?![\n ])/,
  /(?<=[。！？][”’」』）]?)(?![。！？”’」』）])|(?<=[.!?]["'”’)\]]?\s)(?<!\b(?:[A-Z]|Mrs?|Ms|Dr|Prof|St|No|Fig|vs|e\.g|i\.e)\.\s|(?:^|\n) *\d{1,3}\.\s)(?![\sa-z])|(?<=\n)(?!\n)/,
  /(?<=[；，、：]|[;,:]\s)/,
  /(?<=\s)(?!\s)/,
];

export const sentencesOf = (text: string) => text.split(CUTS[1] as RegExp);

/** The text whole if it fits, or else in lines, sentences, clauses or words: the largest parts that do. */
export function piecesOf(text: string, cost = 0, depth = 0): Piece[] {
  if (sizeOf(text) <= MAX_SIZE) return [{ text, cost }];
  const cut = CUTS[depth];
  const parts = cut ? text.split(cut) : (text.match(/.{1,150}/gsu) ?? []);
  return parts.flatMap((part, index) => piecesOf(part, index === parts.length - 1 ? cost : depth + 1, depth + 1));
}

/**
 * Joins pieces into texts of at most `room`. Of the cheapest places to end one, a hash of the text there chooses. Filling
 * each to the brim would move every later cut when a word is added; this way the cuts fall back into step at once.
 */
export function pack(pieces: Piece[], room = MAX_SIZE): string[] {
  const sizes = pieces.map(({ text }) => sizeOf(text));
  const texts: string[] = [];
  let left = sizes.reduce((sum, size) => sum + size, 0);
  for (let start = 0; start < pieces.length; ) {
    let best = { end: pieces.length, size: left, rank: Number.POSITIVE_INFINITY };
    for (let end = start, size = 0; left > room && end < pieces.length; end++) {
      size += sizes[end] as number;
      if (size > room && end > start) break;
      const { text, cost } = pieces[end] as Piece;
      const shortfall = Math.max(0, MIN_SIZE - Math.min(size, left - size));
      const rank = cost + (shortfall > 0 ? 1.5 + shortfall / 60 : crc32(text) / 2 ** 32);
      if (rank <= best.rank) best = { end: end + 1, size, rank };
    }
    const joined = pieces.slice(start, best.end).map(({ text }) => text);
    texts.push(joined.join(""));
    left -= best.size;
    start = best.end;
  }
  return texts;
}
