import { schemaProblems } from "@signalbox/shared/language/input";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";

const usable = new WeakMap<JsonObject, JsonObject>();

/**
 * A server fills in its own defaults, and some declare one that breaks their own schema, such as null for a string.
 * By `format: file` it means a path, not a stored file.
 */
function asServerMeans(schema: Json): Json {
  if (!isObject(schema)) return schema;
  const { default: _, ...rest } = schema;
  if (rest.format === "file") delete rest.format;
  if (isObject(rest.items)) rest.items = asServerMeans(rest.items);
  if (isObject(rest.properties))
    rest.properties = Object.fromEntries(
      Object.entries(rest.properties).map(([name, property]) => [name, asServerMeans(property)]),
    );
  return rest;
}

/** A schema that cannot be read here, such as one with Python's regular expressions, is left for the server to apply. */
export function usableSchema(schema: JsonObject): JsonObject {
  const known =
    usable.get(schema) ??
    (schemaProblems(schema, []).length > 0 ? { type: "object" } : (asServerMeans(schema) as JsonObject));
  usable.set(schema, known);
  return known;
}
