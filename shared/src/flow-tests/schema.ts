import { z } from "zod";
import { conditionSchema } from "../language/condition-schema.ts";
import { degradeLevel, drillSchema, failureSchema, selectorShape } from "../language/drills.ts";
import { anyJson, duration, jsonObject, wholeNumber } from "../language/fields.ts";
import { topic } from "../language/topics.ts";
import { t } from "../language/words.ts";

export const TEST_FILE = /\.test\.ya?ml$/i;
export const MOST_ROWS = 10_000;

export const mockSchema = z.strictObject({
  ...selectorShape,
  tool: z
    .string()
    .optional()
    .describe("That tool, whether a step or a model calls it. Nobody is asked to approve a mocked call."),
  topic: topic.optional().describe("The reply to a message on that topic."),
  reply: anyJson.optional().describe("The reply: a template value over the step's variables and `row`."),
  metadata: jsonObject.optional().describe("Added to the reply's metadata."),
  fail: failureSchema.optional().describe("The call fails. A text is the error's message."),
  hang: z.literal(true).optional().describe("The call is never answered."),
  approve: z.boolean().optional().describe("A person's answer. With `tool`, to its approval."),
  payload: anyJson.optional().describe("With `approve`: the edited payload, or the filled form."),
  comment: z.string().optional().describe("With `approve`: the person's comment."),
  after: duration.optional().describe("How long the call takes."),
  usage: z
    .strictObject({
      input_tokens: wholeNumber(0, 1e9).optional(),
      output_tokens: wholeNumber(0, 1e9).optional(),
      usd: z.number().min(0, t`must be 0 or more`).optional(),
    })
    .optional()
    .describe("{ input_tokens, output_tokens, usd }, which counts towards `cost` and budgets."),
});
export type Mock = z.infer<typeof mockSchema>;

const TIME_RULE = t`must be a time, such as 2030-01-31T09:00:00Z`;

export const caseSchema = z.strictObject({
  name: z.string().describe("Unique in the file."),
  input: anyJson.optional().describe("The run's input. `{}` when left out."),
  files: z.record(z.string(), z.string()).optional().describe("Files to put in the input, as `PROPERTY: PATH`."),
  rows: z
    .union([z.string(), z.array(jsonObject)], { error: t`must be a file's name, or a list of maps` })
    .optional()
    .describe("A file or a list of rows, for one run each."),
  vars: jsonObject.optional().describe("In place of these vars of the settings."),
  state: jsonObject.optional().describe("What the `state` kind holds at the start, by key."),
  now: z.iso
    .datetime({ offset: true, error: TIME_RULE })
    .optional()
    .describe("The clock's time at the start, such as 2030-01-31T09:00:00Z."),
  offline: z.boolean().optional().describe("With `true`, a call outside that no mock answers fails the case."),
  mocks: z.array(mockSchema).optional().describe("Answers that stand in for agents, tools and people."),
  drills: z.array(drillSchema).optional().describe("Faults that are laid over calls."),
  degrade: degradeLevel.optional().describe("The degrade level. 0 when left out, whatever the server's is."),
  cancel_after: duration.optional().describe("Cancels the run after this long."),
  expect: z.array(conditionSchema).optional().describe("Conditions that must hold at the end."),
});
export type Case = z.infer<typeof caseSchema>;

export const testFileSchema = z.strictObject({
  offline: z.boolean().optional(),
  mocks: z.array(mockSchema).optional(),
  cases: z.array(caseSchema).min(1, t`must hold at least one case`),
});
export type TestFile = z.infer<typeof testFileSchema>;

/** What a case's expectations can read. */
export const OBSERVED = {
  output: "The run's output.",
  status: "As in the run's report. It is `waiting` if nobody answered a person's question.",
  error: "As in the run's report.",
  path: "The steps that started, bypassed ones too, by distance from the start and then in the file's order.",
  steps: "`steps.ID` is a step's last output.",
  history: "`history.ID` lists all its outputs.",
  calls: "`calls.ID` lists its attempts, items and fallbacks, as { agent, payload, with }, with the settings rendered.",
  cost: "{ tokens, input_tokens, output_tokens, usd }. `usd` is null if a price is not known.",
  duration_ms: "By the virtual clock.",
  marks: "Holds `degraded`, `partial` or `cached` if the result is so.",
  sent: "The messages that were published, each as { topic, payload }.",
  state: "What the `state` kind holds at the end.",
  input: "The input that the case gave.",
  vars: "The vars that the case ran with.",
  row: "The case's row, if it has `rows`.",
};

export const COST_FIELDS = ["tokens", "input_tokens", "output_tokens", "usd"] as const;
