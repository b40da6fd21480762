import { NAME_PATTERN } from "../fields.ts";
import { isObject, type Json, type Path } from "../json.ts";
import { ANY_ITEM, type KeyRead, readsOfExpression, readsOfTemplate } from "./template-reads.ts";

/** Renames the key `from` of some template variables, or of values at paths beneath them. */
export interface Renaming {
  variables: readonly (string | Path)[];
  from: string;
  to: string;
}

const isItem = (key: Path[number]) => /^(-?\d+|first|last|\[\])$/.test(String(key));

/** Whether `path` is `pattern`, or leads to it. */
export function leadsTo(path: Path, pattern: Path): boolean {
  return path.every((key, index) => (pattern[index] === ANY_ITEM ? isItem(key) : String(key) === pattern[index]));
}

const quoted = (key: string, quote: string) =>
  quote + key.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`) + quote;

function renameReads(text: string, reads: KeyRead[], { variables, from, to }: Renaming): string {
  const owners = variables.map((variable) => (typeof variable === "string" ? [variable] : variable));
  const found = reads.filter(
    ({ owner, key }) => key === from && owners.some((path) => path.length === owner.length && leadsTo(owner, path)),
  );
  const lastFirst = [...new Map(found.map((read) => [read.start, read])).values()].sort((a, b) => b.start - a.start);
  return lastFirst.reduce((changed, { start, end }) => {
    const [before, first, after] = [changed.slice(0, start), changed.charAt(start), changed.slice(end)];
    if (first === '"' || first === "'") return before + quoted(to, first) + after;
    if (!before.endsWith(".")) return before + quoted(to, '"') + after;
    return NAME_PATTERN.test(to) ? before + to + after : `${before.slice(0, -1)}[${quoted(to, '"')}]${after}`;
  }, text);
}

/** A template that is half written still has its whole `{{ … }}` renamed, each by itself. */
function readsOfOutputs(text: string): KeyRead[] {
  return [...text.matchAll(/(?<=\{\{)[^{}]*(?=\}\})/g)].flatMap(({ 0: code, index }) =>
    readsOfExpression(code.replace(/^-|-$/g, " "), index),
  );
}

/** Changes Liquid markup only, in every string of a template value. A name that the template makes itself is left. */
export function renameInTemplates(value: Json, renaming: Renaming): Json {
  if (Array.isArray(value)) return value.map((item) => renameInTemplates(item, renaming));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renameInTemplates(item, renaming)]));
  if (typeof value !== "string" || !value.includes(renaming.from)) return value;
  return renameReads(value, readsOfTemplate(value) ?? readsOfOutputs(value), renaming);
}

export function renameInCondition(condition: Json, renaming: Renaming): Json {
  if (Array.isArray(condition)) return condition.map((item) => renameInCondition(item, renaming));
  if (!isObject(condition)) return condition;
  const rename = (key: string, value: Json) => {
    if (key === "field" && typeof value === "string") return renameReads(value, readsOfExpression(value), renaming);
    return (["all", "any", "not"].includes(key) ? renameInCondition : renameInTemplates)(value, renaming);
  };
  return Object.fromEntries(Object.entries(condition).map(([key, value]) => [key, rename(key, value)]));
}
