import { triggeredSchema } from "@signalbox/shared/language/triggers";
import { eventSchemas, otherEvent } from "@signalbox/shared/trace/event-schemas";
import { MARKS } from "@signalbox/shared/trace/marks";
import { RUN_STATUSES } from "@signalbox/shared/trace/report";
import { z } from "zod";
import { amount, anything, failure, flag, record, text, texts, time, whole } from "./common.ts";
import { message } from "./messages.ts";

const milliseconds = amount.describe("Milliseconds since 1970.");
const marks = z.array(z.enum(MARKS)).optional().describe("How a result is less than a whole, fresh one.");

export const usage = z
  .object({
    input_tokens: amount,
    output_tokens: amount,
    usd: amount.nullable().describe("Null when a price is not known."),
    estimated: flag,
  })
  .meta({ id: "Usage" });

const summary = z.object({
  run_id: text,
  trace_id: text,
  journal_id: text.describe(
    "Where its events are kept. A trace has one journal for each run that a caller started and each routed message.",
  ),
  flow: text,
  revision: text.describe("The hash of the flow's text."),
  version: whole.optional().describe("The published version that it ran."),
  parent_run_id: text.nullable().describe("The run that called it, if it is a sub-flow."),
  status: z.enum(RUN_STATUSES).describe("It is `waiting` when only a person can take it further."),
  error: failure.nullable().describe("{ code, message, step }. `step` is one of this flow's, or null."),
  started_at: time,
  duration_ms: amount,
  caller: text.optional().describe("The name of the key that started it."),
  trigger: triggeredSchema.optional().describe("The schedule or webhook that started it."),
  degrade_level: whole.optional().describe("The level that the run met, if that was above 0."),
  usage: usage
    .optional()
    .describe(
      "{ input_tokens, output_tokens, usd } of its model calls, sub-flows included. `usd` is null when a price is not known.",
    ),
  marks,
});

export const listedRun = summary.extend({ input_preview: text }).meta({ id: "ListedRun" });

const step = z.object({
  status: z
    .enum([...RUN_STATUSES, "pending", "bypassed", "skipped"])
    .describe("The latest, but a skip in a later pass does not replace a result."),
  runs: whole.describe("How often the step started: once a pass, and once for a whole `for_each`."),
  attempts: whole.describe("Calls to its target, without the fallback."),
  usage: usage.optional().describe("As for the run."),
});

export const runReport = summary.extend({ output: anything, steps: z.record(text, step) }).meta({ id: "RunReport" });

const attempt = z.object({
  attempt: whole,
  agent: text,
  started_at: milliseconds,
  ended_at: milliseconds.nullable(),
  error: failure.optional(),
  retry_at: milliseconds.optional(),
  interrupted: flag,
});

/** A kind may add fields of its own. */
const span = z
  .looseObject({
    span_id: text,
    parent_span_id: text.nullable(),
    trace_id: text,
    run_id: text,
    kind: z.enum(["run", "step", "item", "fallback", "work", "model", "tool"]),
    name: text,
    step: text.nullable(),
    status: z.enum([...RUN_STATUSES, "bypassed"]),
    started_at: milliseconds,
    ended_at: milliseconds.nullable(),
    attempts: z.array(attempt),
    logs: z.array(z.object({ at: milliseconds, text })),
    target: text.optional(),
    action: text.optional(),
    caused_by: texts.optional().describe("The spans whose output started this one."),
    marks,
    usage: usage.optional(),
    error: failure.optional(),
  })
  .meta({ id: "Span" });

export const trace = z.object({ spans: z.array(span), messages: z.array(message), next_cursor: text.nullable() });

/** Journal events have more fields than a reader may rely on, and a later release may add types. */
export const runEventSchemas = () => ({
  ...Object.fromEntries([...eventSchemas].map(([type, schema]) => [type, schema.loose()])),
  tokens: z.object({ span: text, run: text, step: text, offset: whole, text }),
  report: runReport,
  "*": otherEvent.loose(),
});

export const approval = z
  .object({
    id: text,
    run_id: text,
    sub_run_id: text.optional(),
    trace_id: text,
    span_id: text,
    flow: text,
    step: text,
    prompt: text,
    payload: anything,
    form: record.optional().describe("A JSON Schema that the answer's payload must meet."),
    tool: text.optional().describe("Set when the payload is the arguments of this tool."),
    created_at: time,
  })
  .meta({ id: "Approval" });

export const file = z.object({ $file: text, name: text, type: text, size: whole }).meta({ id: "File" });
