import { isObject, type Json, type JsonObject, type Path } from "./json.ts";
import type { Message } from "./message.ts";

/** What templates, conditions and code can read. Secrets are never among them. */
export type Variables = {
  payload: Json;
  input: Json;
  steps: JsonObject;
  history: Record<string, Json[]>;
  message: Message;
  pass: number;
  attempt: number;
  item?: Json;
  index?: number;
  missing: string[];
  vars: JsonObject;
};

export const VARIABLE_NAMES = [
  "payload",
  "input",
  "steps",
  "history",
  "message",
  "pass",
  "attempt",
  "item",
  "index",
  "missing",
  "vars",
] as const satisfies (keyof Variables)[];

/** A variable that a template or a condition reads. */
export interface Reference {
  /** As far as they are literal: `steps[name].x` gives only `steps`. */
  segments: Path;
  /** Nothing fails when it is undefined. */
  guarded: boolean;
}

/** Reads one key of JSON. `size`, `first` and `last` are built in for lists and text only. */
export function readKey(owner: unknown, key: string | number): unknown {
  if (isObject(owner)) return Object.hasOwn(owner, key) ? owner[key] : undefined;
  if (typeof owner !== "string" && !Array.isArray(owner)) return undefined;
  const items = typeof owner === "string" ? [...owner] : owner;
  if (key === "size") return items.length;
  if (key === "first") return items[0];
  if (key === "last") return items.at(-1);
  return /^-?\d+$/.test(String(key)) ? items.at(Number(key)) : undefined;
}

const SEGMENT = /\.?([\p{L}\p{M}\p{N}_$@-]+)|\[(-?\d+)\]|\["([^"]*)"\]|\['([^']*)'\]/guy;

/** Splits `payload.items[0].type`. Undefined if the text is no path. */
export function parseField(field: string): Path | undefined {
  const text = field.trim();
  const matches = [...text.matchAll(SEGMENT)];
  if (matches.length === 0 || matches.map(([all]) => all).join("") !== text) return undefined;
  return matches.map(
    ([, word, index, doubleQuoted, singleQuoted]) => word ?? doubleQuoted ?? singleQuoted ?? Number(index),
  );
}
