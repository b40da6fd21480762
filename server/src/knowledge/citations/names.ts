import { MONTHS, WEEKDAYS } from "./english-numerals.ts";

const EMAIL = /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+/;
const ADDRESS = /https?:\/\/[!-~]*[\w/=]/;
/** Letters, then digits. Digits before letters are an amount and its unit, as in 5kg or 30-day. */
const CODE = /(?<![\w-])[A-Za-z]{1,20}(?:-[A-Z]{1,20}){0,5}(?:(?<=[A-Z])-)?\d[A-Za-z\d]*(?:-[A-Z\d]+\b)*/;
const MONEY = /^(?:EUR|USD|GBP|CNY|RMB|JPY)\d+$/;

/** E-mail addresses, web addresses and codes, which read the same in any language. */
const IDENTIFIER = new RegExp([EMAIL, ADDRESS, CODE].map(({ source }) => source).join("|"), "g");

export function identifiersIn(text: string): { identifiers: string[]; rest: string } {
  const identifiers: string[] = [];
  const rest = text.replace(IDENTIFIER, (found) => {
    if (MONEY.test(found)) return found;
    identifiers.push(found);
    return "_";
  });
  return { identifiers, rest };
}

const CAPITALISED = /(?<![\p{sc=Latin}\p{N}'’])\p{Lu}[\p{sc=Latin}\p{M}]+/gu;
const OPENS_SENTENCE = /(?:^|(?<!\b(?:Mrs?|Ms|Dr|Prof))\.|[!?:|"“(—])[\s*_]*$/;
const LABEL = /^[\p{sc=Latin} ]{1,40}:/u;

/** These have capitals, and other spellings that a passage may use. */
const NOT_NAMES = new Set([
  ...[...MONTHS, ...WEEKDAYS].flatMap((name) => [name, `${name}s`, name.slice(0, 3)]),
  ..."Mr Mrs Ms Dr Prof AM PM OK EUR USD GBP CNY RMB JPY Euro Euros".split(" "),
]);

/** Words with a capital that their place does not explain. */
export function latinNamesIn(text: string): string[] {
  const labelEnd = LABEL.exec(text)?.[0].length ?? 0;
  return [...text.matchAll(CAPITALISED)]
    .filter(({ 0: word, index }) => {
      const isOpening = index < labelEnd || OPENS_SENTENCE.test(text.slice(Math.max(0, index - 12), index));
      return !NOT_NAMES.has(word) && (!isOpening || /.\p{Lu}/u.test(word));
    })
    .map(([word]) => word);
}

const SURNAME =
  "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范石廖贾夏韦邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵钱严戴莫孔汤]";

/** Chinese has no capitals, so a name is known by the words around it. Each finds the part that is surely of the name. */
const CHINESE_NAMES = [
  `(?<=(?:经理|主管|负责人|联系人|总监|主任|创始人|作者)(?:是|为|叫|:) ?)${SURNAME}\\p{sc=Han}`,
  `(?<=联系|咨询|找|由)${SURNAME}(?=先生|女士|经理|医生|教授|老师|主任|博士)`,
  `${SURNAME}\\p{sc=Han}(?=先生|女士)`,
  "(?<=位于|设在|发往|寄往|寄到|来自|在)\\p{sc=Han}(?![城超上股集门本节全该各个])\\p{sc=Han}(?=[市省县](?!场))",
  "\\p{sc=Han}{2}(?=(?:股份)?有限公司)",
];
const CHINESE_NAME = new RegExp(CHINESE_NAMES.join("|"), "gu");

export const chineseNamesIn = (text: string): string[] => text.match(CHINESE_NAME) ?? [];

const QUOTATION = /“([^“”]+)”|"([^"]+)"|「([^「」]+)」|『([^『』]+)』|《([^《》]+)》|‘([^‘’]+)’(?!\p{sc=Latin})/gu;

export function quotationsIn(text: string): string[] {
  return [...text.matchAll(QUOTATION)].map((match) => match.slice(1).join(""));
}
