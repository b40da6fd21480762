import { isObject, type Json, type Path } from "../json.ts";
import { MERGE_KEY } from "../source-value.ts";
import { sortKeys } from "./key-order.ts";
import { blockText, inlineText } from "./scalar-text.ts";
import type { Style } from "./style.ts";

const SHORT = 80;

/** A value in block context: what stands on the line of its key or dash, and the lines under that. */
export interface Written {
  head: string;
  body: string[];
}

export interface Place {
  path: Path;
  /** Of the key or the dash that the value belongs to. */
  column: number;
  /** The neighbours are in flow style. */
  prefersFlow?: boolean;
  /** An anchor that a map merges ahead of its own keys. */
  merges?: string;
}

const isLeaf = (value: Json) => typeof value !== "object" || value === null;

function hasLines(value: Json): boolean {
  if (typeof value === "string") return value.includes("\n");
  return typeof value === "object" && value !== null && Object.values(value).some(hasLines);
}

export function flowText(style: Style, value: Json, path: Path, merges?: string): string {
  if (typeof value === "string") return inlineText(value, style, true);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) {
    const items = value.map((item, index) => flowText(style, item, [...path, index]));
    return items.length > 0 ? `[${style.bracketPadding}${items.join(", ")}${style.bracketPadding}]` : "[]";
  }
  const pairs = sortKeys(path, Object.keys(value)).map((key) => flowEntry(style, value[key] as Json, [...path, key]));
  if (merges) pairs.unshift(`${MERGE_KEY}: *${merges}`);
  return pairs.length > 0 ? `{${style.bracePadding}${pairs.join(", ")}${style.bracePadding}}` : "{}";
}

/** A pair or an item of a flow collection. The last part of `path` tells which. */
export function flowEntry(style: Style, value: Json, path: Path): string {
  const key = path.at(-1);
  const text = flowText(style, value, path);
  return typeof key === "string" ? `${inlineText(key, style, true)}: ${text}` : text;
}

function suitsFlow(style: Style, value: Json, { path, prefersFlow }: Place): boolean {
  if (Object.keys(value as object).length === 0) return true;
  if (hasLines(value)) return false;
  if (prefersFlow) return true;
  const isShort = () => flowText(style, value, path).length <= SHORT;
  if (Array.isArray(value)) return value.every(isLeaf) && isShort();
  const inCondition = path.includes("when") || path.includes("condition");
  return inCondition && isObject(value) && "field" in value && isShort();
}

export function blockValue(style: Style, value: Json, place: Place): Written {
  const { path, merges } = place;
  const inList = typeof path.at(-1) === "number";
  const offset = inList ? style.dashWidth : Array.isArray(value) ? style.listIndent : style.indent;
  const column = place.column + offset;
  if (typeof value === "string") {
    const block = style.blockScalars ? blockText(value, column) : undefined;
    return block ?? { head: inlineText(value, style, false), body: [] };
  }
  if (isLeaf(value) || suitsFlow(style, value, place)) return { head: flowText(style, value, path, merges), body: [] };
  const body = blockLines(style, value, path, column);
  return { head: "", body: merges ? [`${" ".repeat(column)}${MERGE_KEY}: *${merges}`, ...body] : body };
}

/** The entries of a map or a list, one under another. */
export function blockLines(style: Style, value: Json, path: Path, column: number): string[] {
  const entries: [string | number, Json][] = isObject(value)
    ? sortKeys(path, Object.keys(value)).map((key) => [key, value[key] as Json])
    : [...(value as Json[]).entries()];
  return entries.flatMap(([key, entry]) => blockEntry(style, entry, { path: [...path, key], column }));
}

export function blockEntry(style: Style, value: Json, place: Place): string[] {
  const key = place.path.at(-1);
  const margin = " ".repeat(place.column);
  const { head, body } = blockValue(style, value, place);
  if (typeof key === "string") return [`${margin}${inlineText(key, style, false)}:${head && ` ${head}`}`, ...body];
  const dash = margin + "-".padEnd(style.dashWidth);
  return head ? [dash + head, ...body] : [dash + body[0]?.trimStart(), ...body.slice(1)];
}
