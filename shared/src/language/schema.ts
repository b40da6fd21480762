import { z } from "zod";
import { conditionSchema } from "./condition-schema.ts";
import { anyJson, field, jsonObject, NAME_PATTERN, name, positiveDuration, rate, wholeNumber } from "./fields.ts";
import { cacheSchema, forEachSchema, joinSchema, joinWait, retrySchema } from "./step-policies.ts";
import { topicPattern } from "./topics.ts";
import { triggerSchema } from "./triggers.ts";
import { t } from "./words.ts";

export const END = "$end";
export const ANY_AGENT = "*";

const nameOr = (other: string, rule: string) =>
  z.string({ error: rule }).refine((text) => text === other || NAME_PATTERN.test(text), rule);
const target = nameOr(ANY_AGENT, t`must be the name of a kind or an agent, or "*"`);
const caseTarget = nameOr(END, t`must be a step's id, or ${END}`);

const when = field(conditionSchema.optional(), { title: "When", description: "The edge is taken if this holds." });
const LEADS_TO = { title: "Next", description: "The step that the edge leads to." };

const arm = z.union([name, z.strictObject({ when, next: field(name, LEADS_TO) })], {
  error: t`must be a step's id, or { when, next }`,
});

const branchCase = z.strictObject({
  when,
  next: field(caseTarget.optional(), LEADS_TO),
  else: field(caseTarget.optional(), {
    title: "Else",
    description: "Where to go when no case holds: a step, or $end.",
  }),
});

const fallbackSchema = z.strictObject({
  target: field(target.optional(), { title: "Agent", description: "Tried once, after the last attempt has failed." }),
  with: field(jsonObject.optional(), { title: "Settings", description: "The settings of the agent that stands in." }),
  value: field(anyJson.optional(), { title: "Value", description: "The output, in place of calling another agent." }),
});

const degradedSchema = z.strictObject({
  target: field(target.optional(), { title: "Agent", description: "The step's own when left out." }),
  with: field(jsonObject.optional(), {
    title: "Settings",
    description: "With the step's own agent, they replace its settings key by key.",
  }),
});

export const stepSchema = z.strictObject({
  id: field(name, { title: "Id", description: "Edges and templates refer to the step by this." }),
  name: field(z.string().optional(), { title: "Label", description: "Shown on the canvas in place of the id." }),
  target: field(target.optional(), {
    title: "Agent",
    description: 'A built-in kind, a named agent, or "*" for any agent that offers the action.',
  }),
  action: field(z.string().optional(), { title: "Action", description: "Passed to the agent as message.action." }),
  payload: field(anyJson.optional(), {
    title: "Payload",
    description: "What the agent gets. The incoming payload when left empty.",
    control: "value",
  }),
  with: field(jsonObject.optional(), {
    title: "Settings",
    description: "The kind's settings. They replace a named agent's own, key by key.",
  }),
  condition: field(conditionSchema.optional(), {
    title: "Only if",
    description: "When false, the step hands on its incoming payload without calling the agent.",
  }),
  disabled: field(z.boolean().optional(), { title: "Disabled", description: "Always hand on the incoming payload." }),
  next: field(name.optional(), { title: "Next", description: "The step that follows." }),
  parallel: field(z.array(arm).optional(), { title: "Parallel", description: "Steps that start together." }),
  branch: field(z.array(branchCase).optional(), {
    title: "Branch",
    description: "The first case that holds is taken. The last is `else`.",
  }),
  on_error: field(name.optional(), { title: "On error", description: "The step to go to when this one fails." }),
  join: field(
    z.union([joinWait, joinSchema], { error: t`must be all, any, a count, or { wait, timeout, partial }` }).optional(),
    { title: "Join", description: "How many arms of a parallel this step waits for." },
  ),
  for_each: field(
    z
      .union([z.string(), z.array(anyJson), forEachSchema], {
        error: t`must be a template, a list, or { items, concurrency, on_item_error }`,
      })
      .optional(),
    { title: "For each", description: "Call the agent once for each item of a list." },
  ),
  timeout: field(positiveDuration.optional(), {
    title: "Timeout",
    description: "For each attempt.",
    control: "duration",
    placeholder: "5m",
  }),
  retry: field(
    z
      .union([wholeNumber(0, 1000), retrySchema], { error: t`must be a count, or { times, delay, backoff }` })
      .optional(),
    { title: "Retry", description: "Try a failed call again." },
  ),
  fallback: field(fallbackSchema.optional(), {
    title: "Fallback",
    description: "Another agent, or a value, for when the last attempt has failed.",
  }),
  cache: field(
    z.union([positiveDuration, cacheSchema], { error: t`must be a duration, or { for, stale }` }).optional(),
    { title: "Cache", description: "Reuse the reply to an identical request." },
  ),
  optional: field(z.boolean().optional(), { title: "Optional", description: "Bypassed from degrade level 1." }),
  degraded: field(degradedSchema.optional(), {
    title: "When degraded",
    description: "A cheaper agent or settings, used from degrade level 2.",
  }),
});

export const pacingFields = {
  concurrency: field(wholeNumber(1).optional(), {
    title: "At once",
    description: "Calls in flight together, across all runs.",
  }),
  rate: field(rate.optional(), {
    title: "Rate",
    description: "Calls in a period, across all runs.",
    placeholder: "10/s",
  }),
};

export const agentSchema = z.strictObject({
  kind: field(name, { title: "Kind", description: "The built-in kind that does the work." }),
  with: field(jsonObject.optional(), { title: "Settings", description: "The kind's settings." }),
  description: field(z.string().optional(), { title: "Description", description: "What the agent does." }),
  actions: field(z.array(z.string()).optional(), {
    title: "Actions",
    description: 'A step with target "*" finds the agent by these.',
  }),
  consumes: field(z.array(topicPattern).optional(), {
    title: "Topics",
    description: "Topics that routes may bring it. Steps call it whatever it lists.",
  }),
  ...pacingFields,
  limiter: field(name.optional(), {
    title: "Limiter",
    description: "A limiter of the settings, shared with all that name it.",
    control: "limiter",
  }),
  pool: field(name.optional(), {
    title: "Pool",
    description: "In a cluster, only the workers of this pool run it.",
  }),
});

const DOLLARS_RULE = t`must be a number of US dollars, 0 or more`;

const budgetSchema = z.strictObject({
  tokens: field(wholeNumber(0, 1e12).optional(), { title: "Tokens", description: "Prompts and replies together." }),
  usd: field(z.number({ error: DOLLARS_RULE }).min(0, DOLLARS_RULE).optional(), {
    title: "US dollars",
    description: "Every model that is called needs a price in the settings.",
  }),
});

export const limitsSchema = z.strictObject({
  max_hops: field(wholeNumber(0, 1000).optional(), {
    title: "Nested calls",
    description: "How deep sub-flows may call each other.",
    placeholder: "10",
  }),
  max_rounds: field(wholeNumber(0).optional(), {
    title: "Loop rounds",
    description: "How often a loop may go round each time it is entered.",
    placeholder: "10",
  }),
  max_steps: field(wholeNumber(1).optional(), {
    title: "Steps",
    description: "Step starts and items in a run, sub-flows included.",
    placeholder: "100000",
  }),
  timeout: field(positiveDuration.optional(), {
    title: "Run timeout",
    description: "The run fails when this has passed.",
    control: "duration",
  }),
  budget: field(budgetSchema.optional(), {
    title: "Budget",
    description: "A model call that would pass this is not made.",
  }),
});

const point = z.tuple([z.number(), z.number()], { error: t`must be [x, y]` });
const layoutSchema = z
  .object({ $notes: z.array(z.strictObject({ text: z.string(), at: point })).nullish() })
  .catchall(point.nullable());

export const flowSchema = z.strictObject({
  workflow: field(name, { title: "Name", description: "Callers and other flows find the flow by this." }),
  format: field(z.literal(1, { error: t`must be 1` }).optional(), {
    title: "Format",
    description: "The version of the flow language. 1 when left out.",
  }),
  description: field(z.string().optional(), {
    title: "Description",
    description: "What the flow is for.",
    control: "long-text",
  }),
  triggers: field(z.array(triggerSchema).optional(), {
    title: "Triggers",
    description: "Schedules and webhooks that start the flow once it is published.",
  }),
  start: field(name.optional(), {
    title: "Start",
    description: "The step that gets the run's input. The first step when left out.",
  }),
  input: field(jsonObject.optional(), {
    title: "Input",
    description: "A JSON Schema that the run's input must meet.",
    control: "schema",
  }),
  output: field(anyJson.optional(), {
    title: "Output",
    description: "Built from input and steps. The last step's output when left empty.",
    control: "value",
  }),
  stream: field(name.optional(), {
    title: "Streamed step",
    description: "Callers get this step's text as it is written.",
  }),
  degraded_output: field(anyJson.optional(), {
    title: "Degraded output",
    description: "Built from input. At degrade level 3 it is the output, and no step starts.",
    control: "value",
  }),
  limits: field(limitsSchema.optional(), { title: "Limits", description: "Bounds on one run." }),
  agents: field(z.record(name, agentSchema).optional(), {
    title: "Agents",
    description: "Agents that only this flow can call.",
  }),
  steps: field(z.array(stepSchema, { error: t`must be a list of steps` }).min(1, t`needs at least one step`), {
    title: "Steps",
    description: "Each takes a message, hands it to an agent, and sends the reply along its edges.",
  }),
  layout: field(layoutSchema.optional(), {
    title: "Layout",
    description: "Where steps and notes stand on the canvas. It never affects a run.",
  }),
});

export type Flow = z.infer<typeof flowSchema>;
export type Step = z.infer<typeof stepSchema>;
export type AgentDefinition = z.infer<typeof agentSchema>;
