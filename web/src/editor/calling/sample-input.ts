import { neededProperties, propertyOf } from "@signalbox/shared/language/chat";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { inputExamples } from "../../run/input-examples.ts";

const FORMATTED: Record<string, string> = {
  date: "2030-01-31",
  "date-time": "2030-01-31T09:00:00Z",
  email: "name@example.com",
  uri: "https://example.com",
};

function standIn(schema: JsonObject): Json {
  if (schema.const !== undefined) return schema.const;
  if (Array.isArray(schema.enum)) return schema.enum[0] ?? null;
  const [type = "object"] = schema.type === undefined ? [] : [schema.type].flat();
  if (type === "string") return FORMATTED[String(schema.format)] ?? "Hello";
  if (type === "number" || type === "integer") return schema.minimum ?? Math.min(1, Number(schema.maximum ?? 1));
  if (type === "array") return isObject(schema.items) ? [sampleInput(schema.items)] : [];
  return type === "boolean" ? true : type === "null" ? null : {};
}

/** The schema's first example, with a stand-in for each required value that has none. */
export function sampleInput(schema: JsonObject = {}): Json {
  const [sample = standIn(schema)] = inputExamples(schema);
  if (!isObject(sample)) return sample;
  const missing = neededProperties(schema)
    .filter((name) => !Object.hasOwn(sample, name))
    .map((name) => {
      const property = propertyOf(schema, name);
      return [name, sampleInput(isObject(property) ? property : { type: "string" })];
    });
  return { ...Object.fromEntries(missing), ...sample };
}
