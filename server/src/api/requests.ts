import { check } from "@signalbox/shared/language/check";
import { RUN_ERROR_CODES } from "@signalbox/shared/language/errors";
import { anyJson, wholeNumber } from "@signalbox/shared/language/fields";
import { ROLES } from "@signalbox/shared/language/message";
import { topic } from "@signalbox/shared/language/topics";
import { RUN_STATUSES } from "@signalbox/shared/trace/report";
import { z } from "zod";
import { metadataSchema } from "../gateway/messaging.ts";
import { Refusal } from "../refusal.ts";

export const pageSize = (most: number) =>
  z.coerce.number().int("must be a whole number").min(1, "must be 1 or more").max(most, `must be at most ${most}`);

const cursor = z
  .string()
  .regex(/^[0-9a-f]+$/, "must be a next_cursor of an earlier answer")
  .optional();

const time = z.union([z.iso.datetime({ offset: true }), z.iso.date()], {
  error: "must be a time such as 2030-01-31T09:00:00Z, or a date",
});

export const runFilter = z.strictObject({
  flow: z.string().optional(),
  status: z.enum(RUN_STATUSES).optional(),
  caller: z.string().optional().describe("Only runs that the key of this name started."),
  since: time.optional().describe("Only runs that started at this time or later."),
  until: time.optional().describe("Only runs that started before this time."),
  text: z
    .string()
    .max(200, "must be at most 200 characters long")
    .optional()
    .describe("Words from a run's flow, input, output or error, or its id or trace id."),
  cursor,
  limit: pageSize(1000).optional(),
});

export const approvalFilter = z.strictObject({
  run_id: z.string().optional(),
  cursor,
  limit: pageSize(1000).optional(),
});

export const answerFields = {
  approve: z.boolean().describe("False refuses, which fails the step with rejected."),
  payload: anyJson.optional().describe("The edited payload, or the filled form."),
  comment: z
    .string()
    .max(4000, "must be at most 4,000 characters long")
    .nullish()
    .transform((comment) => comment ?? undefined)
    .describe("Kept on the span. A refusal's message."),
};

const shortText = z.string().min(1, "must not be empty").max(255, "must be at most 255 characters long");

/** A client that is written by hand often sends null for what it leaves out. */
const orNone = <Schema extends z.ZodType>(schema: Schema) => schema.nullish().transform((value) => value ?? undefined);

export const messageFields = {
  topic,
  payload: anyJson.optional().describe("{} when left out."),
  from: orNone(shortText).describe('The sender, which routes can match. "user" when left out.'),
  role: orNone(z.enum(ROLES)),
  action: orNone(shortText),
  metadata: orNone(metadataSchema).describe("Carried along untouched."),
  reply_to: orNone(topic).describe("The topic on which the reply is sent on."),
  priority: orNone(wholeNumber(1, 9)).describe("Higher goes first. 5 when left out."),
  version: orNone(wholeNumber(1)).describe("The topic's own when left out."),
};

export const letterFilter = {
  reason: z.enum(RUN_ERROR_CODES).optional(),
  topic: z.string().optional(),
  to: z.string().optional(),
  trace_id: z.string().optional(),
};

export const letterEdit = { payload: anyJson.optional(), topic: topic.optional() };

export const letterSelection = z
  .strictObject({
    ids: z.array(z.string()).max(1000, "must hold at most 1,000 ids").optional(),
    ...letterFilter,
    all: z.literal(true).optional(),
  })
  .refine((selection) => Object.keys(selection).length > 0, "must have ids, a filter, or all: true");

/** Checks part of a request, and refuses it with the cause. `part` names it in the message. */
export function checked<Schema extends z.ZodType>(schema: Schema, data: unknown, part: string): z.infer<Schema> {
  const result = check(schema, data, [part]);
  if (result.problems) throw new Refusal("bad_request", result.problems.map(({ message }) => message).join(" "));
  return result.value;
}
