import { OPERATORS, type Operator } from "@signalbox/shared/language/condition-schema";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { showInline } from "../../ui/forms/inline-value.ts";

export const OPERATOR_WORDS: Record<Operator, { title: string; phrase(field: string, value: string): string }> = {
  equal: { title: t`is`, phrase: (field, value) => t`${field} is ${value}` },
  not_equal: { title: t`is not`, phrase: (field, value) => t`${field} is not ${value}` },
  gt: { title: t`is above`, phrase: (field, value) => `${field} > ${value}` },
  gte: { title: t`is at least`, phrase: (field, value) => `${field} ≥ ${value}` },
  lt: { title: t`is below`, phrase: (field, value) => `${field} < ${value}` },
  lte: { title: t`is at most`, phrase: (field, value) => `${field} ≤ ${value}` },
  in: { title: t`is one of`, phrase: (field, value) => t`${field} in ${value}` },
  contains: { title: t`contains`, phrase: (field, value) => t`${field} contains ${value}` },
  matches: { title: t`matches`, phrase: (field, value) => t`${field} matches ${value}` },
  exists: {
    title: t`exists`,
    phrase: (field, value) => (value === "false" ? t`${field} is missing` : t`${field} exists`),
  },
};

export const operatorOf = (condition: Json | undefined) =>
  OPERATORS.find((operator) => isObject(condition) && operator in condition);

/** A lone variable reads as the field does, without braces. Other braces are tied to their neighbours, so a label wraps elsewhere. */
const valueWords = (value: Json | undefined) =>
  showInline(value)
    .replace(/^\{\{\s*(\w+\.[^\s|{}]+)\s*\}\}$/, "$1")
    .replaceAll("{{ ", "{{\u00a0")
    .replaceAll(" }}", "\u00a0}}") || '""';

/** A condition that has not been checked, as an edge's label says it. */
export function conditionWords(condition: Json | undefined, nested = false): string {
  if (!isObject(condition)) return "?";
  if ("not" in condition) return t`not (${conditionWords(condition.not)})`;
  const parts = condition.all ?? condition.any;
  if (Array.isArray(parts)) {
    const [first = "?", ...rest] = parts.map((part) => conditionWords(part, true));
    const words = rest.reduce(
      (left, right) => (condition.all ? t`${left} and ${right}` : t`${left} or ${right}`),
      first,
    );
    return nested ? `(${words})` : words;
  }
  const operator = operatorOf(condition);
  const field = showInline(condition.field).replace(/^payload\./, "") || "?";
  return operator ? OPERATOR_WORDS[operator].phrase(field, valueWords(condition[operator])) : field;
}
