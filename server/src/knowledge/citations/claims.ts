import { type Citation, findMarkers, type Quotable } from "@signalbox/shared/language/citations";

export interface Claim {
  /** Without its citations and its Markdown. */
  text: string;
  citations: Citation[];
}

/** While a text is split, each citation is its number between two characters of private use. */
const MARK = /\s?\ue000(\d+)\ue001/g;
const PRIVATE = /[\ue000\ue001]/g;

const FENCE = /^\s*(?:```|~~~)/;
const HEADING = /^\s*#{1,6}\s|^\s*\*\*[^*.。]+\*\*\s*$/;
const TABLE_RULE = /^[\s|:]*-{3}[\s|:-]*$/;
const ITEM = /^\s*(?:[-*+•·]\s+|\d{1,3}[.)]\s+|\d{1,3}[、）]|[(（]\d{1,3}[)）]|[一二三四五六七八九十]{1,2}、)/;
const SOURCES =
  /^[\s#*]*(?:sources?|references?|citations?|参考资料|参考文献|参考|资料来源|来源|引用)[\s*]*(?:[:：][\s*]*|$)/i;

/** Quotations come first, so that no sentence ends inside one. */
const QUOTED = /“[^“”]{0,500}”|「[^「」]{0,500}」|《[^《》]{0,200}》|"[^"]{0,500}"|`[^`]{0,500}`/;
const STOP = /[。！？]+|[.!?]{1,3}(?=[)*_]{0,3}(?:[\s\ue000\p{sc=Han}]|$))|(?<=\ue001)[;；]/u;
const BOUNDARY = new RegExp(`(${QUOTED.source})|${STOP.source}`, "gu");
const AFTER_STOP = /[)）*_]*(?:[\s,，、]{0,3}\ue000\d+\ue001)*[.。]?/y;
const TITLE =
  /\b(?:Mrs?|Ms|Dr|Prof|St|vs|cf|[Aa]pprox|[Ee]\.g|[Ii]\.e|[A-Z]\.[A-Z])$|(?:^|\b[A-Z][a-z]+\.? |\b(?:by|to|and) )[A-Z]$/;
const BEFORE_NUMBER = /\b(?:no|art|sec|fig|pp?|max|min|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/i;
/** It says nothing without the sentence that follows. */
const INTERJECTION = /^(?:yes|no|sure|certainly|of course|是的?|不是|可以|不可以|不能|不行|好的|当然)[.!。！]$/i;

function endsSentence(line: string, at: number, end: number, isQuotation: boolean): boolean {
  const next = line.slice(end, end + 20).trimStart();
  if (isQuotation) return /[.!?。！？]/.test(line.charAt(end - 2)) && /^(?:[\p{Lu}\ue000]|$)/u.test(next);
  if (line[at] !== "." || next.startsWith("\ue000")) return true;
  const before = line.slice(Math.max(0, at - 30), at);
  return !(/^\p{Ll}/u.test(next) || TITLE.test(before) || (BEFORE_NUMBER.test(before) && /^\d/.test(next)));
}

/** A citation that follows a full stop belongs to the sentence before it, unless the line puts its citations first. */
function sentencesOf(line: string): string[] {
  const sentences: string[] = [];
  const citesFirst = /^\s*\ue000/.test(line) && !/\ue001[.。]?\s*$/.test(line);
  let start = 0;
  for (const { 0: found, 1: quotation, index } of line.matchAll(BOUNDARY)) {
    if (index < start || !endsSentence(line, index, index + found.length, quotation !== undefined)) continue;
    AFTER_STOP.lastIndex = index + found.length;
    const end = index + found.length + (citesFirst ? 0 : (AFTER_STOP.exec(line)?.[0].length ?? 0));
    if (INTERJECTION.test(line.slice(start, end).trim())) continue;
    sentences.push(line.slice(start, end));
    start = end;
  }
  return [...sentences, line.slice(start)];
}

function plain(sentence: string): string {
  return sentence
    .replace(/\ue001 ?[,，、] ?\ue000/g, "\ue001\ue000")
    .replace(MARK, "")
    .replace(/\[([^[\]]{1,300})\]\([^()\s]{0,2000}\)/g, "$1")
    .replace(/\*\*|`/g, "")
    .replace(/\s+/g, " ")
    .replace(/^[ >|]+| ?\| ?$/g, "")
    .trim();
}

/** Lines of prose, with those that were only wrapped joined again. Code and the head of a table state nothing. */
function blocksOf(text: string): string[] {
  const blocks: string[] = [];
  let [isCode, isOpen] = [false, false];
  for (const line of text.split(/\r\n?|\n/)) {
    if (FENCE.test(line)) isCode = !isCode;
    const isRule = line.length < 1000 && TABLE_RULE.test(line);
    if (isRule && line.includes("|") && blocks.at(-1)?.includes("|")) blocks.pop();
    const isProse = !isCode && !isRule && !FENCE.test(line) && line.trim() !== "";
    if (isProse && isOpen && /^\s*\p{Ll}/u.test(line)) blocks.push(`${blocks.pop()} ${line.trim()}`);
    else if (isProse) blocks.push(line);
    isOpen = isProse && !HEADING.test(line);
  }
  return blocks;
}

/**
 * An answer's claims: its sentences, list items and table rows. One with no citation of its own takes the next in its
 * paragraph, or that of the line that leads into its list.
 */
export function splitClaims(answer: string, passages: Quotable[]): Claim[] {
  const clean = answer.replace(PRIVATE, " ");
  const markers = findMarkers(clean, passages);
  const marked =
    markers.map(({ start }, at) => `${clean.slice(markers[at - 1]?.end ?? 0, start)}\ue000${at}\ue001`).join("") +
    clean.slice(markers.at(-1)?.end ?? 0);
  const citedIn = (text: string) => [...text.matchAll(MARK)].flatMap(([, at]) => markers[Number(at)]?.citations ?? []);

  const claims: Claim[] = [];
  /** Those from here on may still take a citation that follows. */
  let waitingFrom = 0;
  const cover = (citations: Citation[]) => {
    if (citations.length === 0) return;
    for (const claim of claims.slice(waitingFrom)) if (claim.citations.length === 0) claim.citations = citations;
    waitingFrom = claims.length;
  };
  let leadIn: Citation[] = [];
  let isInSources = false;
  for (const block of blocksOf(marked)) {
    const isItem = ITEM.test(block) || /^\s*\|/.test(block);
    const line = block.replace(ITEM, "");
    const namesSources = SOURCES.test(line);
    isInSources = namesSources || (isInSources && (isItem || /^\s*\ue000/.test(line)));
    if (isInSources) {
      // A list of sources speaks for the whole answer only if the answer cites nothing itself.
      if (claims.every(({ citations }) => citations.length === 0)) waitingFrom = 0;
      if (namesSources) cover(citedIn(line));
      continue;
    }
    if (!/[\p{L}\p{N}]/u.test(plain(line))) {
      cover(citedIn(line));
      continue;
    }
    waitingFrom = claims.length;
    if (!isItem) leadIn = [];
    for (const sentence of sentencesOf(line.replace(/^\s*#+\s/, ""))) {
      const [text, citations] = [plain(sentence), citedIn(sentence)];
      const leadsIn = /[:：]$/.test(text);
      if (leadsIn && !isItem) leadIn = citations;
      const isFrame = leadsIn || /[?？]$/.test(text) || (HEADING.test(line) && citations.length === 0);
      if (/[\p{L}\p{N}]/u.test(text) && (!isFrame || /\d/.test(text))) claims.push({ text, citations });
      cover(citations);
    }
    if (isItem) cover(leadIn);
  }
  return claims.map(({ text, citations }) => ({
    text,
    citations: [...new Map(citations.map((citation) => [citation.number ?? citation.cited, citation])).values()],
  }));
}
