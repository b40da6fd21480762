import { z } from "zod";
import { conditionSchema } from "../language/condition-schema.ts";
import { degradeLevel, drillSchema, failureSchema, selectorShape } from "../language/drills.ts";
import { anyJson, duration, jsonObject, wholeNumber } from "../language/fields.ts";
import { topic } from "../language/topics.ts";
import { t } from "../language/words.ts";

export const TEST_FILE = /\.test\.ya?ml$/i;
export const MOST_ROWS = 10_000;

const mockSchema = z.strictObject({
  ...selectorShape,
  tool: z.string().optional(),
  topic: topic.optional(),
  reply: anyJson.optional(),
  metadata: jsonObject.optional(),
  fail: failureSchema.optional(),
  hang: z.literal(true).optional(),
  approve: z.boolean().optional(),
  payload: anyJson.optional(),
  comment: z.string().optional(),
  after: duration.optional(),
  usage: z
    .strictObject({
      input_tokens: wholeNumber(0, 1e9).optional(),
      output_tokens: wholeNumber(0, 1e9).optional(),
      usd: z.number().min(0, t`must be 0 or more`).optional(),
    })
    .optional(),
});
export type Mock = z.infer<typeof mockSchema>;

const TIME_RULE = t`must be a time, such as 2030-01-31T09:00:00Z`;

const caseSchema = z.strictObject({
  name: z.string(),
  input: anyJson.optional(),
  files: z.record(z.string(), z.string()).optional(),
  rows: z.union([z.string(), z.array(jsonObject)], { error: t`must be a file's name, or a list of maps` }).optional(),
  vars: jsonObject.optional(),
  state: jsonObject.optional(),
  now: z.iso.datetime({ offset: true, error: TIME_RULE }).optional(),
  offline: z.boolean().optional(),
  mocks: z.array(mockSchema).optional(),
  drills: z.array(drillSchema).optional(),
  degrade: degradeLevel.optional(),
  cancel_after: duration.optional(),
  expect: z.array(conditionSchema).optional(),
});
export type Case = z.infer<typeof caseSchema>;

export const testFileSchema = z.strictObject({
  offline: z.boolean().optional(),
  mocks: z.array(mockSchema).optional(),
  cases: z.array(caseSchema).min(1, t`must hold at least one case`),
});
export type TestFile = z.infer<typeof testFileSchema>;

/** What a case's expectations can read. */
export const OBSERVED = [
  "output",
  "status",
  "error",
  "path",
  "steps",
  "history",
  "calls",
  "cost",
  "duration_ms",
  "marks",
  "sent",
  "state",
  "input",
  "vars",
  "row",
] as const;

export const COST_FIELDS = ["tokens", "input_tokens", "output_tokens", "usd"] as const;
