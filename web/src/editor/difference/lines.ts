import { diffWordsWithSpace, structuredPatch } from "diff";

export interface Line {
  change: "added" | "removed" | "same";
  /** Its numbers in the two texts. */
  before?: number;
  after?: number;
  /** In a line that was edited, the pieces that differ are marked. */
  pieces: { text: string; differs?: boolean }[];
}

/** Past this, the two texts have too little in common for a comparison to be worth the wait. */
const MOST_EDITS = 3000;
const MOST_WORD_EDITS = 60;

const plain = (text: string) =>
  text
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .replace(/(?<=[^\n])$/, "\n");

function markWords(removed: Line, added: Line): void {
  const [before = "", after = ""] = [removed.pieces[0]?.text, added.pieces[0]?.text];
  const words = diffWordsWithSpace(before, after, { maxEditLength: MOST_WORD_EDITS }) ?? [];
  const shared = words.reduce((sum, word) => sum + (word.added || word.removed ? 0 : word.value.trim().length), 0);
  if (shared < Math.min(before.trim().length, after.trim().length) / 3) return;
  removed.pieces = words.filter((word) => !word.added).map((word) => ({ text: word.value, differs: word.removed }));
  added.pieces = words.filter((word) => !word.removed).map((word) => ({ text: word.value, differs: word.added }));
}

/** Pairs each run of removed lines with the added ones that follow it. */
function markEdits(lines: Line[]): Line[] {
  let removed: Line[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.change === "removed") {
      if (lines[index - 1]?.change !== "removed") removed = [];
      removed.push(line);
    } else if (line.change === "same") removed = [];
    else {
      const partner = removed.shift();
      if (partner) markWords(partner, line);
    }
  }
  return lines;
}

const whole = (text: string, sign: string) =>
  text
    .split("\n")
    .slice(0, -1)
    .map((line) => sign + line);

/** The changed lines with some around them, in runs. How lines end makes no difference. */
export function hunksOf(earlier: string, later: string, context = 3): Line[][] {
  const [from, to] = [plain(earlier), plain(later)];
  const hunks = structuredPatch("", "", from, to, "", "", { context, maxEditLength: MOST_EDITS })?.hunks ?? [
    { oldStart: 1, newStart: 1, lines: [...whole(from, "-"), ...whole(to, "+")] },
  ];
  return hunks.map(({ oldStart, newStart, lines }) => {
    let [before, after] = [oldStart, newStart];
    return markEdits(
      lines.map((line) => ({
        change: line[0] === "+" ? "added" : line[0] === "-" ? "removed" : "same",
        before: line[0] === "+" ? undefined : before++,
        after: line[0] === "-" ? undefined : after++,
        pieces: [{ text: line.slice(1) }],
      })),
    );
  });
}
