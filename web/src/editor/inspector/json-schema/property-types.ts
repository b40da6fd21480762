import { valueAt, withoutKeys } from "@signalbox/shared/language/edits/data";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import {
  readInline,
  readInlineList,
  readNumber,
  showInline,
  showInlineList,
  showPlain,
} from "../../../ui/forms/inline-value.ts";

const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"];

/** What the builder offers, each with the keywords that mean something only for it. */
export const TYPES = {
  string: { label: t`Text`, schema: { type: "string" }, own: ["minLength", "maxLength", "pattern", "format"] },
  number: { label: t`Number`, schema: { type: "number" }, own: BOUNDS },
  integer: { label: t`Integer`, schema: { type: "integer" }, own: BOUNDS },
  boolean: { label: t`Yes or no`, schema: { type: "boolean" }, own: [] },
  choice: { label: t`Choice`, schema: { type: "string", enum: [] }, own: ["enum"] },
  file: { label: t`File`, schema: { format: "file" }, own: [] },
  array: {
    label: t`List`,
    schema: { type: "array", items: { type: "string" } },
    own: ["items", "minItems", "maxItems", "uniqueItems"],
  },
  object: { label: t`Object`, schema: { type: "object" }, own: ["properties", "required", "additionalProperties"] },
  any: { label: t`Anything`, schema: {}, own: [] },
} satisfies Record<string, { label: string; schema: JsonObject; own: string[] }>;

export type TypeName = keyof typeof TYPES;

const BEYOND_BUILDER = ["$ref", "anyOf", "oneOf", "allOf", "const", "prefixItems"];

/** Undefined for a schema that only the YAML view can show. */
export function typeOf(schema: Json | undefined): TypeName | undefined {
  if (!isObject(schema)) return schema === undefined || schema === true ? "any" : undefined;
  if (BEYOND_BUILDER.some((key) => key in schema)) return undefined;
  if (schema.format === "file") return "file";
  if (Array.isArray(schema.enum)) return "choice";
  const { type = "properties" in schema ? "object" : "items" in schema ? "array" : "any" } = schema;
  return typeof type === "string" && Object.hasOwn(TYPES, type) ? (type as TypeName) : undefined;
}

export const requiredOf = (schema: Json | undefined): Json[] => {
  const names = valueAt(schema, ["required"]);
  return Array.isArray(names) ? names : [];
};

const FITS: Partial<Record<TypeName, (value: Json) => boolean>> = {
  string: (value) => typeof value === "string",
  number: (value) => typeof value === "number",
  integer: Number.isInteger,
  boolean: (value) => typeof value === "boolean",
  any: () => true,
};

/** Keeps the title, the description and whatever else still holds under the new type. */
export function withType(old: Json | undefined, name: TypeName): JsonObject {
  const schema = isObject(old) ? old : {};
  const own: string[] = TYPES[name].own;
  const foreign = Object.values(TYPES).flatMap((type) => type.own.filter((key) => !own.includes(key)));
  const fits = FITS[name] ?? (() => false);
  const unfit = [
    ...(schema.default === undefined || fits(schema.default) ? [] : ["default"]),
    ...(Array.isArray(schema.examples) && schema.examples.every(fits) ? [] : ["examples"]),
  ];
  const gone = ["type", ...foreign, ...unfit, ...BEYOND_BUILDER, ...(schema.format === "file" ? ["format"] : [])];
  return { ...TYPES[name].schema, ...withoutKeys(schema, gone) };
}

/** How an example or a default is typed on one line. */
export function codecOf(schema: JsonObject): { show(value: Json | undefined): string; read(text: string): Json } {
  const type = typeOf(schema);
  if (schema.type === "string") return { show: showPlain, read: (text) => text };
  if (type !== "array")
    return { show: showInline, read: type === "number" || type === "integer" ? readNumber : readInline };
  if (valueAt(schema, ["items", "type"]) !== "string") return { show: showInlineList, read: readInlineList };
  const read = (text: string) => {
    const list = readInlineList(text);
    return Array.isArray(list) ? list.map(showPlain) : list;
  };
  return { show: showInlineList, read };
}
