import { z } from "zod";
import { amount, listOf, record, text, texts, time, whole } from "./common.ts";
import { usage } from "./runs.ts";

const described = { source: text, title: text.optional(), metadata: record.optional() };
const placing = z.object({ rank: whole, score: amount });

export const passage = z
  .object({ id: text, content: text, collection: text, ...described, heading: text.optional(), page: whole.optional() })
  .meta({ id: "Passage" });

export const document = z
  .object({ ...described, file: text, passages: whole, updated_at: time })
  .meta({ id: "Document" });

export const collections = listOf(
  z.object({
    name: text,
    documents: whole,
    passages: whole,
    embedded: whole.describe("The passages that have a vector of the model in use."),
    usage: usage.describe("What embedding its passages has used so far, with any model."),
    error: text.nullable().describe("Why embedding last failed."),
    updated_at: time.nullable(),
    ingesting: z
      .array(z.object({ file: text, done: whole, total: whole }))
      .describe("The files that this server is ingesting, in passages. The total is 0 until the file has been read."),
  }),
).extend({ model: text.nullable().describe("The embedding model in use.") });

export const ingested = z.object({
  file: text,
  added: whole,
  updated: whole,
  unchanged: whole,
  removed: whole.describe("Documents that the file no longer has."),
  passages: whole,
  warnings: texts,
});

export const searchResult = z.object({
  documents: z.array(
    passage.extend({
      score: amount,
      matched: z.object({ keyword: placing.extend({ terms: texts }).optional(), vector: placing.optional() }),
    }),
  ),
  failed: z.array(
    z.object({
      source: text.describe("A collection or a model."),
      stage: z.enum(["keyword", "embedding", "vector"]),
      code: z.enum(["not_found", "timeout", "failed", "incomplete"]),
      message: text,
    }),
  ),
});
