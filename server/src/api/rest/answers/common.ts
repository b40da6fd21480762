import { RUN_ERROR_CODES } from "@signalbox/shared/language/errors";
import { z } from "zod";

// The schemas in this folder describe answers in OpenAPI. One with an `id` is a named component there.

export const text = z.string();
export const texts = z.array(text);
export const whole = z.int();
export const amount = z.number();
export const time = z.iso.datetime();
export const anything = z.unknown();
export const record = z.record(text, anything);
export const flag = z.literal(true).optional();

export const listOf = (item: z.ZodType) => z.object({ items: z.array(item) });
export const pageOf = (item: z.ZodType) =>
  listOf(item).extend({ next_cursor: text.nullable().describe("The cursor of the next page. Null on the last.") });

export const refusal = z.object({ error: z.object({ code: text, message: text }) }).meta({ id: "Refusal" });

const cause = { code: z.enum(RUN_ERROR_CODES), message: text, status: whole.optional() };
export const failure: z.ZodType = z
  .object({
    ...cause,
    step: text.nullish().describe("Null when the run itself failed."),
    get causes(): z.ZodType {
      return z.array(failure).optional().describe("The failures of a join's arms.");
    },
  })
  .meta({ id: "Failure" });
