import type { Quotable } from "@signalbox/shared/language/citations";
import { startOf } from "@signalbox/shared/language/json";
import type { Claim } from "./claims.ts";
import { chineseNamesIn, identifiersIn, latinNamesIn, quotationsIn } from "./names.ts";
import { evenWidth, missingAmounts, offeredValues } from "./numbers.ts";

const HAN = /\p{sc=Han}/u;
const LONGEST_SHOWN = 80;

/** Case, width, accents, spacing and punctuation do not tell two wordings apart. */
const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/\p{sc=Han}/gu, " $& ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** A passage as the rules read it. Its heading and the name of its source count as part of it. */
interface Evidence {
  words: string;
  values: Set<string>;
  identifiers: Set<string>;
  isChinese: boolean;
}

function read({ content, heading, source, page }: Quotable): Evidence {
  const text = [heading ?? "", content].flat().join("\n");
  const whole = `${typeof source === "string" ? source : ""}\n${text}`;
  return {
    words: ` ${folded(whole)} `,
    values: new Set([...offeredValues(text), ...(typeof page === "number" ? [`page ${page}`] : [])]),
    identifiers: new Set(identifiersIn(evenWidth(whole)).identifiers.map(sameSpelling)),
    isChinese: HAN.test(content),
  };
}

const sameSpelling = (identifier: string) =>
  identifier.toLowerCase().replace(/[@/]/.test(identifier) ? /^https?:\/\/|\/$/g : /-/g, "");

/** As in "Passage 2 says", which states no name or number. */
const MENTION = /\b(?:passage|source|document)s? \d{1,2}\b|(?:段落|资料|文档) ?\d{1,2}(?=[中里,]|提到|指出|显示)/gi;
const PAGE = /\b(?:page|p\.) ?(\d+)|第 ?(\d+) ?页/gi;

/** Finds what is plainly wrong with claims. A claim in which it finds nothing may still be false. */
export class Rules {
  private readonly evidence = new Map<number, Evidence>();

  constructor(private readonly passages: Quotable[]) {}

  /** A sentence for each fault. */
  faultsOf({ text, citations }: Claim): string[] {
    const unknown = citations.filter(({ number }) => number === null);
    if (unknown.length > 0) return unknown.map(({ cited }) => `There is no passage ${cited}.`);
    const cited = citations.flatMap(({ number }) => this.evidenceOf(number ?? 0) ?? []);
    const has = (wording: string) => cited.some(({ words }) => words.includes(` ${folded(wording)} `));
    const isOffered = (value: string) => cited.some(({ values }) => values.has(value));
    const { identifiers, rest } = identifiersIn(evenWidth(text).replace(MENTION, "it"));
    const withoutPages = rest.replace(PAGE, (found, english, chinese) =>
      isOffered(`page ${english ?? chinese}`) ? " " : found,
    );
    // An answer in another language than its passages has translated their names and words.
    const isComparable = (wording: string) =>
      cited.some(({ isChinese }) => (HAN.test(wording) ? isChinese : !isChinese || HAN.test(text)));
    const isNamed = (name: string) => [name, `${name}s`, name.replace(/s$/, "")].some(has);
    const isQuoted = (quotation: string) => quotation.split(/\.{3}|…/).every((part) => !folded(part) || has(part));
    const isListed = (identifier: string) => cited.some((each) => each.identifiers.has(sameSpelling(identifier)));

    const names = [...latinNamesIn(rest), ...chineseNamesIn(rest)].filter(isComparable);
    const quotations = quotationsIn(text).filter(isComparable);
    const faults = [
      ...missingAmounts(withoutPages, isOffered).map((number) => `The number ${number} is not in the cited text.`),
      ...[...identifiers.filter((each) => !isListed(each)), ...names.filter((name) => !isNamed(name))].map(
        (name) => `The name ${name} is not in the cited text.`,
      ),
      ...quotations
        .filter((quotation) => !isQuoted(quotation))
        .map((quotation) => `The quotation “${startOf(quotation, LONGEST_SHOWN)}” is not in the cited text.`),
    ];
    return [...new Set(faults)];
  }

  private evidenceOf(number: number): Evidence | undefined {
    const passage = this.passages[number - 1];
    if (passage && !this.evidence.has(number)) this.evidence.set(number, read(passage));
    return this.evidence.get(number);
  }
}
