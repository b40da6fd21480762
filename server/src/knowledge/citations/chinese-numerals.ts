const DIGITS = ["零〇", "一壹幺", "二两兩贰貳", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"];
const UNITS: Record<string, number> = { 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000, 仟: 1000 };
const SECTIONS: Record<string, number> = { 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8 };

const DIGIT = `[${DIGITS.join("")}]`;
const NUMERAL = `[${[...DIGITS, ...Object.keys(UNITS), ...Object.keys(SECTIONS)].join("")}]`;

/** A number in Chinese numerals. In 三点五十分, 点 is the hour and no decimal point. */
export const CHINESE_NUMBER = `${NUMERAL}{1,40}(?:点${DIGIT}{1,20}(?![十分刻]|${DIGIT})[万萬亿億]?)?`;

/** Common words that are written with a numeral and count nothing. */
export const CHINESE_IDIOM =
  /一[下些般样直起定旦切致律共同并向边](?!午)|[统唯同单逐专]一(?![十百千万])|(?<![一二两三四五六七八九十百千\d])(?:万一|千万(?=[不别要记])|十分(?![钟之])|一一(?![一二三四五六七八九零〇]))|进一步|第三方|零[售件食钱]|百[货科]|[大登内]陆|陆续|队伍|收拾/g;

const digitOf = (character: string) => DIGITS.findIndex((spellings) => spellings.includes(character));

function wholeValue(numerals: string): number {
  const characters = [...numerals];
  if (characters.every((character) => digitOf(character) >= 0)) return Number(characters.map(digitOf).join(""));
  let [total, section, digit, lastUnit] = [0, 0, 0, 10];
  for (const character of characters) {
    const [unit, scale] = [UNITS[character], SECTIONS[character]];
    if (unit) section += (digit || 1) * unit;
    else if (scale) {
      const amount = section + digit;
      total = total < scale ? (total + amount || 1) * scale : total + amount * scale;
      section = 0;
    }
    digit = Math.max(0, digitOf(character));
    lastUnit = unit ?? scale ?? (digit === 0 ? 10 : lastUnit);
  }
  // 两百五 is 250, and 两百零五 is 205.
  return total + section + (digit * lastUnit) / 10;
}

export function chineseValue(written: string): number {
  const [whole = "", fraction = ""] = written.split("点");
  const decimals = [...fraction].map(digitOf).filter((digit) => digit >= 0);
  return (wholeValue(whole) + Number(`0.${decimals.join("")}0`)) * (SECTIONS[fraction.slice(-1)] ?? 1);
}
