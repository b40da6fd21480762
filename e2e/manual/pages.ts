import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { marked } from "marked";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const markdownIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

function read(file) {
  const text = readFileSync(join(ROOT, file), "utf8");
  const tokens = [];
  marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  return { file, text, tokens, blocks: tokens.filter(({ type }) => type === "code") };
}

export const PAGES = [".", "docs", "sdk/python", "sdk/typescript"].flatMap(markdownIn).map(read);

export const pageOf = (file) => PAGES.find((page) => page.file === join(file));

/** The file that a block is meant to be saved as, which its first line names. */
export const fileOf = (block) => /^# (\S+\.yaml)\n/.exec(block.text)?.[1];

/** The one block of a page that holds this piece of text. */
export function blockOf(file, piece) {
  const found = pageOf(file).blocks.filter(({ text }) => `${text}\n`.includes(piece));
  if (found.length !== 1) throw new Error(`${found.length} blocks of ${file} hold ${JSON.stringify(piece)}.`);
  return found[0];
}

/** The Chinese README has the blocks of the English one. */
export const ENGLISH_PAGES = PAGES.filter(({ file }) => !file.includes(".zh-"));
