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
  step: name.optional().describe("That step of the flow."),
  flow: name.optional().describe("Only inside that sub-flow."),
  in: z
    .union([name, z.lazy((): z.ZodType<Place> => placeSchema)], { error: t`must be a step's id, or { step, item }` })
    .optional()
    .describe("Only inside the sub-flow that this step calls: an id, or { step, item, pass, attempt, in }."),
  pass: oneOrMore(1).optional().describe("These passes of the innermost loop, from 1."),
  passes: z.array(wholeNumber(1)).optional().describe("The pass of each loop around the step, outermost first."),
  item: oneOrMore(0).optional().describe("These items of a `for_each`, from 0."),
  attempt: oneOrMore(1).optional().describe("These attempts, from 1."),
  fallback: z.boolean().optional().describe("With `true`, the call of the step's fallback."),
};
const placeSchema = z.strictObject(placeShape);

/** Which calls a mock or a drill is for. All that it says must hold. */
export type Selector = Place & { agent?: string; when?: Condition };
export const selectorShape = {
  ...placeShape,
  agent: name
    .optional()
    .describe("Every call to that agent or kind: in sub-flows, as a fallback, and as a model's tool too."),
  when: conditionSchema.optional().describe("A condition over the step's variables and `row`."),
};

export const failureSchema = z.union(
  [
    z.literal(true),
    z.string(),
    z.strictObject({
      code: z.enum(RUN_ERROR_CODES).optional().describe("The error's code. `agent_error` when left out."),
      message: z.string().optional().describe("What the error says."),
      status: wholeNumber(100, 599)
        .optional()
        .describe("An HTTP status. As for `http`, a 4xx but 408 and 429 is not retried."),
      retry: z.boolean().optional().describe("Whether the call may be tried again, whatever its status."),
    }),
  ],
  { error: t`must be true, a message, or { code, message, status }` },
);
export type GivenFailure = z.infer<typeof failureSchema>;

export const FAULTS = ["fail", "hang", "late", "twice"] as const;
export type Fault = (typeof FAULTS)[number];

export const drillSchema = z.strictObject({
  ...selectorShape,
  fail: failureSchema.optional().describe("The agent is not called, and the attempt fails, as with a mock's `fail`."),
  hang: z.literal(true).optional().describe("The agent is not called, and nothing answers until the step's timeout."),
  late: positiveDuration.optional().describe("The agent is called, and its answer is held back this long."),
  twice: z.literal(true).optional().describe("The agent is called once, and the run is handed its answer twice."),
});
export type Drill = z.infer<typeof drillSchema>;

export const degradeLevel = wholeNumber(0, 3);
