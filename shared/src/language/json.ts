export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** The keys and indexes that lead to a value in a document. */
export type Path = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const objectsIn = (value: Json | undefined) => (Array.isArray(value) ? value.filter(isObject) : []);

export function jsonEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left) && Array.isArray(right))
    return left.length === right.length && left.every((item, index) => jsonEqual(item, right[index]));
  if (!isObject(left) || !isObject(right)) return false;
  const keys = Object.keys(left);
  if (keys.length !== Object.keys(right).length) return false;
  return keys.every((key) => Object.hasOwn(right, key) && jsonEqual(left[key], right[key]));
}

/** The start of a text, without half a character at its end. */
export const startOf = (text: string, length: number) =>
  text.length > length ? text.slice(0, length).replace(/\p{Surrogate}$/u, "") : text;

/** A short rendering of a value, for messages. */
export function excerpt(value: unknown, length = 60): string {
  // Each value takes at least a character, so the rest of a large or deep one is never visited.
  let values = 0;
  const text = JSON.stringify(value, (_, inner) => (values++ > length ? undefined : inner)) ?? "undefined";
  return text.length > length ? `${startOf(text, length)}…` : text;
}

export function formatPath(path: Path): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index > 0 ? `.${key}` : key)).join("");
}
