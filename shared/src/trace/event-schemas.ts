import { z } from "zod";
import { scalar } from "../language/fields.ts";
import { triggeredSchema } from "../language/triggers.ts";

// What readers of a trace rely on in each event, for events that come from a file rather than from the journal.

const text = z.string();
const count = z.number();
const time = z.number().min(0).max(8e15);
const mark = z.literal(true).optional();
const texts = z.array(text);
const record = z.record(text, z.unknown());
const span = { span: text.length(16) };
const run = { run: text };
const cause = z.object({ code: text, message: text, status: count.optional(), step: text.nullish() });
const failure = cause.extend({ causes: z.array(cause).optional() });
const ended = z.enum(["succeeded", "bypassed", "failed", "cancelled"]);
const ending = {
  status: ended,
  error: failure.optional(),
  degraded: mark,
  supplied: z.enum(["pinned", "reused", "edited"]).optional(),
};
const call = { target: text.optional(), edited: mark };

/** An event of a kind that readers pass over, such as one from a later release. */
export const otherEvent = z.object({
  type: text,
  at: time,
  run: text.optional(),
  span: text.optional(),
  ref: z.object({ hash: text, size: count, preview: text }).optional(),
});

const FIELDS = {
  run_started: {
    ...span,
    ...run,
    flow: text,
    revision: text,
    vars: record,
    priority: count,
    hops: count,
    parent: z.object({ ...run, ...span, step: text, delivery: text }).optional(),
    upstream: z.object({ trace_id: text, span_id: text.optional() }).optional(),
    routed: z
      .object({
        to: text,
        envelope: z.object({ id: text, trace_id: text, from: text, hops: count, topic: text, metadata: record }),
      })
      .optional(),
    carried: z.object({ topic: text.nullable(), metadata: record }).optional(),
    degrade: count.optional(),
    trigger: triggeredSchema.optional(),
    version: count.optional(),
    caller: text.optional(),
    debug: z.object({ alone: text.optional(), fork_of: z.object({ ...run, ...span }).optional() }).optional(),
  },
  run_finished: { ...run, ...ending },
  step_started: {
    ...span,
    ...run,
    ...call,
    step: text,
    from: texts,
    pass: z.array(count).optional(),
    action: text.optional(),
    items: count.optional(),
    missing: texts.optional(),
    partial: mark,
  },
  step_finished: {
    ...span,
    ...run,
    ...ending,
    step: text,
    taken: z.array(z.object({ port: scalar, to: text })).optional(),
  },
  steps_skipped: { ...run, steps: texts },
  step_held: { ...span, ...run, step: text, from: texts, error: failure.optional() },
  call_started: { ...span, ...call, parent: text, item: count.optional(), fallback: mark },
  call_finished: { ...span, ...ending },
  attempt_started: { ...span, attempt: count, agent: text },
  attempt_failed: { ...span, error: failure, retry_at: time },
  replied: {
    ...span,
    error: failure.optional(),
    cause: failure.optional(),
    cached: z.enum(["fresh", "shared", "stale", "similar"]).optional(),
    similarity: z.number().optional(),
  },
  logged: { ...span, text },
  work_started: { ...span, parent: text, name: text, kind: z.enum(["model", "tool"]).optional() },
  work_finished: { ...span, error: failure.optional() },
  spent: { ...span, usage: z.object({ input_tokens: count, output_tokens: count, usd: count.nullable() }) },
  asked: { ...span, id: text, prompt: text, tool: text.optional() },
  answered: { ...span, approve: z.boolean(), comment: text.optional() },
};

export const eventSchemas = new Map(Object.entries(FIELDS).map(([type, fields]) => [type, otherEvent.extend(fields)]));
