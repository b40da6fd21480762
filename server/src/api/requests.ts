import { check } from "@signalbox/shared/language/check";
import { RUN_STATUSES } from "@signalbox/shared/trace/report";
import { z } from "zod";
import { Refusal } from "../refusal.ts";

export const pageSize = (most: number) =>
  z.coerce.number().int("must be a whole number").min(1, "must be 1 or more").max(most, `must be at most ${most}`);

export const runFilter = z.strictObject({
  flow: z.string().optional(),
  status: z.enum(RUN_STATUSES).optional(),
  cursor: z
    .string()
    .regex(/^[0-9a-f]+$/, "must be a next_cursor of an earlier answer")
    .optional(),
  limit: pageSize(1000).optional(),
});

/** Checks part of a request, and refuses it with the cause. `part` names it in the message. */
export function checked<Schema extends z.ZodType>(schema: Schema, data: unknown, part: string): z.infer<Schema> {
  const result = check(schema, data, [part]);
  if (result.problems) throw new Refusal("bad_request", result.problems.map(({ message }) => message).join(" "));
  return result.value;
}
