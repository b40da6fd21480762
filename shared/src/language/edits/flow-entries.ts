import type { Piece } from "./block-entries.ts";
import type { YamlFile } from "./document.ts";
import { type Collection, type Entry, endOf, startOf } from "./entries.ts";
import { applySplices, type Splice } from "./splices.ts";

/** What stands between two entries of a flow collection, less the comma. */
interface Between {
  hasComma: boolean;
  /** The rest of the earlier entry's line. */
  tail: string;
  /** Whole lines, each after its line end. */
  notes: string;
  /** Leads up to the later entry. */
  space: string;
}

function readBetween(source: string): Between {
  const text = source.replace(/#.*|,/g, (match) => (match === "," ? "" : match));
  const [first = "", ...others] = text.split(/(?=\r\n)|(?<!\r)(?=\n)/);
  const lines = /^\r?\n/.test(first) ? ["", first, ...others] : [first, ...others];
  const space = lines.pop() ?? "";
  return { hasComma: text !== source, tail: lines.shift() ?? "", notes: lines.join(""), space };
}

/** Writes a flow collection whose entries were added, removed or moved. At least one piece is left. */
export function arrangeFlow({ text }: YamlFile, node: Collection, entries: Entry[], pieces: Piece[]): Splice {
  const [start, end] = [startOf(node) + 1, endOf(node) - 1];
  const betweens = [...entries, undefined].map((entry, index) =>
    readBetween(text.slice(entries[index - 1]?.end ?? start, entry?.start ?? end)),
  );
  const [opening, closing] = [betweens[0], betweens.at(-1)] as [Between, Between];
  const lineBreak = betweens.find(({ space }) => space.includes("\n"))?.space ?? " ";
  const usual = entries.length > 1 ? (betweens.at(-2) as Between).space : opening.space || " ";
  const kept = new Set(pieces.flatMap((piece) => ("index" in piece ? [piece.index] : [])));

  let result = opening.tail;
  let inComment = opening.tail.includes("#");
  const write = (notes: string, space: string, content: string, tail: string) => {
    const needsBreak = (inComment || notes !== "") && !space.includes("\n");
    result += notes + (needsBreak ? lineBreak : space) + content + tail;
    inComment = tail.includes("#");
  };
  for (const [position, piece] of pieces.entries()) {
    const comma = position < pieces.length - 1 || closing.hasComma ? "," : "";
    if ("lines" in piece) {
      write("", position === 0 ? opening.space : usual, piece.lines.join("") + comma, "");
      continue;
    }
    const entry = entries[piece.index] as Entry;
    const [before, after] = betweens.slice(piece.index, piece.index + 2) as [Between, Between];
    const space = position === 0 ? opening.space : piece.index === 0 ? usual : before.space;
    write(before.notes, space, applySplices(text, piece.splices, entry.start, entry.end) + comma, after.tail);
  }
  const orphans = betweens.filter((_, index) => !kept.has(index)).map(({ notes }) => notes);
  write(orphans.join(""), closing.space, "", "");
  return { start, end, text: result };
}
