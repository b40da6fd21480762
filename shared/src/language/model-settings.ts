import { z } from "zod";
import { field, jsonObject, name, positiveDuration, scalar, wholeNumber } from "./fields.ts";
import { pacingFields } from "./schema.ts";
import { t } from "./words.ts";

export const DEFAULT_BASE_URLS = {
  "openai-compatible": "https://api.openai.com/v1",
  anthropic: "https://api.anthropic.com/v1",
};

/** Stands, in the API, for a key that is written out in the file. */
export const HIDDEN = "••••••••";

/** It takes no template: a key is bound to this host, and a changed var must not send the key elsewhere. */
const isPlainAddress = (text: string) => /^https?:\/\/[^\s{}]+$/i.test(text) && URL.canParse(text);

const PRICE_RULE = t`must be a number of US dollars, 0 or more`;
const price = z.number({ error: PRICE_RULE }).min(0, PRICE_RULE);

export const MODEL_TYPES = ["chat", "embedding", "rerank"] as const;
export type ModelType = (typeof MODEL_TYPES)[number];

export const modelSchema = z.strictObject({
  type: field(z.enum(MODEL_TYPES).optional(), {
    title: "Used for",
    description: "chat when left out. An embedding model adds vector search to every collection.",
  }),
  provider: field(z.enum(["openai-compatible", "anthropic"]).default("openai-compatible"), {
    title: "Provider",
    description: "OpenAI, DashScope, DeepSeek, Ollama, llama.cpp and vLLM are all openai-compatible.",
  }),
  base_url: field(
    z
      .string()
      .trim()
      .refine(isPlainAddress, t`must be an address, such as http://127.0.0.1:11434/v1`)
      .refine((text) => !/^\w+:\/\/[^/]*@/.test(text), t`cannot hold a user or password, which belong in a header`)
      .optional(),
    {
      title: "Address",
      description: "Usually ends in /v1. OpenAI's or Anthropic's own when left out.",
      placeholder: "http://127.0.0.1:11434/v1",
    },
  ),
  model: field(z.string().trim().min(1, t`must be the server's name for the model`), {
    title: "Model",
    description: "The server's name for the model.",
  }),
  api_key: field(z.string().optional(), {
    title: "API key",
    description: "Write it as {{ secrets.NAME }}. It is sent only to this model's host.",
  }),
  price: field(
    z
      .strictObject({
        input: field(price, { title: "Input", description: "US dollars a million tokens." }),
        output: field(price, { title: "Output", description: "US dollars a million tokens." }),
      })
      .optional(),
    { title: "Price", description: "Without it, cost shows as unknown. Give 0 for a free model." },
  ),
  context_window: field(wholeNumber(16, 100_000_000).optional(), {
    title: "Context window",
    description: "In tokens. A prompt that is plainly longer is not sent.",
    advanced: true,
  }),
  max_tokens: field(wholeNumber(1).optional(), {
    title: "Longest reply",
    description: "In tokens, for steps that set none.",
    advanced: true,
  }),
  structured_output: field(z.enum(["auto", "native", "json", "prompt"]).optional(), {
    title: "Structured output",
    description: "How a step's schema reaches the server. auto, the default, tries native, then json, then prompt.",
    advanced: true,
  }),
  opens_in_reasoning: field(z.boolean().optional(), {
    title: "Replies open in reasoning",
    description: "For a model that closes its reasoning with </think> but never opens it. Nothing before that streams.",
    advanced: true,
  }),
  query_prefix: field(z.string().optional(), {
    title: "Query prefix",
    description: "Put before each query, for an embedding model that was trained with one.",
    placeholder: "query: ",
    advanced: true,
  }),
  passage_prefix: field(z.string().optional(), {
    title: "Passage prefix",
    description: "Put before each passage. Changing it embeds them all again.",
    placeholder: "passage: ",
    advanced: true,
  }),
  batch_size: field(wholeNumber(1, 256).optional(), {
    title: "Passages a call",
    description: "How many are embedded at once. 32 when left out.",
    advanced: true,
  }),
  headers: field(z.record(z.string(), scalar).optional(), {
    title: "Headers",
    description: "Sent with each call. Write keys as {{ secrets.NAME }}.",
    control: "pairs",
    advanced: true,
  }),
  body: field(jsonObject.optional(), {
    title: "Extra body",
    description: "Laid over each request's JSON. A null removes its key.",
    control: "value",
    advanced: true,
  }),
  ...pacingFields,
  limiter: field(name.optional(), {
    title: "Limiter",
    description: "A limiter of the settings, shared with all that name it.",
    control: "limiter",
    advanced: true,
  }),
  breaker: field(
    z
      .strictObject({
        failures: field(wholeNumber(0).optional(), {
          title: "Failures in a row",
          description: "5 when left out. 0 turns the breaker off.",
        }),
        pause: field(positiveDuration.optional(), {
          title: "Pause",
          description: "How long calls fail at once before one is tried. 30s when left out.",
          control: "duration",
        }),
      })
      .optional(),
    { title: "Circuit breaker", description: "Fails calls at once while the server is down.", advanced: true },
  ),
});

export type ModelSettings = z.infer<typeof modelSchema>;

type Address = Pick<ModelSettings, "provider" | "base_url">;

export function modelAddress({ provider, base_url }: Address): string {
  return base_url ?? DEFAULT_BASE_URLS[provider];
}

/** The host that it calls. It always has a port, so that a key for https is not also good for plain http. */
export function modelHost(model: Address): string | undefined {
  const address = modelAddress(model);
  if (!URL.canParse(address)) return undefined;
  const { hostname, port, protocol } = new URL(address);
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}

export function modelsOfType(models: Record<string, ModelSettings>, type: ModelType): string[] {
  return Object.keys(models).filter((name) => (models[name]?.type ?? "chat") === type);
}

/** The embedding or rerank model in use: the one that is named after its type, or else the first. */
export function usualModel(models: Record<string, ModelSettings>, type: "embedding" | "rerank"): string | undefined {
  const names = modelsOfType(models, type);
  return names.includes(type) ? type : names[0];
}

/** The model that a step without `model` uses. */
export function defaultModel(names: readonly string[]): string | undefined {
  return names.length === 1 ? names[0] : names.find((candidate) => candidate === "default");
}

/** The model that a step means. `default` is also the only model, whatever its name. */
export function chosenModel(wanted: string | undefined, names: readonly string[]): string | undefined {
  return (wanted ?? "default") === "default" ? defaultModel(names) : names.find((candidate) => candidate === wanted);
}
