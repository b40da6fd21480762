const words = (text: string) => text.split(" ");

const SMALL = words(
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
);
const TENS = words("twenty thirty forty fifty sixty seventy eighty ninety");
const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 };

export const ORDINALS = words("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth");
export const MONTHS = words("January February March April May June July August September October November December");
export const WEEKDAYS = words("Monday Tuesday Wednesday Thursday Friday Saturday Sunday");

const SCALE = Object.keys(SCALES).join("|");
const BELOW_HUNDRED = `(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")})\\b)?|${SMALL.join("|")})\\b`;

/** "and" and further words join on only after a scale, so "five and six" is two numbers. */
export const ENGLISH_NUMBER = `\\b(?:${BELOW_HUNDRED}|a(?= (?:${SCALE})\\b))(?:[ -](?:${SCALE})\\b(?:(?: and)? ${BELOW_HUNDRED})?){0,6}`;

export function englishValue(written: string): number {
  let [total, group] = [0, 0];
  for (const word of written.toLowerCase().split(/[ -]/)) {
    const scale = SCALES[word];
    if (scale && scale < 1000) group = (group || 1) * scale;
    else if (scale) [total, group] = [total + (group || 1) * scale, 0];
    else group += TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : Math.max(0, SMALL.indexOf(word));
  }
  return total + group;
}
