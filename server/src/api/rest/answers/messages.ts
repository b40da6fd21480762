import { RUN_ERROR_CODES } from "@signalbox/shared/language/errors";
import { ROLES } from "@signalbox/shared/language/message";
import { z } from "zod";
import { anything, failure, record, refusal, text, time, whole } from "./common.ts";

export const message = z
  .object({
    id: text,
    trace_id: text,
    span_id: text,
    from: text,
    role: z.enum(ROLES),
    topic: text.nullable(),
    action: text.nullable(),
    payload: anything,
    payload_ref: z
      .object({ hash: text, size: whole, preview: text })
      .optional()
      .describe("Stands for a large payload, which is then null. Download it by its hash."),
    metadata: record,
    correlation_id: text.nullable(),
    reply_to: text.nullable(),
    priority: whole,
    hops: whole,
    version: whole,
    created_at: time,
  })
  .meta({ id: "Message" });

export const receipt = z.object({ id: text, trace_id: text });

export const unanswered = receipt.extend({
  status: z.enum(["pending", "dead"]),
  error: failure.optional(),
  dead_letter: text.optional(),
});

export const undelivered = receipt.extend({ ...refusal.shape, dead_letter: text.optional() });

export const deadLetter = z
  .object({
    id: text,
    reason: z.enum(RUN_ERROR_CODES),
    detail: text,
    message,
    route: text.nullable(),
    to: text.nullable(),
    run_id: text.nullable(),
    created_at: time,
  })
  .meta({ id: "DeadLetter" });

export const counted = { description: "How many there were.", schema: z.object({ count: whole }) };
