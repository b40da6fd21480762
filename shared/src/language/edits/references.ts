import { isObject, type Json } from "../json.ts";

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/.source;
const VERBATIM = /\{%-?\s*(?<tag>raw|comment)\s*-?%\}.*?\{%-?\s*end\k<tag>\s*-?%\}|\{%-?\s*#.*?%\}/.source;
const MARKUP = new RegExp(`${VERBATIM}|(?<code>\\{\\{(?:${QUOTED}|[^"'])*?(?=-?\\}\\})|\\{%.*?(?=-?%\\}))`, "gs");
const WORD = "[\\p{L}\\p{M}\\p{N}_-]";
// A variable is no part of a longer name or path, but may follow `{{-` or the `..` of a range.
const VARIABLE_START = `(?:(?<!${WORD}|\\.)|(?<=\\.\\.|\\{[{%]-))`;
const PROPERTY = `\\.(?<word>${WORD}+)|\\[\\s*(?<literal>${QUOTED}|\\d+)\\s*\\]`;
const REFERENCE = new RegExp(`${QUOTED}|${VARIABLE_START}(?<variable>steps|history|payload)(?:${PROPERTY})`, "gu");

/** Renames the property `from` of some template variables. */
export interface Renaming {
  variables: readonly string[];
  from: string;
  to: string;
}

type Groups = Record<string, string | undefined>;

function renameInExpression(code: string, { variables, from, to }: Renaming): string {
  return code.replace(REFERENCE, (match, ...rest) => {
    const { variable, word, literal }: Groups = rest.at(-1);
    if (!variable || !variables.includes(variable)) return match;
    if (word === from) return `${variable}.${to}`;
    if (literal === from) return `${variable}["${to}"]`;
    const isQuotedId = literal === `"${from}"` || literal === `'${from}'`;
    return isQuotedId ? match.replace(literal, literal.replace(from, to)) : match;
  });
}

/** Changes Liquid markup only, in every string of a template value. */
export function renameInTemplates(value: Json, renaming: Renaming): Json {
  if (Array.isArray(value)) return value.map((item) => renameInTemplates(item, renaming));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renameInTemplates(item, renaming)]));
  if (typeof value !== "string" || !value.includes(renaming.from)) return value;
  return value.replace(MARKUP, (match, ...rest) => {
    const { code }: Groups = rest.at(-1);
    return code ? renameInExpression(code, renaming) : match;
  });
}

export function renameInCondition(condition: Json, renaming: Renaming): Json {
  if (Array.isArray(condition)) return condition.map((item) => renameInCondition(item, renaming));
  if (!isObject(condition)) return condition;
  const rename = (key: string, value: Json) => {
    if (key === "field" && typeof value === "string") return renameInExpression(value, renaming);
    return (["all", "any", "not"].includes(key) ? renameInCondition : renameInTemplates)(value, renaming);
  };
  return Object.fromEntries(Object.entries(condition).map(([key, value]) => [key, rename(key, value)]));
}
