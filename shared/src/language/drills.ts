import { z } from "zod";
import { type Condition, conditionSchema } from "./condition-schema.ts";
import { RUN_ERROR_CODES } from "./errors.ts";
import { name, positiveDuration, wholeNumber } from "./fields.ts";
import { t } from "./words.ts";

const oneOrMore = (least: number) =>
  z.union([wholeNumber(least), z.array(wholeNumber(least))], {
    error: t`must be a whole number from ${least}, or a list of them`,
  });

/** One start of a step, or one of its items. `in` is the step that called its flow. */
export interface Place {
  step?: string;
  flow?: string;
  in?: string | Place;
  pass?: number | number[];
  /** The pass of each loop around the step, outermost first. */
  passes?: number[];
  item?: number | number[];
  attempt?: number | number[];
  fallback?: boolean;
}

const placeShape = {
  step: name.optional(),
  flow: name.optional(),
  in: z
    .union([name, z.lazy((): z.ZodType<Place> => placeSchema)], { error: t`must be a step's id, or { step, item }` })
    .optional(),
  pass: oneOrMore(1).optional(),
  passes: z.array(wholeNumber(1)).optional(),
  item: oneOrMore(0).optional(),
  attempt: oneOrMore(1).optional(),
  fallback: z.boolean().optional(),
};
const placeSchema = z.strictObject(placeShape);

/** Which calls a mock or a drill is for. All that it says must hold. */
export type Selector = Place & { agent?: string; when?: Condition };
export const selectorShape = { ...placeShape, agent: name.optional(), when: conditionSchema.optional() };

export const failureSchema = z.union(
  [
    z.literal(true),
    z.string(),
    z.strictObject({
      code: z.enum(RUN_ERROR_CODES).optional(),
      message: z.string().optional(),
      status: wholeNumber(100, 599).optional(),
      retry: z.boolean().optional(),
    }),
  ],
  { error: t`must be true, a message, or { code, message, status }` },
);
export type GivenFailure = z.infer<typeof failureSchema>;

export const FAULTS = ["fail", "hang", "late", "twice"] as const;
export type Fault = (typeof FAULTS)[number];

export const drillSchema = z.strictObject({
  ...selectorShape,
  fail: failureSchema.optional(),
  hang: z.literal(true).optional(),
  late: positiveDuration.optional(),
  twice: z.literal(true).optional(),
});
export type Drill = z.infer<typeof drillSchema>;

export const degradeLevel = wholeNumber(0, 3);
