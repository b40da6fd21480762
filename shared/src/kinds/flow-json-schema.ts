import { z } from "zod";
import { NAME_PATTERN } from "../language/fields.ts";
import { holdsName } from "../language/flow-source.ts";
import { isObject, type Json, type JsonObject, type Path } from "../language/json.ts";
import { flowSchema } from "../language/schema.ts";
import type { Kind } from "./kind.ts";
import { KINDS } from "./registry.ts";

const TEMPLATE = { type: "string", pattern: "\\{[{%]" };
const OF_FORMS = ["control", "placeholder", "advanced"];

function convert(schema: z.ZodType): JsonObject {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      for (const key of OF_FORMS) delete jsonSchema[key];
      // Not every validator knows Unicode classes, so this names the ASCII that a name cannot hold.
      if (jsonSchema.pattern === NAME_PATTERN.source) jsonSchema.pattern = "^[^\\s!-,./:-@\\[-^`{-~]+$";
      const otherCases = (jsonSchema.enum ?? []).map((option) => String(option).toLowerCase());
      const accepted = otherCases.filter((option) => z.safeParse(zodSchema, option).success);
      if (jsonSchema.enum) jsonSchema.enum = [...new Set([...jsonSchema.enum, ...accepted])];
    },
  }) as JsonObject;
}

type Change = (schema: JsonObject, path: Path) => JsonObject;

/** Changes the schema of each value, the innermost first. `path` is an example of where such a value stands. */
function mapValues(schema: JsonObject, path: Path, change: Change): JsonObject {
  const inner = (part: Json, key: string | number) => (isObject(part) ? mapValues(part, [...path, key], change) : part);
  function descend(form: Json): Json {
    if (!isObject(form)) return form;
    const { properties, items, additionalProperties, anyOf, allOf } = form;
    return {
      ...form,
      ...(isObject(properties) && {
        properties: Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, inner(part, key)])),
      }),
      ...(isObject(items) && { items: inner(items, 0) }),
      ...(isObject(additionalProperties) && { additionalProperties: inner(additionalProperties, "name") }),
      ...(Array.isArray(anyOf) && { anyOf: anyOf.map(descend) }),
      ...(Array.isArray(allOf) && { allOf: allOf.map(descend) }),
    };
  }
  return change(descend(schema) as JsonObject, path);
}

/** Allows other forms too. The title and the description stay outside, where editors look for them. */
function or({ title, description, ...schema }: JsonObject, ...others: JsonObject[]): JsonObject {
  const forms = Object.keys(schema).join() === "anyOf" ? (schema.anyOf as Json[]) : [schema];
  const isAnything = Object.keys(schema).length === 0;
  return {
    ...(title && { title }),
    ...(description && { description }),
    ...(!isAnything && { anyOf: [...forms, ...others] }),
  };
}

function withEmptyKeys({ properties, required, ...schema }: JsonObject): JsonObject {
  const isRequired = (key: string) => Array.isArray(required) && required.includes(key);
  const entries = Object.entries(properties as Record<string, JsonObject>);
  return {
    ...schema,
    ...(required && { required }),
    properties: Object.fromEntries(
      entries.map(([key, part]) => [key, isRequired(key) ? part : or(part, { type: "null" })]),
    ),
  };
}

const asTyped = (schema: JsonObject, path: Path) =>
  holdsName(path) ? or(schema, { type: "number" }, { type: "boolean" }) : schema;

/** None is required, since an agent and the step that calls it may each give some. */
function settingsOf({ title, help, settings, literal }: Kind): JsonObject {
  const {
    $schema: _,
    required: __,
    ...schema
  } = mapValues(convert(settings), [], (part, path) => {
    if (path.length === 0) return part;
    const named = asTyped(part, ["steps", 0, "with", ...path]);
    return literal?.includes(String(path[0])) || (part.type === "string" && !part.enum && !part.pattern)
      ? named
      : or(named, TEMPLATE);
  });
  return { ...withEmptyKeys(schema), title, description: help };
}

/** Makes `with` depend on the kind that `target` or `kind` names. */
function withSettings(schema: JsonObject): JsonObject {
  const { properties } = schema;
  const key = isObject(properties) && "with" in properties && ["target", "kind"].find((name) => name in properties);
  if (!key) return schema;
  const kinds = Object.entries(KINDS);
  const named = or(
    properties[key] as JsonObject,
    ...kinds.map(([name, { help }]) => ({ const: name, description: help })),
  );
  const allOf = kinds.map(
    ([name]): JsonObject => ({
      if: { required: [key], properties: { [key]: { const: name } } },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: { properties: { with: { anyOf: [{ $ref: `#/definitions/${name}` }, { type: "null" }] } } },
    }),
  );
  return { ...schema, properties: { ...properties, [key]: named }, allOf };
}

/** Where `parseFlowSource` drops empty keys and `x-` keys. */
const TIDIED = /^(|limits|steps\.0|agents\.name)$/;

/** A flow as it is typed, for other editors. The graph, the templates and the project are the compiler's to judge. */
export function flowJsonSchema(): JsonObject {
  const schema = mapValues(convert(flowSchema), [], (part, path) => {
    const isTidied = TIDIED.test(path.join("."));
    return asTyped(withSettings(isTidied ? { ...withEmptyKeys(part), patternProperties: { "^x-": {} } } : part), path);
  });
  const settings = Object.entries(KINDS).map(([name, kind]) => [name, settingsOf(kind)]);
  return {
    title: "Signalbox flow",
    ...schema,
    definitions: { ...(schema.definitions as JsonObject), ...Object.fromEntries(settings) },
  };
}
