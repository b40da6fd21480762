import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";

export function propertiesOf(schema: JsonObject): [string, JsonObject][] {
  return Object.entries(isObject(schema.properties) ? schema.properties : {}).map(([name, property]) => [
    name,
    isObject(property) ? property : {},
  ]);
}

/** Inputs to try: each of the schema's `examples` over its properties' own examples and defaults. */
export function inputExamples(schema: JsonObject): Json[] {
  const filled = propertiesOf(schema).flatMap(([name, property]) =>
    inputExamples(property)
      .slice(0, 1)
      .map((value) => [name, value] as const),
  );
  const base = filled.length > 0 ? Object.fromEntries(filled) : undefined;
  const given =
    Array.isArray(schema.examples) && schema.examples.length > 0
      ? schema.examples
      : schema.default === undefined
        ? []
        : [schema.default];
  if (given.length === 0) return base ? [base] : [];
  return given.map((example) => (isObject(example) ? { ...base, ...example } : example));
}
