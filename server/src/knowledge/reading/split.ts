import { stripVTControlCharacters } from "node:util";
import type { Block, Passage } from "./document.ts";
import { MAX_SIZE, type Piece, pack, piecesOf, sizeOf } from "./pieces.ts";

const MAX_HEADING = 200;

/** Cuts blocks into passages. None crosses a heading or a page, so an edit to one section leaves the others alone. */
export function passagesOf(blocks: Block[]): Passage[] {
  const passages: Passage[] = [];
  let above: { level: number; text: string }[] = [];
  let pieces: Piece[] = [];
  let page: number | undefined;

  const flush = () => {
    const heading = above.map(({ text }) => text).join(" > ");
    for (const text of pack(pieces)) {
      const content = text.trim();
      if (content) passages.push({ content, ...(heading && { heading }), ...(page && { page }) });
    }
    pieces = [];
  };

  for (const [index, block] of blocks.entries()) {
    if (block.kind === "heading" || block.kind === "record" || block.page !== page) flush();
    page = block.page;
    if (block.kind !== "heading") {
      for (const piece of cut(block)) pieces.push(piece);
      continue;
    }
    const text = clean(block.text).replace(/\s+/g, " ").trim();
    if (!text) continue;
    const shown = [...text].slice(0, MAX_HEADING).join("");
    above = [...above.filter(({ level }) => level < block.level), { level: block.level, text: shown }];
    // A heading with nothing under it, or too long to be one, is text that must still be found.
    const next = blocks[index + 1];
    const alone = !next || (next.kind === "heading" && next.level <= block.level);
    if (alone || shown !== text) pieces = piecesOf(`${text}\n\n`);
  }
  flush();
  return passages;
}

function cut(block: Exclude<Block, { kind: "heading" }>): Piece[] {
  if (block.kind === "table") {
    const [header = "", ...rows] = block.rows.map((cells) => `| ${cells.map(cellOf).join(" | ")} |\n`);
    const rule = `|${" --- |".repeat(block.rows[0]?.length ?? 0)}\n`;
    return framed(header + rule, rows, "");
  }
  const text = clean(block.text);
  if (!text.trim()) return [];
  if (block.kind === "code") return framed(`\`\`\`${block.language ?? ""}\n`, `${text}\n`.split(/(?<=\n)/), "```\n");
  // A line that ends in a colon belongs with the list or table that it announces.
  return piecesOf(`${text}\n\n`, /[:：]$/.test(text) ? 2 : 0);
}

/** A table or code that is too long is cut between lines, and each part gets the header or the fences again. */
function framed(before: string, lines: string[], after: string): Piece[] {
  const room = MAX_SIZE - sizeOf(`${before}${after}\n`);
  if (room < MAX_SIZE / 3 || lines.length === 0) return piecesOf(`${before}${lines.join("")}${after}\n`);
  const parts = pack(
    lines.map((text) => ({ text, cost: text.trim() ? 1 : 0 })),
    room,
  );
  return parts.flatMap((part) => piecesOf(`${before}${part}${after}\n`));
}

const cellOf = (text: string) => clean(text).replace(/\s+/g, " ").trim().replaceAll("|", "\\|");

/** Drops what cannot be seen but would cut a word in two for search, and what PostgreSQL does not store. */
const clean = (text: string) =>
  stripVTControlCharacters(text)
    .normalize("NFC")
    .replace(/[^\P{Cc}\n\t]|[\u00ad\u200b\u2060\ufeff]|\p{Cs}/gu, "")
    .replace(/[\u00a0\u202f]/g, " ");
