import { NAME_PATTERN } from "@signalbox/shared/language/fields";
import { excerpt, type Path } from "@signalbox/shared/language/json";
import { parseField } from "@signalbox/shared/language/variables";
import { t } from "@signalbox/shared/language/words";
import type { Suggestion, Suggestions } from "../../../ui/forms/template-help.ts";
import { FILTERS, type Keyword, TAGS } from "./filters.ts";
import { childOf, ofKeys, type Shape, shapeAt, UNKNOWN } from "./shape.ts";

const MOST_SHOWN = 60;
const MOST_VISITED = 5000;
/** No path is longer, and looking no further back keeps a long prompt quick. */
const REACH = 400;
/** Variables that are only ever read through a key. */
const FOLDERS = ["steps", "history", "vars", "secrets"];
/** Their keys would crowd the list, so they show once the name has been typed. */
const FOLDED = ["history", "message"];

const WORD = "[\\p{L}\\p{M}\\p{N}_$-]";
const TYPED_PATH = new RegExp(`((?:${WORD}+(?:\\[[^\\[\\]]*\\])*\\.)*)(${WORD}*)$`, "u");
const REST_OF_WORD = new RegExp(`^${WORD}*`, "u");
const BEFORE_OPERAND = /(^|[:,=<>[(]|\.\.|(^|\s)(if|elsif|unless|case|when|in|and|or|not|contains|echo)\s)\s*$/;

const TYPE_NAMES: Record<string, string> = {
  string: t`Text`,
  number: t`Number`,
  integer: t`Integer`,
  boolean: t`Yes or no`,
  array: t`List`,
  object: t`Object`,
  file: t`File`,
};

export function describe({ value, type, note }: Shape): string | undefined {
  return note ?? (value === undefined ? TYPE_NAMES[type ?? ""] : excerpt(value, 48));
}

const extend = (path: string, key: string) =>
  NAME_PATTERN.test(key) ? `${path}${path && "."}${key}` : `${path}[${JSON.stringify(key)}]`;

function keysOf(shape: Shape, withBuiltIn: boolean): [string, Shape][] {
  const builtIn = !withBuiltIn ? [] : shape.item ? ["first", "last", "size"] : shape.type === "string" ? ["size"] : [];
  return [...(shape.keys?.() ?? []), ...builtIn.map((key): [string, Shape] => [key, childOf(shape, key) ?? UNKNOWN])];
}

type Found = { path: string; shape: Shape };

/** The paths beneath a typed one. Those whose next key begins with `word` come first, then any that hold it. */
function pathsUnder(root: Shape, parent: string, word: string): Found[] {
  const start: Path | undefined = parent === "" ? [] : parseField(parent);
  const top = start && shapeAt(root, start);
  const wanted = word.toLowerCase();
  const leading: Found[] = [];
  const holding: Found[] = [];
  let visited = 0;

  function visit(shape: Shape, path: string, levels: number, leads?: boolean): void {
    for (const [key, child] of keysOf(shape, leads === undefined)) {
      if (visited++ > MOST_VISITED || leading.length >= MOST_SHOWN) return;
      const [name, whole] = [key.toLowerCase(), extend(path, key)];
      const begins = leads ?? name.startsWith(wanted);
      const isFolder = FOLDERS.includes(whole);
      if (!isFolder && (begins || name.includes(wanted)))
        (begins ? leading : holding).push({ path: whole, shape: child });
      if (FOLDED.includes(whole) && !(begins && wanted)) continue;
      if (isFolder || levels > 1) visit(child, whole, isFolder ? levels : levels - 1, begins);
    }
  }
  if (top) visit(top, parent, wanted === "" ? 2 : 3);
  return [...leading, ...holding].slice(0, MOST_SHOWN);
}

/** Completes the path that ends at the caret. Unless `asked`, a path that is whole gets no list. */
export function suggestPath(root: Shape, text: string, caret: number, asked = false): Suggestions | undefined {
  const [typed = "", parent = "", word = ""] = TYPED_PATH.exec(text.slice(Math.max(0, caret - REACH), caret)) ?? [];
  const found = pathsUnder(root, parent.slice(0, -1), word);
  const longer = found.some(({ path }) => path.startsWith(typed) && !/^($|[.[])/.test(path.slice(typed.length)));
  if (!asked && !longer && found.some(({ path }) => path === typed)) return undefined;
  return {
    from: caret - typed.length,
    to: caret + (REST_OF_WORD.exec(text.slice(caret))?.[0].length ?? 0),
    items: found
      .toSorted((left, right) => Number(right.path === typed) - Number(left.path === typed))
      .map(({ path, shape }) => ({ label: path, detail: describe(shape), insert: [path] })),
  };
}

function suggestKeyword(keywords: Keyword[], word: string, text: string, caret: number): Suggestions | undefined {
  const found = keywords.filter(({ name }) => name.startsWith(word));
  if (found.length === 1 && found[0]?.name === word) return undefined;
  const to = caret + (/^\w*/.exec(text.slice(caret))?.[0].length ?? 0);
  const items = found.map(
    ({ name, help, tail = "" }): Suggestion => ({
      label: name,
      detail: help,
      insert: [text[to] === ":" ? name : name + tail],
    }),
  );
  return { from: caret - word.length, to, items };
}

/** The scope with the names that the template has made so far. */
function withLocals(root: Shape, before: string): Shape {
  let scope = root;
  const open: Shape[] = [];
  const tags = /\{%-?\s*(for|endfor|assign|capture)\b\s*([^\s=%]*)\s*(?:in\s|=)?([^%]*?)-?%\}/g;
  for (const [, tag, name = "", source = ""] of before.matchAll(tags)) {
    const outer = scope;
    const path = parseField(tag === "for" ? (source.trim().split(/\s/)[0] ?? "") : source);
    const read = (path && shapeAt(outer, path)) ?? UNKNOWN;
    if (tag === "for") open.push(outer);
    const local: [string, Shape] = [name, tag === "for" ? (read.item?.() ?? UNKNOWN) : read];
    scope =
      tag === "endfor"
        ? (open.pop() ?? outer)
        : ofKeys(() => [local, ...(outer.keys?.() ?? []).filter(([key]) => key !== name)]);
  }
  return scope;
}

/** Completes a variable, a filter or a tag inside Liquid markup, and closes the markup if it is open. */
export function suggestInTemplate(root: Shape, text: string, caret: number): Suggestions | undefined {
  const before = text.slice(0, caret);
  const opening = Math.max(before.lastIndexOf("{{"), before.lastIndexOf("{%"));
  const code = before.slice(opening + 2).replace(/^-/, "");
  const unquoted = code.replace(/"[^"]*"|'[^']*'/g, "_");
  if (opening < 0 || code.length > REACH || /["'}%]/.test(unquoted)) return undefined;

  const isTag = text[opening + 1] === "%";
  const [, filter] = /\|\s*(\w*)$/.exec(unquoted) ?? [];
  const [, tag] = (isTag && /^\s*(\w*)$/.exec(code)) || [];
  const [path = ""] = TYPED_PATH.exec(code) ?? [];
  const isOperand = !/^-?\d/.test(path) && BEFORE_OPERAND.test(code.slice(0, code.length - path.length));
  let found: Suggestions | undefined;
  if (filter !== undefined) found = suggestKeyword(FILTERS, filter, text, caret);
  else if (tag !== undefined) found = suggestKeyword(TAGS, tag, text, caret);
  // The dash of `{{-` would be taken for part of a name.
  else if (isOperand) found = suggestPath(withLocals(root, before), text.replaceAll("{{-", "{{ "), caret);
  if (!found) return undefined;

  const lead = /[{%|]/.test(text[found.from - 1] ?? "") ? " " : "";
  const isClosed = /^[^{\n]*?[}%]\}/.test(text.slice(found.to));
  const closing = isClosed ? "" : isTag ? " %}" : " }}";
  const items = found.items.map(({ insert: [inserted], ...item }): Suggestion => {
    // After `if` or `default:` there is more to type.
    const staysInside = inserted.endsWith(" ") || (isTag && tag === undefined);
    return { ...item, insert: staysInside ? [lead + inserted, closing] : [lead + inserted + closing] };
  });
  return { ...found, items };
}
