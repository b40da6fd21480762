import { z } from "zod";
import { anyJson, duration, field, positiveDuration, wholeNumber } from "./fields.ts";
import { t } from "./words.ts";

export const joinWait = z.union([z.enum(["all", "any"]), wholeNumber(1)], { error: t`must be all, any or a count` });

export const joinSchema = z.strictObject({
  wait: field(joinWait.optional(), {
    title: "Wait for",
    description: "All arms, any one of them, or a number of them.",
  }),
  timeout: field(positiveDuration.optional(), {
    title: "Time limit",
    description: "Counted from the fork.",
    control: "duration",
  }),
  partial: field(z.boolean().optional(), {
    title: "Go on with those that arrived",
    description: "The arms that did not arrive are named in `missing`.",
  }),
});

export const forEachSchema = z.strictObject({
  items: field(anyJson, {
    title: "Items",
    description: "A list. The agent is called once for each item.",
    control: "value",
    placeholder: "{{ payload.items }}",
  }),
  concurrency: field(wholeNumber(1).optional(), {
    title: "At once",
    description: "How many items are in flight together.",
    placeholder: "5",
  }),
  on_item_error: field(z.enum(["fail", "collect"]).optional(), {
    title: "When an item fails",
    description: "Fail the step, or keep the error in the item's place.",
  }),
});

export const retrySchema = z.strictObject({
  times: field(wholeNumber(0, 1000), {
    title: "Extra attempts",
    description: "How often a failed call is tried again.",
  }),
  delay: field(duration.optional(), {
    title: "First pause",
    description: "The pause before the second attempt.",
    control: "duration",
    placeholder: "200ms",
  }),
  backoff: field(z.number().min(1, t`must be 1 or more`).optional(), {
    title: "Backoff",
    description: "Each pause is this many times the one before.",
    placeholder: "2",
  }),
});

const SIMILAR_RULE = t`must be true, or a number above 0 and at most 1`;

export const cacheSchema = z.strictObject({
  for: field(positiveDuration, {
    title: "Reuse for",
    description: "The same request gets the same reply for this long.",
    control: "duration",
  }),
  stale: field(duration.optional(), {
    title: "Then stand in for",
    description: "For this much longer, the old reply stands in when the last attempt fails.",
    control: "duration",
  }),
  similar: field(
    z.union([z.boolean(), z.number().gt(0, SIMILAR_RULE).max(1, SIMILAR_RULE)], { error: SIMILAR_RULE }).optional(),
    {
      title: "Also for similar requests",
      description:
        "The least similarity, such as 0.95. It needs an embedding model. Numbers and identifiers must match.",
    },
  ),
});
