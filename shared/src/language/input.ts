import { dereference, type OutputUnit, type Schema, Validator } from "@cfworker/json-schema";
import { z } from "zod";
import { check } from "./check.ts";
import type { Problem } from "./diagnostics.ts";
import { messageOf, StepFailure } from "./errors.ts";
import { isFileSchema, isFileValue } from "./file.ts";
import { excerpt, isObject, type Json, type JsonObject, type Path } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { leastBytes } from "./payload.ts";
import { TookTooLong, withinTime } from "./watchdog.ts";
import { t } from "./words.ts";

/** Gives the input with its defaults filled in, or throws `invalid_input`. */
export type InputCheck = (input: Json) => Json;

function isRegExp(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"] as const;
const numbers = [
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
];

/** The keywords whose mistakes would otherwise pass silently, or only show in a run. */
const jsonSchema: z.ZodType = z.lazy(() => {
  const asSchema = { error: t`must be a schema, such as { type: string }` };
  const inner = z.union([z.boolean(), jsonSchema], asSchema);
  return z.looseObject({
    type: z.union([z.enum(TYPES), z.array(z.enum(TYPES))], { error: t`must be one of ${TYPES.join(", ")}` }).optional(),
    required: z.array(z.string(), { error: t`must be a list of the required properties' names` }).optional(),
    $ref: z.string().optional(),
    enum: z.array(z.unknown()).optional(),
    pattern: z.string().refine(isRegExp, t`must be a regular expression`).optional(),
    items: z.union([inner, z.array(inner)], asSchema).optional(),
    ...Object.fromEntries(numbers.map((key) => [key, z.number().optional()])),
    ...Object.fromEntries(
      ["properties", "$defs", "definitions"].map((key) => [key, z.record(z.string(), inner).optional()]),
    ),
    ...Object.fromEntries(["allOf", "anyOf", "oneOf", "prefixItems"].map((key) => [key, z.array(inner).optional()])),
    ...Object.fromEntries(["additionalProperties", "not", "if", "then", "else"].map((key) => [key, inner.optional()])),
  });
});

export function schemaProblems(schema: JsonObject, path: Path): Problem[] {
  const { problems } = check(jsonSchema, schema, path);
  if (problems) return problems;
  try {
    const lookup = dereference(structuredClone(schema));
    const loose = Object.values(lookup).find(
      (part) => typeof part === "object" && part.__absolute_ref__ && !(part.__absolute_ref__ in lookup),
    );
    if (loose) throw new Error(t`${excerpt((loose as Schema).$ref, 200)} points to nothing in it`);
    return [];
  } catch (thrown) {
    return [{ code: "invalid_value", message: t`This schema cannot be used: ${messageOf(thrown)}.`, path }];
  }
}

const FILE_SCHEMA = { type: "object", required: ["$file", "name", "type", "size"] };

const withFilesSpelledOut = (schema: JsonObject): Schema =>
  JSON.parse(JSON.stringify(schema), (_, part) => (isFileSchema(part) ? FILE_SCHEMA : part));

function withDefaults(schema: Json | undefined, value: Json, at: string): Json {
  if (!isObject(schema)) return value;
  if (schema.format === "file" && !isFileValue(value))
    throw new StepFailure(
      "invalid_input",
      t`${at}: it must be a file. Upload it, and give the { $file } that comes back.`,
    );
  if (Array.isArray(value))
    return isObject(schema.items)
      ? value.map((item, index) => withDefaults(schema.items, item, `${at}.${index}`))
      : value;
  if (!isObject(value) || !isObject(schema.properties)) return value;
  const filled = Object.entries(schema.properties).flatMap(([key, property]) => {
    const given = Object.hasOwn(value, key) ? value[key] : isObject(property) ? property.default : undefined;
    return given === undefined ? [] : [[key, withDefaults(property, given, `${at}.${key}`)]];
  });
  return { ...value, ...Object.fromEntries(filled) };
}

/** The validator also reports each schema above a fault; only the deepest say anything. */
function describeFaults(errors: OutputUnit[], subject: string): string {
  const deepest = errors.filter(
    ({ keywordLocation }, index) => !errors[index + 1]?.keywordLocation.startsWith(`${keywordLocation}/`),
  );
  const sentences = deepest.slice(0, 5).map(
    ({ instanceLocation, error }) =>
      `${decodeURI(instanceLocation).replace("#", subject).replaceAll("/", ".")}: ${error
        .replace(/^Instance type /, "its type ")
        .replace(/^Instance /, "it ")
        .replace("False boolean schema", "it is not allowed")}`,
  );
  return sentences.join(" ");
}

/** With these, a short value can take years: a pattern backtracks, items are compared in pairs, and references branch. */
const COSTLY = /"(pattern|patternProperties|format|uniqueItems|\$ref|\$recursiveRef)":/;

/** Any schema takes its time over a large value. */
const millisecondsFor = (value: Json) =>
  LIMITS.schemaMilliseconds + (leastBytes(value) / 2 ** 20) * LIMITS.schemaMillisecondsPerMib;

function whyUnchecked(thrown: unknown): string {
  if (thrown instanceof TookTooLong)
    return t`that takes more than ${LIMITS.schemaMilliseconds / 1000} seconds. Look at its pattern, format and uniqueItems`;
  if (thrown instanceof RangeError)
    return t`the schema refers to itself without end, or the value is nested too deeply`;
  return thrown instanceof URIError ? t`a key holds half of a character` : messageOf(thrown);
}

/** `subject` is what the value is called in a complaint. */
export function compileInput(schema: JsonObject, subject = "input"): InputCheck {
  const spelledOut = withFilesSpelledOut(schema);
  const isCostly = COSTLY.test(JSON.stringify(spelledOut));
  const validator = new Validator(spelledOut, "2020-12");
  return (input) => {
    const filled = withDefaults(schema, input, subject);
    let errors: OutputUnit[];
    try {
      const validate = () => validator.validate(filled);
      ({ errors } = isCostly ? withinTime(validate, millisecondsFor(filled)) : validate());
    } catch (thrown) {
      throw new StepFailure(
        "invalid_input",
        t`The ${subject} cannot be checked against its schema: ${whyUnchecked(thrown)}.`,
      );
    }
    if (errors.length > 0) throw new StepFailure("invalid_input", describeFaults(errors, subject));
    return filled;
  };
}
