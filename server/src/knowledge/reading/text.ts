import { textOf } from "../../project/unreadable.ts";
import type { Block, Reader } from "./document.ts";
import { sizeOf, UNSPACED } from "./pieces.ts";

export const readText: Reader = (bytes) => [{ blocks: paragraphsOf(textOf(bytes)).flatMap(withHeadings) }];

export const paragraphsOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.replace(/^\n/, "").trimEnd())
    .filter(Boolean);

const CHAPTER = /^(?:第[\d一二三四五六七八九十百零〇]+(?:章|(节))|Chapter \d+\b)[^。，；.,;]{0,50}$/;

/** The level of a line such as "第三章 休假" or "Chapter 3", which is a heading however it is set. */
export function chapterLevel(line: string): number | undefined {
  const match = CHAPTER.exec(line.trim());
  return match ? (match[1] ? 2 : 1) : undefined;
}

/** Short, with a word in it, and not ending as a sentence does. */
export const couldBeHeading = (line: string) =>
  sizeOf(line) <= 40 && /\p{L}{2}/u.test(line) && !/[.,;!。，；！]$/.test(line);

/** Plain text marks a heading only by underlining it or by calling it a chapter. */
function withHeadings(paragraph: string): Block[] {
  const blocks: Block[] = [];
  const lines = paragraph.split("\n");
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index] as string;
    const underline = index === 0 && text.length <= 80 ? /^(?:(={3,})|-{3,})$/.exec(lines[1] ?? "") : null;
    const level = underline ? (underline[1] ? 1 : 2) : chapterLevel(text);
    const last = blocks.at(-1);
    if (level) blocks.push({ kind: "heading", level, text });
    else if (last?.kind === "text") last.text += `\n${text}`;
    else blocks.push({ kind: "text", text });
    if (underline) index++;
  }
  return blocks;
}

/** What stands for the line break between two wrapped lines: a space, but nothing beside Chinese. */
export const gapBetween = (before: string, after: string) =>
  UNSPACED.test(before.slice(-1)) || UNSPACED.test(after.slice(0, 1)) ? "" : " ";
