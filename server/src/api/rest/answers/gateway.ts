import { FIGURES } from "@signalbox/shared/language/health";
import { z } from "zod";
import { amount, flag, record, text, texts, time, whole } from "./common.ts";

const yesNo = z.boolean();

const instance = z.object({
  id: text,
  label: text.nullable(),
  version: text,
  key: text,
  since: time,
  concurrency: whole,
  in_flight: whole,
  draining: yesNo,
});

export const agent = z
  .object({
    name: text,
    source: z.enum(["file", "remote"]),
    file: text.nullable(),
    kind: text.nullable(),
    description: text.nullable(),
    actions: texts,
    consumes: texts,
    input_schema: record.nullable(),
    output_schema: record.nullable(),
    tools: texts,
    online: yesNo,
    paused: yesNo,
    capacity: whole.nullable(),
    in_flight: whole,
    waiting: whole,
    shadowed: yesNo,
    weights: z.record(text, amount).nullable(),
    last_seen: time.nullable(),
    problem: text.nullable(),
    instances: z.array(instance),
  })
  .meta({ id: "Agent" });

const measured = amount.nullable();
const times = z.object({ p50: measured, p95: measured, p99: measured, sum: amount });

const figures = z.object({
  name: text,
  state: z.enum(["ready", "paused", "offline"]),
  concurrency: whole.nullable(),
  backlog: z.object({ stored: whole, held: whole }),
  in_flight: whole,
  calls: whole,
  errors: whole,
  per_second: amount,
  queued_ms: times,
  working_ms: times,
  crossed: z.array(z.enum(FIGURES)),
});

const member = z.object({
  id: text,
  role: z.enum(["server", "worker", "command"]),
  name: text.describe("Its host and process id."),
  since: time,
  pool: text.optional(),
  max_concurrency: whole.optional(),
  draining: flag.describe("It is stopping, and takes nothing new."),
  in_flight: whole.nullable().describe("A worker's calls, or another process's runs. Null if it did not answer."),
  is_this: yesNo,
});

export const health = z.object({
  at: time,
  degrade: z.object({
    level: whole,
    is_by_hand: yesNo,
    automatic: z.object({ level: whole, reason: text.nullable() }),
  }),
  bottleneck: z.looseObject({ agent: text, cause: text, message: text }).nullable(),
  runs: z.object({ running: whole, waiting: whole }),
  dead_letters: whole,
  agents: z.array(figures),
  alerts: z.array(z.looseObject({ kind: text, subject: text, message: text, at: time, count: whole })),
  members: z.array(member).optional().describe("The processes of the cluster. Left out when there is none."),
});

const point = z.object({
  backlog: whole,
  in_flight: whole,
  per_second: amount,
  errors_per_second: amount,
  queued_p95_ms: measured,
  working_p50_ms: measured,
  working_p95_ms: measured,
});

export const healthHistory = z.object({
  until: time,
  step_ms: whole,
  agents: z.array(z.object({ name: text, points: z.array(point) })),
});
