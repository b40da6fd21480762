import { check } from "@signalbox/shared/language/check";
import { messageOf } from "@signalbox/shared/language/errors";
import { anyJson, jsonObject, name, wholeNumber } from "@signalbox/shared/language/fields";
import { schemaProblems } from "@signalbox/shared/language/input";
import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { topicPattern } from "@signalbox/shared/language/topics";
import { z } from "zod";

// docs/protocol.md is the contract for everything here.
export const PROTOCOL = 1;
export const MAX_FRAME_BYTES = LIMITS.payloadBytes + 256 * 1024;
const MAX_HELLO_CHARACTERS = 1024 * 1024;

export const CLOSE_CODES = {
  stopping: 1001,
  bad_frame: 4400,
  revoked: 4401,
  forbidden: 4403,
  silent: 4408,
  bad_hello: 4422,
  unsupported_protocol: 4426,
} as const;

/** Why the server closes a connection. */
export class Goodbye extends Error {
  readonly closeCode: number;

  constructor(
    readonly code: keyof typeof CLOSE_CODES,
    message: string,
  ) {
    super(message);
    this.closeCode = CLOSE_CODES[code];
  }
}

/** Many languages write a missing value as null. */
const or = <Schema extends z.ZodType, Fallback>(schema: Schema, fallback: Fallback) =>
  schema.nullish().transform((value) => value ?? fallback);

const ID_RULE = "must be text of 1 to 100 characters";
const id = z.string({ error: ID_RULE }).min(1, ID_RULE).max(100, ID_RULE);
const listOf = <Schema extends z.ZodType>(item: Schema, most = 1000) =>
  or(z.array(item).max(most, `must hold at most ${most}`), [] as z.output<Schema>[]);

const declared = {
  name: name.describe("One of the names that the key allows."),
  version: or(id, "1").describe("Weights go by it. It is never a JSON number."),
  concurrency: or(wholeNumber(1, 10_000), 10).describe("The calls that this instance takes at once, from 1 to 10,000."),
};

export const agentSchema = z.object({
  ...declared,
  description: or(z.string(), undefined).describe("What the agent does."),
  actions: listOf(z.string()).describe('A step with the target "*" finds the agent by these.'),
  consumes: listOf(topicPattern).describe("The topics that it takes, with wildcards."),
  input_schema: or(jsonObject, undefined).describe(
    "A JSON Schema (2020-12). The server fills in its defaults, and a payload that breaks it is `invalid_input`.",
  ),
  output_schema: or(jsonObject, undefined).describe("The same for the reply, and `invalid_output`."),
});

export const toolSchema = z.object({
  ...declared,
  description: or(z.string(), "").describe("What a model is told of the tool."),
  parameters: or(
    jsonObject.refine(({ type = "object" }) => type === "object", "must be a JSON Schema of type object"),
    { properties: {} },
  )
    .transform((schema): JsonObject => ({ type: "object", ...schema }))
    .describe("A JSON Schema of type `object`."),
  tags: listOf(name).describe("Names for `tag:NAME`."),
  approval: or(z.boolean(), false).describe("With `true`, a person approves each call."),
});

const helloSchema = z.object({
  label: or(
    z.string().transform((label) => label.slice(0, 200)),
    null,
  ),
  agents: listOf(agentSchema, 100),
  tools: listOf(toolSchema, 500),
});

export type AgentDeclaration = z.output<typeof agentSchema>;
export type ToolDeclaration = z.output<typeof toolSchema>;
export type Hello = z.output<typeof helloSchema>;

const ask = { call: id, ask: id, span: id.nullish(), nth: wholeNumber(0, 1e9).nullish() };
const posted = { ...ask, topic: z.string(), payload: anyJson.optional() };

export const frameSchema = z.discriminatedUnion(
  "type",
  [
    z
      .object({ type: z.literal("result"), call: id, payload: anyJson.optional(), reply: jsonObject.nullish() })
      .describe(
        "Ends the call. `reply` is { topic?, role?, metadata?, version? }, for an agent's reply that needs more than a payload.",
      ),
    z
      .object({
        type: z.literal("error"),
        call: id,
        message: z.string(),
        code: z.string().nullish(),
        permanent: z.boolean().nullish(),
        retry_after_ms: z.number().min(0).nullish(),
      })
      .describe("Fails the call. `permanent: true` forbids a retry."),
    z
      .object({ type: z.literal("log"), call: id, span: id.nullish(), text: z.string() })
      .describe("Adds a line to the span."),
    z
      .object({ type: z.literal("span_start"), call: id, span: id, parent: id.nullish(), name: z.string() })
      .describe(
        "Opens a span, beneath `parent` or else the call's own. The client chooses `span`: text that is unique in the call.",
      ),
    z
      .object({ type: z.literal("span_end"), call: id, span: id, error: z.string().nullish() })
      .describe("Closes it. `error` is a sentence."),
    z
      .object({ type: z.literal("send"), ...posted })
      .describe("Sends a message. The answer's payload is `null`, once the message is stored."),
    z.object({ type: z.literal("request"), ...posted }).describe("Sends a message, and gets its reply's payload."),
    z
      .object({ type: z.literal("call_tool"), ...ask, name: z.string(), arguments: anyJson.optional() })
      .describe("Gets a tool's result."),
    z.object({ type: z.literal("passage"), ...ask, id: z.string() }).describe("Gets a passage by its id."),
    z.object({ type: z.literal("drain") }).describe("Asks for no more calls, before the client leaves."),
  ],
  { error: "must be that of a frame that a client sends after its hello" },
);

export type Frame = z.output<typeof frameSchema>;
export type CallFrame = Exclude<Frame, { type: "drain" }>;
export type Ask = Extract<Frame, { ask: string }>;
export type Result = Extract<Frame, { type: "result" }>;

function objectIn(text: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (thrown) {
    throw new Goodbye("bad_frame", `A frame must be JSON: ${messageOf(thrown)}.`);
  }
  if (!isObject(value)) throw new Goodbye("bad_frame", "A frame must be a JSON object.");
  return value;
}

const sentences = (problems: { message: string }[]) =>
  problems
    .slice(0, 5)
    .map(({ message }) => message)
    .join(" ");

export function parseFrame(text: string): Frame {
  const frame = objectIn(text);
  const { value, problems } = check(frameSchema, frame);
  if (problems) throw new Goodbye("bad_frame", `A frame is not valid. ${sentences(problems)}`);
  return value;
}

function declarationFault({ agents, tools }: Hello): string | undefined {
  if (agents.length + tools.length === 0) return "It declares no agent and no tool.";
  for (const list of [agents, tools]) {
    const twice = list.find(({ name }, index) => list.findIndex((other) => other.name === name) < index);
    if (twice) return `It declares "${twice.name}" twice.`;
  }
  const schemas = [
    ...agents.flatMap((agent) =>
      (["input_schema", "output_schema"] as const).map((key) => ({ name: agent.name, key, schema: agent[key] })),
    ),
    ...tools.map(({ name, parameters }) => ({ name, key: "parameters", schema: parameters })),
  ];
  for (const { name, key, schema } of schemas) {
    const problems = schema ? schemaProblems(schema, [key]) : [];
    if (problems.length > 0) return `In the ${key} of "${name}": ${sentences(problems)}`;
  }
  return undefined;
}

export function parseHello(text: string): Hello {
  if (text.length > MAX_HELLO_CHARACTERS) throw new Goodbye("bad_hello", "The hello is larger than 1 MiB.");
  const frame = objectIn(text);
  if (frame.type !== "hello") throw new Goodbye("bad_frame", 'The first frame must have the type "hello".');
  if (frame.protocol !== PROTOCOL)
    throw new Goodbye("unsupported_protocol", `This server speaks protocol ${PROTOCOL}. Give that as "protocol".`);
  const { value, problems } = check(helloSchema, frame);
  const fault = problems ? sentences(problems) : declarationFault(value);
  if (!value || fault) throw new Goodbye("bad_hello", `The hello is not valid. ${fault}`);
  return value;
}
