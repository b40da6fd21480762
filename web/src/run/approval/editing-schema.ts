import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";

const MOST_FIELDS = 30;

/** A schema that gives each part of a payload a fitting field, for a question that brings no form. */
export function editingSchema(value: Json): JsonObject {
  if (typeof value !== "object") return { type: typeof value };
  if (!isObject(value) || "$file" in value || Object.keys(value).length > MOST_FIELDS) return {};
  return { properties: Object.fromEntries(Object.entries(value).map(([key, part]) => [key, editingSchema(part)])) };
}

/** A form leaves out a field that is emptied, but in an edited payload that is still a text, an empty one. */
export function withEmptiedTexts(edited: Json | undefined, original: Json): Json | undefined {
  if (typeof original === "string") return edited ?? "";
  if (!isObject(original) || !editingSchema(original).properties || Object.keys(original).length === 0) return edited;
  const given = isObject(edited) ? edited : {};
  return Object.fromEntries(
    Object.entries(original).flatMap(([key, part]) => {
      const value = withEmptiedTexts(Object.hasOwn(given, key) ? given[key] : undefined, part);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

/** What a blank form starts with. An unticked box says no, so it is not left out. */
export function formDefaults(schema: Json | undefined): Json | undefined {
  if (!isObject(schema)) return undefined;
  if (schema.default !== undefined) return schema.default;
  if (!isObject(schema.properties)) return schema.type === "boolean" ? false : undefined;
  const filled = Object.entries(schema.properties).flatMap(([key, property]) => {
    const value = formDefaults(property);
    return value === undefined ? [] : [[key, value]];
  });
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}
