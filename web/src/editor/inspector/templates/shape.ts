import { isObject, type Json, type JsonObject, type Path } from "@signalbox/shared/language/json";
import { readKey } from "@signalbox/shared/language/variables";

/** What is known of a value before a run: from schemas, from the flow, and from an earlier run. Parts are lazy. */
export interface Shape {
  /** A real value: from a run, the settings or the input's examples. */
  value?: Json;
  type?: string;
  note?: string;
  choices?: Json[];
  keys?(): [string, Shape][];
  item?(): Shape;
}

export const UNKNOWN: Shape = {};

export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

export function ofValue(value: Json | undefined): Shape {
  if (value === undefined) return UNKNOWN;
  if (Array.isArray(value)) return { value, type: "array", item: () => ofValue(value[0]) };
  if (!isObject(value)) return { value, type: value === null ? undefined : typeof value };
  return { value, type: "object", keys: () => Object.entries(value).map(([key, entry]) => [key, ofValue(entry)]) };
}

const MOST_PARTS = 20_000;

/** The value, unless it is huge. One that is built from shared parts can double at each step, unnoticed until read. */
export function ifModest(value: Json | undefined): Json | undefined {
  const parts = [value];
  for (const part of parts) {
    if (typeof part === "object" && part !== null) for (const inner of Object.values(part)) parts.push(inner);
    if (parts.length > MOST_PARTS) return undefined;
  }
  return value;
}

const FILE: JsonObject = {
  properties: { name: { type: "string" }, type: { type: "string" }, size: { type: "number" } },
};

export function ofSchema(schema: Json | undefined): Shape {
  if (!isObject(schema)) return UNKNOWN;
  const { type, description, items, format } = schema;
  const { properties } = format === "file" ? FILE : schema;
  return {
    type: format === "file" ? "file" : typeof type === "string" ? type : undefined,
    note: typeof description === "string" ? description : undefined,
    choices: Array.isArray(schema.enum) ? schema.enum : undefined,
    ...(isObject(properties) && {
      keys: () => Object.entries(properties).map(([key, property]) => [key, ofSchema(property)]),
    }),
    ...(type === "array" && { item: () => ofSchema(items) }),
  };
}

export const ofKeys = (keys: () => [string, Shape][]): Shape => ({ type: "object", keys: once(keys) });
export const listOf = (item: () => Shape): Shape => ({ type: "array", item });

/** All that the shapes say together. The earliest wins where they differ. */
export function merged(...shapes: Shape[]): Shape {
  const first = <Key extends keyof Shape>(key: Key) => shapes.find((shape) => shape[key] !== undefined)?.[key];
  function keys(): [string, Shape][] {
    const all = new Map<string, Shape>();
    for (const [key, shape] of shapes.flatMap((each) => each.keys?.() ?? []))
      all.set(key, merged(all.get(key) ?? UNKNOWN, shape));
    return [...all];
  }
  const known = [...new Set(shapes)].filter((shape) => shape !== UNKNOWN);
  if (known.length < 2) return known[0] ?? UNKNOWN;
  return {
    value: first("value"),
    type: first("type"),
    note: first("note"),
    choices: first("choices"),
    ...(first("keys") && { keys: once(keys) }),
    ...(first("item") && { item: once(() => merged(...shapes.map((shape) => shape.item?.() ?? UNKNOWN))) }),
  };
}

/** Works a shape out only when something is asked of it. */
export function later(make: () => Shape): Shape {
  const shape = once(make);
  return new Proxy({}, { get: (_, key) => shape()[key as keyof Shape] });
}

/** Undefined if nothing says that there is such a key. */
export function childOf(shape: Shape, key: Path[number]): Shape | undefined {
  const own = shape.keys?.().find(([name]) => name === String(key));
  if (own) return own[1];
  const value = ofValue(readKey(shape.value, key) as Json | undefined);
  if (key === "size" && (shape.item || shape.type === "string")) return merged(value, { type: "number" });
  if (shape.item && /^(-?\d+|first|last)$/.test(String(key)))
    return { ...withoutNote(merged(value, shape.item())), value: value.value };
  return value === UNKNOWN ? undefined : value;
}

export const withoutNote = ({ value, type, choices, keys, item }: Shape): Shape => ({
  value,
  type,
  choices,
  keys,
  item,
});

export function shapeAt(root: Shape, path: Path): Shape | undefined {
  return path.reduce<Shape | undefined>((shape, key) => shape && childOf(shape, key), root);
}
