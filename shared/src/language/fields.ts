import { z } from "zod";
import { parseDuration, parseRate } from "./duration.ts";
import type { Json } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { t } from "./words.ts";

/** How a form shows a field. Read it with `schema.meta()`. */
export type FieldMeta = {
  title: string;
  description: string;
  /** Left out where the type says enough: text, a number, a switch, a choice or a group of fields. */
  control?:
    | "duration"
    | "long-text"
    | "code"
    | "pairs"
    | "value"
    | "schema"
    | "collections"
    | "flow"
    | "limiter"
    | "model"
    | "optional-model"
    | "ranking-model"
    | "tool"
    | "tools"
    | "messages";
  placeholder?: string;
  /** Shown only on request, unless it has a value. */
  advanced?: boolean;
};

export function field<Schema extends z.ZodType>(schema: Schema, meta: FieldMeta): Schema {
  return schema.meta(meta);
}

export const NAME_PATTERN = /^[\p{L}\p{M}\p{N}_-]+$/u;
const NAME_RULE = t`must be made of letters, digits, _ and -`;

export const name = z
  .string({ error: NAME_RULE })
  .regex(NAME_PATTERN, NAME_RULE)
  .max(LIMITS.nameLength, t`must be at most ${LIMITS.nameLength} characters long`);

const DURATION_RULE = t`must be a duration, such as 250ms, 3s, 5m, 2h or 1d`;
export const duration = z
  .union([z.string(), z.number()], { error: DURATION_RULE })
  .refine((value) => parseDuration(value) !== undefined, DURATION_RULE);

export const positiveDuration = duration.refine((value) => parseDuration(value) !== 0, t`must be longer than zero`);

const RATE_RULE = t`must be a rate, such as 10/s or 600/m`;
export const rate = z.string({ error: RATE_RULE }).refine((value) => parseRate(value) !== undefined, RATE_RULE);

export function wholeNumber(least: number, most = 10_000_000) {
  const rule = t`must be a whole number from ${least} to ${most.toLocaleString("en")}`;
  return z.int({ error: rule }).min(least, rule).max(most, rule);
}

/** Everything that is checked comes from parsed YAML or JSON, so any value that is there is JSON. */
export const anyJson = z.unknown().refine((value) => value !== undefined, t`is required`) as z.ZodType<Json>;

export const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: t`must be text, a number, true or false`,
});

export const jsonObject = z.record(z.string(), anyJson);
