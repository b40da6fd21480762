import { stem } from "porter2";
import stopWords from "./stop-words.json";

/** Scripts whose words no spaces set apart. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|[[\p{L}\p{M}\p{N}]--[${UNSPACED}]]+`, "gv");
const LONGEST_WORD = 64;
const MOST_QUERY_TERMS = 400;
const MOST_STEMS_KEPT = 20_000;

/** Left out of a query that has other words. */
const STOP_WORDS = new Set(Object.values(stopWords).flatMap((words) => words.split(" ")));

/** Full-width forms, case, accents on Latin letters and invisible characters make no difference. */
function folded(text: string): string {
  const lower = text.normalize("NFKD").toLowerCase();
  return lower.replace(/(?<=[a-z])[\u0300-\u036f]+|\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFC");
}

const stems = new Map<string, string[]>();

/** A word is found by its stem, and counts twice where it stands exactly. `x200` is also found as `x` and `200`. */
function formsOf(word: string): string[] {
  let forms = stems.get(word);
  if (forms) return forms;
  if (stems.size >= MOST_STEMS_KEPT) stems.clear();
  const whole = [...word].slice(0, LONGEST_WORD).join("");
  const parts = /^[a-z\d]*[a-z][a-z\d]*$/.test(whole) ? (whole.match(/[a-z]+|\d+/g) ?? []) : [];
  // A hash or a key is no compound.
  forms = [whole, ...(parts.length > 3 ? [] : parts).map((part) => (/\d/.test(part) ? part : `${stem(part)}_`))];
  stems.set(word, forms);
  return forms;
}

/** Each character, and each pair of neighbours: no dictionary is needed, and no name is cut wrongly. */
function gramsOf(run: string): string[] {
  const grams: string[] = [];
  let previous = "";
  for (const character of run) {
    if (previous) grams.push(previous + character);
    grams.push(character);
    previous = character;
  }
  return grams;
}

/** A word, or a stretch of an unspaced script. */
type Run = [run: string, unspaced?: string];

/** Every passage that a search gives is read again here, and plain ASCII needs none of the slow Unicode rules. */
function runsOf(text: string): Run[] {
  if (Buffer.byteLength(text) > text.length) return Array.from(folded(text).matchAll(RUNS), (run) => [run[0], run[1]]);
  return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).map((word) => [word]);
}

const termsOfRun = ([run, unspaced]: Run) => (unspaced ? gramsOf(run) : formsOf(run));

/** What a text is indexed under. A term holds only letters, digits and _, so it is never search syntax. */
export const termsOf = (text: string) => runsOf(text).flatMap(termsOfRun);

export function queryTerms(query: string): string[] {
  const runs = runsOf(query);
  const telling = runs
    .filter(([run]) => !STOP_WORDS.has(run))
    .flatMap((run) => (run[1] ? gramsOf(run[0]).filter((gram) => !STOP_WORDS.has(gram)) : formsOf(run[0])));
  return [...new Set(telling.length > 0 ? telling : runs.flatMap(termsOfRun))].slice(0, MOST_QUERY_TERMS);
}

/** The words of a text, and the stretches of Chinese, that these terms find. */
export function matchedWords(text: string, terms: ReadonlySet<string>): string[] {
  const words = new Set<string>();
  for (const [run, unspaced] of runsOf(text)) {
    if (!unspaced) {
      if (formsOf(run).some((form) => terms.has(form))) words.add(run);
      continue;
    }
    let [stretch, previous] = ["", ""];
    for (const character of [...run, " "]) {
      if (previous && terms.has(previous + character)) stretch = (stretch || previous) + character;
      else {
        if (stretch) words.add(stretch);
        stretch = terms.has(character) ? character : "";
      }
      previous = character;
    }
  }
  return [...words];
}

/** A passage is searched and embedded together with what it stands under. */
export function searchedText(passage: { title?: string | null; heading?: string | null; content: string }): string {
  const { title, heading, content } = passage;
  return [title && !heading?.startsWith(title) && title, heading, content].filter(Boolean).join("\n");
}
