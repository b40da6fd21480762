import { isObject, type Json, type JsonObject } from "./json.ts";

/** The gravest comes first. An answer's verdict is the gravest of its claims'. */
export const VERDICTS = ["unsupported", "uncited", "not_checked", "supported"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** In characters. The citations of a longer answer are not read. */
export const LONGEST_ANSWER = 50_000;

/** A passage as a payload holds it. Only its text is certain, since any step may have made the list. */
export type Quotable = JsonObject & { content: string };

/** `number` is the passage's place in the list, from 1. It is null if the list has no such passage. */
export type Citation = { cited: string; number: number | null; id?: string };

export type CheckedClaim = {
  text: string;
  citations: Citation[];
  verdict: Verdict;
  /** What gave the verdict. Null if nothing did. */
  by: "rules" | "model" | null;
  reason: string;
};

export interface Marker {
  start: number;
  end: number;
  citations: Citation[];
}

/** Undefined unless every item is a text, or has one as its `content`. */
export function asPassages(value: Json | undefined): Quotable[] | undefined {
  if (!Array.isArray(value)) return undefined;
  const items = value.map((item) => (typeof item === "string" ? { content: item } : item));
  return items.every((item): item is Quotable => isObject(item) && typeof item.content === "string")
    ? items
    : undefined;
}

/** The text of a reply, as `llm` and `check_citations` give it. */
export function answerIn(payload: Json | undefined): string | undefined {
  const candidates = isObject(payload) ? [payload.answer, payload.text] : [payload];
  return candidates.find((candidate) => typeof candidate === "string");
}

const CODE = /```[\s\S]*?```|`[^`\n]*`/;
const SQUARE = /\[?[[［【〔](?<square>[^[\]［］【】〔〕\n]{1,300})[\]］】〕]\]?(?<link>\([^()\s]{0,2000}\))?/;
const ROUND = /[(（](?<round>[^()（）[【\n]{1,300})[)）]/;
const WORD = /\w(?:[\w#:./-]{0,300}\w)?/g;
const CANDIDATE = new RegExp([CODE, SQUARE, ROUND].map(({ source }) => source).join("|"), "g");

const LABEL =
  /^(?:\^|#|(?:sources?|passages?|documents?|docs?|refs?|references?|id)(?![a-z])|参考资料|来源|资料|文档|段落|片段|参考|引用)[\s:#.]*/i;
const SEPARATOR = /\s*(?:[,;、]|\band\b|和)\s*/;
const RANGE = /^(\d{1,3})\s*[-–—~]\s*(\d{1,3})$/;
const LOOKS_LIKE_ID = /^(?=.*[\d#])[\w#:./-]+$/;
const LONGEST_RANGE = 50;
/** A shorter id could be a word of the sentence. */
const SHORTEST_BARE_ID = 6;

function spread(part: string): string[] {
  const [, first, last] = (RANGE.exec(part) ?? []).map(Number);
  if (first === undefined || last === undefined || last < first || last - first >= LONGEST_RANGE) return [part];
  return Array.from({ length: last - first + 1 }, (_, step) => String(first + step));
}

/** Finds what a citation names: a place in the list, an id, or all the passages of a source. */
class Index {
  private readonly places = new Map<string, number[]>();

  constructor(private readonly passages: Quotable[]) {
    passages.forEach(({ id, source }, place) => {
      for (const name of new Set([id, source]))
        if (typeof name === "string") this.places.set(name, [...(this.places.get(name) ?? []), place]);
    });
  }

  find(cited: string): Citation[] {
    const isPlace = /^\d+$/.test(cited) && this.passages[Number(cited) - 1] !== undefined;
    return (isPlace ? [Number(cited) - 1] : (this.places.get(cited) ?? [])).map((place) => {
      const id = this.passages[place]?.id;
      return { cited, number: place + 1, ...(typeof id === "string" && { id }) };
    });
  }
}

/** Undefined for brackets that hold something else. Round ones mostly do, so they need a label or a known name. */
function citationsIn(inside: string, index: Index, isRound: boolean): Citation[] | undefined {
  const whole = /^\d+$/.test(inside) ? [] : index.find(inside);
  if (whole.length > 0) return whole;
  const text = inside.normalize("NFKC").replace(/†.*/, "").trim();
  const citations: Citation[] = [];
  for (const part of text.split(SEPARATOR)) {
    const isKnown = !/^\d+$/.test(part) && index.find(part).length > 0;
    if (isRound && !isKnown && (!LABEL.test(text) || text.startsWith("#"))) return undefined;
    for (const cited of isKnown ? [part] : spread(part.replace(LABEL, ""))) {
      const found = index.find(cited);
      if (found.length === 0 && !LOOKS_LIKE_ID.test(cited)) return undefined;
      citations.push(...(found.length > 0 ? found : [{ cited, number: null }]));
    }
  }
  return citations;
}

/** The citations in a text, in order. */
export function findMarkers(text: string, passages: Quotable[]): Marker[] {
  const index = new Index(passages);
  const markers: Marker[] = [];
  for (const { 0: written, index: start, groups = {} } of text.matchAll(CANDIDATE)) {
    const inside = groups.square ?? groups.round;
    const citations = inside === undefined ? undefined : citationsIn(inside, index, groups.square === undefined);
    // The words of a link are no citation just because they hold a digit.
    const isLink = groups.link && citations?.some(({ cited, number }) => number === null && /\D/.test(cited));
    if (citations && !isLink) markers.push({ start, end: start + written.length, citations });
  }
  const ids = new Set(passages.map(({ id }) => id));
  const bare = [...text.matchAll(WORD)]
    .filter(({ 0: word }) => word.length >= SHORTEST_BARE_ID && ids.has(word))
    .filter(({ index: at }) => !markers.some(({ start, end }) => at >= start && at < end))
    .map(({ 0: word, index: start }) => ({ start, end: start + word.length, citations: index.find(word) }));
  return [...markers, ...bare].sort((left, right) => left.start - right.start);
}
