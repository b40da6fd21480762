import { CHINESE_IDIOM, CHINESE_NUMBER, chineseValue } from "./chinese-numerals.ts";
import { ENGLISH_NUMBER, englishValue, MONTHS, ORDINALS, WEEKDAYS } from "./english-numerals.ts";

export interface Amount {
  written: string;
  /** What it can mean, as text, so that a long number keeps every digit. */
  values: string[];
  /** False for a word that often counts nothing, such as "one" or 一. A passage offers it, but a claim is not held to it. */
  isCertain: boolean;
}

const SCALES: Record<string, number> = {
  ...{ hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, k: 1e3, bn: 1e9 },
  ...{ 百: 100, 千: 1e3, 万: 1e4, 萬: 1e4, 百万: 1e6, 千万: 1e7, 亿: 1e8, 億: 1e8, 万亿: 1e12 },
};
const SCALE = "(?:hundred|thousand|million|billion|k|bn)\\b|百万|千万|万亿|[百万萬亿億]|千(?![克米瓦卡])";
/** A hyphen that joins a range or a code is no sign. */
const MINUS = "(?<=^|[(为是至到]|[^\\d\\ue000] )[-−]|零下|负|minus ";
const FIGURES = [
  /\d{1,3}(?:\.\d{3}){1,6},\d+|\d{1,3}(?:\.\d{3}){2,6}/,
  /\d{1,3}(?:[,']\d{3}){1,6}(?!\d)(?:\.\d+)?/,
  /(?<!\d,)\d+,\d{1,2}(?!,?\d)|\d+(?:\.\d+)?/,
]
  .map(({ source }) => source)
  .join("|");
const MEASURE =
  /^(?:[ -](?:(?:working|business|calendar|full) )?(?:second|minute|hour|day|week|month|year|percent|euro|dollar|yuan)s?\b|个?(?:工作日|小时|星期|月)|[年天周日号元块岁倍折秒]|分钟|公[斤里])/i;
const COUNTER = /^[个次件位名人张份条项台种层级点米克]/;

const DAY_PART = "(?:上午|早上|凌晨|中午|下午|傍晚|晚上)";
const HOUR = "(?:\\d{1,2}|[零一二两三四五六七八九十]{1,3})";

const tidy = (value: number) => String(Number(value.toPrecision(15)));
const eitherValue = (written: string) => (/\d/.test(written) ? Number(written) : chineseValue(written));
const trimmed = (digits: string) => digits.replace(/^0+(?=\d)/, "").replace(/\.0+$|(\.\d*[1-9])0+$/, "$1");

/** 1,500 and 1.500 are read in the English way. 1,5 and 1.500,00 can only be meant in the other. */
function decimalOf(digits: string): string {
  const isContinental = /^\d+,\d{1,2}$|\.\d{3},|\.\d{3}\./.test(digits);
  return trimmed(isContinental ? digits.replaceAll(".", "").replace(",", ".") : digits.replace(/[,']/g, ""));
}

function clockTime(hour: number, minute: number, isLate: boolean | undefined): string[] {
  const time = `${isLate === undefined ? hour : (hour % 12) + (isLate ? 12 : 0)}:${minute}`;
  // "9 to 5" names its hours as bare numbers.
  return minute === 0 ? [time, `${hour} o'clock`] : [time];
}

type Reader = [pattern: RegExp, read: (match: string[], after: string) => [values: string[], isCertain: boolean]];

/** Each takes what it has read out of the text, so the more particular come first. */
const READERS: Reader[] = [
  [
    /\b(\d{1,2})(?:[:.](\d\d))? ?([ap])\.?m\b|(?<![\d:])(\d{1,2}):(\d\d)(?!\d)/gi,
    ([, hour, minute, half, hour24, minute24]) => [
      clockTime(Number(hour ?? hour24), Number(minute ?? minute24 ?? 0), half ? /p/i.test(half) : undefined),
      true,
    ],
  ],
  [
    new RegExp(`(${DAY_PART}) ?(${HOUR}) ?[点时](?:(半)|(${HOUR})分)?|(\\d{1,2}) ?点(?:(半)|(\\d{1,2})分)?`, "g"),
    ([, part, hour, half, minute, bareHour, bareHalf, bareMinute]) => {
      const value = eitherValue(hour ?? bareHour ?? "");
      const isLate = part ? /下午|晚/.test(part) || (part === "中午" && value !== 11) : undefined;
      return [clockTime(value, (half ?? bareHalf) ? 30 : eitherValue(minute ?? bareMinute ?? "0"), isLate), true];
    },
  ],
  [
    new RegExp(
      `(?:周|星期|礼拜)([一二三四五六日天])(?![次天个])|\\b(${WEEKDAYS.map(shortOrLong).join("|")})s?\\b`,
      "g",
    ),
    ([, chinese, english = ""]) => {
      const day = chinese ? Math.min(6, "一二三四五六日天".indexOf(chinese)) : startingWith(WEEKDAYS, english);
      return [[`weekday ${day}`], false];
    },
  ],
  [
    new RegExp(`\\b(?:${MONTHS.map(shortOrLong).join("|")})\\b`, "g"),
    ([month = ""], after) => [
      [String(startingWith(MONTHS, month) + 1)],
      (month.length > 3 && month !== "March") || /^\.? \d/.test(after),
    ],
  ],
  // A date or a version with dots.
  [/(?<![\d.])\d{1,4}\.\d{1,2}\.\d{1,4}(?!\.?\d)/g, ([written = ""]) => [[written], true]],
  [
    new RegExp(`(${MINUS})?(${FIGURES})(?: ?(${SCALE}))?`, "gi"),
    ([, minus, digits = "", scale]) => {
      const value = scale ? tidy(Number(decimalOf(digits)) * (SCALES[scale.toLowerCase()] ?? 1)) : decimalOf(digits);
      return [[minus ? `-${value}` : value], true];
    },
  ],
  [CHINESE_IDIOM, () => [[], false]],
  [
    new RegExp(`(百分之|零下|负)?(${CHINESE_NUMBER})`, "g"),
    ([, prefix, numerals = ""], after) => [
      [tidy(chineseValue(numerals) * (prefix && prefix !== "百分之" ? -1 : 1))],
      prefix !== undefined || numerals.length > 1 || MEASURE.test(after) || (numerals !== "一" && COUNTER.test(after)),
    ],
  ],
  [
    new RegExp(ENGLISH_NUMBER, "gi"),
    ([written = ""], after) => [[tidy(englishValue(written))], !/^one$/i.test(written) || MEASURE.test(after)],
  ],
  [
    new RegExp(`\\b(?:${ORDINALS.join("|")})\\b`, "gi"),
    ([word = ""]) => [[String(ORDINALS.indexOf(word.toLowerCase()) + 1)], false],
  ],
  [/\b(?:an?|each|every|per|once|single)\b|每/gi, () => [["1"], false]],
  [/\b(?:twice|double|both)\b|双/gi, () => [["2"], false]],
  [/\bhalf\b|半/gi, () => [["0.5", "50"], false]],
];

function shortOrLong(name: string): string {
  return `${name}|${name.slice(0, 3)}`;
}

function startingWith(names: string[], start: string): number {
  return names.findIndex((name) => name.startsWith(start));
}

/** Makes full-width characters plain, without joining or parting numbers: a thin space groups digits, and ， parts them. */
export const evenWidth = (text: string) =>
  text
    .replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, ",")
    .replaceAll("，", ", ")
    .replace(/[²³]/g, "")
    .normalize("NFKC");

/** The numbers of a text, whether in digits, English words or Chinese numerals. */
function amountsIn(text: string): Amount[] {
  const amounts: Amount[] = [];
  let rest = evenWidth(text);
  for (const [pattern, read] of READERS) {
    const before = rest;
    rest = before.replace(pattern, (...found) => {
      const [written, at] = [String(found[0]), Number(found.at(-2))];
      const [values, isCertain] = read(found, before.slice(at + written.length, at + written.length + 24));
      amounts.push({ written, values, isCertain });
      return "\ue000";
    });
  }
  return amounts;
}

/** The numbers of a claim that are not among those offered. */
export function missingAmounts(claim: string, isOffered: (value: string) => boolean): string[] {
  return amountsIn(claim)
    .filter(({ values, isCertain }) => isCertain && !values.some(isOffered))
    .map(({ written }) => written);
}

/** All that a text's numbers can stand for in a claim. */
export function offeredValues(text: string): string[] {
  return amountsIn(text).flatMap(({ values }) =>
    values.flatMap((value) => {
      if (value.endsWith("o'clock")) return [String(Number.parseInt(value, 10))];
      if (value.split(".").length === 3) return [value, ...value.split(".").map(trimmed)];
      return [value, `${value} o'clock`];
    }),
  );
}
