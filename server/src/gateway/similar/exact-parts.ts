import { CHINESE_IDIOM, CHINESE_NUMBER } from "../../knowledge/citations/chinese-numerals.ts";
import { ENGLISH_NUMBER, MONTHS, ORDINALS, WEEKDAYS } from "../../knowledge/citations/english-numerals.ts";
import { chineseNamesIn, latinNamesIn, quotationsIn } from "../../knowledge/citations/names.ts";

const LETTER = "(?:(?!\\p{sc=Han})[\\p{L}\\p{M}\\p{Nd}_])";
/** A word with all that may join the parts of a code, an amount or an address. */
const TOKEN = new RegExp(`[-−+#@.\\p{Sc}]?${LETTER}+(?:[-.,:/@+#=?&%]+${LETTER}+)*(?:(?<=\\d) ?[%\\p{Sc}])?`, "gu");
const IS_IDENTIFIER = /[\p{N}_@#/]|\p{L}\.\p{L}|.\p{Lu}/u;
/** As in plan B. I, and an A that opens a sentence, are words. */
const LONE_CAPITAL = /(?<![\p{sc=Latin}\p{N}'’])(?:[B-HJ-Z]|(?<!(?:^|[.!?] ))A|A(?! ))(?![\p{sc=Latin}\p{N}])/gu;

const DAYS = "today|tomorrow|yesterday|tonight";
const NUMBER_WORD = new RegExp(
  `${ENGLISH_NUMBER}|\\b(?:${[...ORDINALS, ...WEEKDAYS, ...MONTHS.filter((month) => month !== "May")].join("|")}|\\w+(?:teen|tie)th|hundred|thousand|million|billion|dozen|half|twice|minus|${DAYS})\\b`,
  "gi",
);
const CHINESE_WORD = new RegExp(`${CHINESE_NUMBER}|[半甲乙丙丁负]|(?:周|星期|礼拜)[日天]|[今明昨前后去][天年]`, "g");
/** 3 days is not 3 weeks. */
const UNIT =
  /(?<=[\d一二两三四五六七八九十百千万半] ?)(?:(?:second|minute|hour|day|week|month|year|euro|dollar|yuan|kg|km|cm|mm|lb|am|pm|g|m)(?=s?\b)|个?(?:小时|星期|月)|分钟|公[斤里]|[美欧日]元|[年天周秒元斤克米])/gi;

/** An embedding also puts a question next to its negation. 能不能 and 有没有 only ask. */
const NEGATION = /\b(?:not?|never|without|cannot)\b|n['’]t\b|[不没未无]/gi;
const ASKING = /(\p{sc=Han})[不没]\1/gu;

/**
 * What two texts must share, in order and as written, before their meaning is compared. An embedding hardly tells
 * 1001 from 1002. Taking too much here costs only a call, so a doubt counts for taking it.
 */
export function exactParts(written: string): string[][] {
  const text = written.replaceAll("，", ", ").normalize("NFKC");
  const counted = text.replace(CHINESE_IDIOM, " ");
  const inAnyCase = (pattern: RegExp) => (counted.match(pattern) ?? []).map((word) => word.toLowerCase());
  return [
    (text.match(TOKEN) ?? []).filter((token) => IS_IDENTIFIER.test(token)),
    text.match(LONE_CAPITAL) ?? [],
    text.match(/[\p{L}\p{N}]{1,20}(?=@)|(?<=[@#])\p{sc=Han}{1,20}/gu) ?? [],
    inAnyCase(NUMBER_WORD),
    inAnyCase(CHINESE_WORD),
    inAnyCase(UNIT),
    (text.replace(ASKING, "").match(NEGATION) ?? []).map(() => "not"),
    [...latinNamesIn(text), ...chineseNamesIn(text), ...quotationsIn(text)],
  ];
}
