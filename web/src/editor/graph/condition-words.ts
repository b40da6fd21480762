import { isObject, type Json } from "@signalbox/shared/language/json";
import { OPERATORS, type Operator } from "@signalbox/shared/language/schema";
import { showInline } from "../../ui/forms/inline-value.ts";

export const OPERATOR_WORDS: Record<Operator, { title: string; phrase(field: string, value: string): string }> = {
  equal: { title: "is", phrase: (field, value) => `${field} is ${value}` },
  not_equal: { title: "is not", phrase: (field, value) => `${field} is not ${value}` },
  gt: { title: "is above", phrase: (field, value) => `${field} > ${value}` },
  gte: { title: "is at least", phrase: (field, value) => `${field} ≥ ${value}` },
  lt: { title: "is below", phrase: (field, value) => `${field} < ${value}` },
  lte: { title: "is at most", phrase: (field, value) => `${field} ≤ ${value}` },
  in: { title: "is one of", phrase: (field, value) => `${field} in ${value}` },
  contains: { title: "contains", phrase: (field, value) => `${field} contains ${value}` },
  matches: { title: "matches", phrase: (field, value) => `${field} matches ${value}` },
  exists: {
    title: "exists",
    phrase: (field, value) => (value === "false" ? `${field} is missing` : `${field} exists`),
  },
};

export const operatorOf = (condition: Json | undefined) =>
  OPERATORS.find((operator) => isObject(condition) && operator in condition);

/** A condition that has not been checked, as an edge's label says it. */
export function conditionWords(condition: Json | undefined, nested = false): string {
  if (!isObject(condition)) return "?";
  if ("not" in condition) return `not (${conditionWords(condition.not)})`;
  const parts = condition.all ?? condition.any;
  if (Array.isArray(parts)) {
    const words = new Intl.ListFormat("en", { type: condition.all ? "conjunction" : "disjunction" }).format(
      parts.map((part) => conditionWords(part, true)),
    );
    return nested ? `(${words})` : words;
  }
  const operator = operatorOf(condition);
  const field = showInline(condition.field).replace(/^payload\./, "") || "?";
  return operator ? OPERATOR_WORDS[operator].phrase(field, showInline(condition[operator]) || '""') : field;
}
