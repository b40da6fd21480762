/** The fixed limits of the language. `docs/limits.md` lists them. */
export const LIMITS = {
  fileBytes: 5 * 1024 * 1024,
  steps: 10_000,
  /** Levels of maps and lists in a file or a payload. */
  nesting: 100,
  /** Values that YAML aliases may add to a file once they are expanded. */
  aliasedValues: 200_000,
  payloadBytes: 16 * 1024 * 1024,
  /** A larger payload is stored once and travels as a reference. */
  inlinePayloadBytes: 10 * 1024,
  templateMilliseconds: 2000,
  /** For checking one value against a JSON Schema. */
  schemaMilliseconds: 2000,
  schemaMillisecondsPerMib: 1000,
  nameLength: 100,
} as const;

export const FORMAT = 1;
