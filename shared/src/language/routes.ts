import { z } from "zod";
import { conditionSchema } from "./condition-schema.ts";
import { field, jsonObject, NAME_PATTERN, name, wholeNumber } from "./fields.ts";
import { stepSchema } from "./schema.ts";
import { topic, topicPattern } from "./topics.ts";
import { t } from "./words.ts";

export const FLOW_TARGET = "flow:";

/** The flow that a route's target names, unless it names an agent. */
export const flowOfTarget = (to: string) => (to.startsWith(FLOW_TARGET) ? to.slice(FLOW_TARGET.length) : undefined);

const TARGET_RULE = t`must be an agent's name, or flow:NAME`;
const target = z.string({ error: TARGET_RULE }).refine((to) => NAME_PATTERN.test(flowOfTarget(to) ?? to), TARGET_RULE);

const oneOrMore = <Schema extends z.ZodType>(schema: Schema, error: string) =>
  z.union([schema, z.array(schema).min(1, t`must not be empty`)], { error });

export const routeSchema = z.strictObject({
  id: field(name, { title: "Id", description: "Names the route in traces and dead letters." }),
  description: field(z.string().optional(), {
    title: "Description",
    description: "What the route is for.",
    control: "long-text",
  }),
  from: field(oneOrMore(z.string(), t`must be a sender, or a list of them`).optional(), {
    title: "From",
    description: 'A sender or a list of them. Anyone when left out, or "*".',
    placeholder: "*",
  }),
  topic: field(topicPattern, {
    title: "Topic",
    description: "* stands for one word, and ** for any number.",
    placeholder: "order.query",
  }),
  when: field(conditionSchema.optional(), { title: "When", description: "A condition on payload, message and vars." }),
  to: field(oneOrMore(target, t`must be an agent's name, or flow:NAME, or a list of them`).optional(), {
    title: "To",
    description: "An agent that consumes the topic, or flow:NAME, or a list of them.",
  }),
  choose: field(z.enum(["priority", "load"]).optional(), {
    title: "Choose by",
    description:
      "Among several targets: priority, the default, takes the first that is online and not paused, and load the least busy.",
  }),
  broadcast: field(z.boolean().optional(), {
    title: "Broadcast",
    description: "Each target gets the message. With no target, each agent that consumes the topic does.",
  }),
  action: stepSchema.shape.action,
  timeout: stepSchema.shape.timeout,
  retry: stepSchema.shape.retry,
  disabled: field(z.boolean().optional(), { title: "Disabled", description: "The route matches nothing." }),
});

const version = wholeNumber(1);

export const topicSchema = z.strictObject({
  description: field(z.string().optional(), { title: "Description", description: "What its messages mean." }),
  version: field(version.optional(), {
    title: "Version",
    description: "Given to a message that names none.",
    placeholder: "1",
  }),
  schema: field(jsonObject.optional(), {
    title: "Schema",
    description: "A JSON Schema that a payload of this version must meet.",
    control: "schema",
  }),
  earlier: field(z.record(z.string().regex(/^[1-9]\d*$/, t`must be a version's number`), jsonObject).optional(), {
    title: "Earlier versions",
    description: "The schema of each older version that is still taken.",
    control: "value",
    advanced: true,
  }),
});

export const routesFileSchema = z.strictObject({
  routes: z.array(routeSchema, { error: t`must be a list of routes` }).default([]),
  topics: z.record(topic, topicSchema).default({}),
});

export type RouteDefinition = z.infer<typeof routeSchema>;
export type TopicDefinition = z.infer<typeof topicSchema>;
