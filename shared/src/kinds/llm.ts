import { z } from "zod";
import type { Problem } from "../language/diagnostics.ts";
import { anyJson, field, jsonObject, name, scalar, wholeNumber } from "../language/fields.ts";
import { schemaProblems } from "../language/input.ts";
import { isObject, type Json, type JsonObject } from "../language/json.ts";
import { chosenModel } from "../language/model-settings.ts";
import { withSuggestion } from "../language/suggest.ts";
import { holdsTemplate } from "../language/template-value.ts";
import { t } from "../language/words.ts";
import { asText, defineKind } from "./kind.ts";
import { TEXT } from "./outputs.ts";
import { calledAsTools, toolProblems } from "./tool.ts";

function between(least: number, most: number) {
  const rule = t`must be a number from ${least} to ${most}`;
  return z.number({ error: rule }).min(least, rule).max(most, rule).optional();
}

const message = z.strictObject({ role: z.enum(["system", "user", "assistant"]), content: anyJson });

const settings = z.strictObject({
  model: field(name.optional(), {
    title: "Model",
    description: "A model of the settings. The one named default, or the only one, when left out.",
    control: "model",
  }),
  system: field(anyJson.optional(), {
    title: "System prompt",
    description: "Standing instructions.",
    control: "long-text",
  }),
  prompt: field(anyJson.optional(), {
    title: "Prompt",
    description: "The payload when left out.",
    control: "long-text",
    placeholder: "Summarise {{ payload.text }}",
  }),
  messages: field(z.array(message).min(1, t`must hold a message`).optional(), {
    title: "Messages",
    description: "A list of { role, content }, in place of the prompt.",
    control: "messages",
    advanced: true,
  }),
  schema: field(jsonObject.optional(), {
    title: "Output schema",
    description: "A JSON Schema. The output is the checked value, in place of { text }.",
    control: "schema",
  }),
  tools: field(z.array(z.string()).optional(), {
    title: "Tools",
    description: "NAME, SERVER.TOOL, SERVER.*, tag:NAME, agent:NAME or flow:NAME.",
    control: "tools",
  }),
  max_turns: field(wholeNumber(1, 1000).optional(), {
    title: "Most turns",
    description: "Model calls in one tool loop, the answer included. 10 when left out.",
    advanced: true,
  }),
  files: field(anyJson.optional(), {
    title: "Files",
    description: "A file or a list of them: images, PDFs, audio and text.",
    control: "value",
    placeholder: "{{ input.photo }}",
    advanced: true,
  }),
  memory: field(
    z
      .strictObject({
        key: field(scalar, {
          title: "Conversation",
          description: "Steps with the same key share one conversation.",
          placeholder: "{{ input.conversation }}",
        }),
        window: field(wholeNumber(0, 10_000).optional(), {
          title: "Window",
          description: "How many earlier messages the model sees. 20 when left out.",
        }),
      })
      .optional(),
    { title: "Memory", description: "Keeps the conversation in the database.", advanced: true },
  ),
  trim: field(z.boolean().optional(), {
    title: "Trim a long prompt",
    description: "If the prompt is too long, shortens it and tries once more.",
    advanced: true,
  }),
  max_tokens: field(wholeNumber(1).optional(), {
    title: "Longest reply",
    description: "In tokens. A reply that is cut off fails the attempt.",
    advanced: true,
  }),
  temperature: field(between(0, 2), { title: "Temperature", description: "Lower is steadier.", advanced: true }),
  top_p: field(between(0, 1), { title: "Top p", description: "Samples from this share of tokens.", advanced: true }),
  top_k: field(wholeNumber(1).optional(), {
    title: "Top k",
    description: "Samples from this many tokens. Not every server takes it.",
    advanced: true,
  }),
  presence_penalty: field(between(-2, 2), {
    title: "Presence penalty",
    description: "Discourages tokens that have appeared.",
    advanced: true,
  }),
  frequency_penalty: field(between(-2, 2), {
    title: "Frequency penalty",
    description: "Discourages tokens by how often they have appeared.",
    advanced: true,
  }),
  seed: field(z.int().optional(), { title: "Seed", description: "Makes sampling repeatable.", advanced: true }),
  stop: field(z.union([z.string(), z.array(z.string())], { error: t`must be text or a list of texts` }).optional(), {
    title: "Stop at",
    description: "Text, or a list of texts, that ends the reply.",
    control: "value",
    advanced: true,
  }),
});

const entriesOf = (tools: Json | undefined) => (Array.isArray(tools) ? tools : []);

/** Says why `wanted` is none of `models`. */
export function missingModel(wanted: string | undefined, models: readonly string[]) {
  if (models.length === 0)
    return { message: t`This flow needs a model. Add one on the Settings page, or under models in signalbox.yaml.` };
  const advice = t`Choose one of ${models.join(", ")}, or add it on the Settings page, or under models in signalbox.yaml.`;
  return withSuggestion(t`This flow needs a model named "${wanted ?? "default"}".`, wanted ?? "", models, advice);
}

export function modelProblems({ model }: JsonObject, models: string[] | undefined): Problem[] {
  const wanted = typeof model === "string" ? model : undefined;
  if (!models || (wanted !== undefined && holdsTemplate(wanted)) || chosenModel(wanted, models)) return [];
  return [{ code: "unknown_model", ...missingModel(wanted, models), path: wanted === undefined ? [] : ["model"] }];
}

/** A prompt that opens with a template says little, so the instructions stand in for it. */
function summary({ model, prompt, system }: JsonObject): string {
  const lines = [prompt, system]
    .map(
      (text) =>
        asText(text ?? "")
          .trim()
          .split("\n")[0],
    )
    .filter(Boolean);
  const line = lines.find((text) => !text?.startsWith("{")) ?? lines[0];
  return [asText(model ?? ""), line].filter(Boolean).join(": ");
}

export const llm = defineKind({
  title: "Model",
  help: "Asks a language model, which may call tools. The output is { text }, or with a schema the checked value.",
  settings,
  initial: { prompt: "{{ payload }}" },
  output: ({ schema }) => schema ?? { type: "object", properties: { text: TEXT } },
  summary,
  literal: ["tools"],
  exclusive: ["prompt", "messages"],
  isCacheable: ({ memory }) => memory === undefined || memory === null,
  calls: ({ tools }) => calledAsTools(entriesOf(tools)),
  problems: (written, known) => [
    ...modelProblems(written, known?.models),
    ...entriesOf(written.tools).flatMap((entry, index) => toolProblems(entry, known, ["tools", index])),
    ...(isObject(written.schema) && !holdsTemplate(written.schema) ? schemaProblems(written.schema, ["schema"]) : []),
  ],
});
