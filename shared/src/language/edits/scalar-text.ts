import { CST, type Scalar, stringify } from "yaml";
import { MERGE_KEY } from "../source-value.ts";
import { endOf } from "./entries.ts";
import type { Splice } from "./splices.ts";
import type { Quote, Style } from "./style.ts";

/** What only an escape can hold, apart from tabs and line feeds. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]/gu;

const isPrintable = (text: string) => text.search(UNPRINTABLE) < 0;
const isTemplate = (text: string) => /\{[{%]/.test(text);

function escapeFor(quote: Quote, text: string): string {
  if (quote === "'") return text.replaceAll("'", "''");
  const escaped = JSON.stringify(text).slice(1, -1);
  return escaped.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function canBePlain(text: string, inFlow: boolean): boolean {
  if (text === MERGE_KEY || isTemplate(text) || !isPrintable(text) || /[\t\n]/.test(text)) return false;
  if (inFlow && /[,[\]{}]/.test(text)) return false;
  return stringify(text, { lineWidth: 0, blockQuote: false }) === `${text}\n`;
}

/** Text on one line. It keeps the quotes of the text that it replaces, unless they were only there of necessity. */
export function inlineText(text: string, style: Style, inFlow: boolean, old?: { quote: Quote; text: string }): string {
  const quotedByChoice = old !== undefined && canBePlain(old.text, inFlow);
  if (!quotedByChoice && !style.json && canBePlain(text, inFlow)) return text;
  const usual = isTemplate(text) || text.includes("'") ? '"' : style.quote;
  const wish = old && (isTemplate(old.text) || !isTemplate(text)) ? old.quote : usual;
  const quote = isPrintable(text) && !text.includes("\n") ? wish : '"';
  return quote + escapeFor(quote, text) + quote;
}

export function quoteAt(source: string, offset: number): Quote | undefined {
  const character = source[offset];
  return character === '"' || character === "'" ? character : undefined;
}

/** Text of several lines as a literal block, unless white space at its ends would make that hard to read back. */
export function blockText(text: string, column: number): { head: string; body: string[] } | undefined {
  const content = text.replace(/\n$/, "");
  if (!text.includes("\n") || !isPrintable(text) || !/^\S/.test(text) || /\n\s*$/.test(content)) return undefined;
  const body = content.split("\n").map((line) => line && " ".repeat(column) + line);
  return { head: content === text ? "|-" : "|", body };
}

/** Changes only the words that differ in text that spans lines, so that its folds stay where they are. */
export function changeWords(node: Scalar, wanted: string): Splice | undefined {
  const token = node.srcToken as CST.FlowScalar | CST.BlockScalar | undefined;
  if (typeof node.value !== "string" || !token?.source.includes("\n")) return undefined;
  const quote = token.type === "block-scalar" ? undefined : quoteAt(token.source, 0);
  const inner = quote ? token.source.slice(1, -1) : token.source;
  const split = (text: string) => text.trim().split(/(\s+)/);
  const [written, before, after] = [split(inner), split(node.value), split(wanted)];
  if (written.length !== before.length || !isPrintable(wanted)) return undefined;

  const firstChange = after.findIndex((word, index) => word !== before[index]);
  const shift = before.length - after.length;
  const words = after.map((word, index) => {
    const old = firstChange < 0 || index < firstChange ? index : index + shift;
    if (before[old] === word) return written[old];
    return quote ? escapeFor(quote, word) : word;
  });
  const changed = inner.replace(inner.trim(), () => words.join(""));
  const source = quote ? quote + changed + quote : changed;
  if (CST.resolveAsScalar({ ...token, source }, true, () => {})?.value !== wanted) return undefined;
  return { start: endOf(node) - token.source.length, end: endOf(node), text: source };
}
