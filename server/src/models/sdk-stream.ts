import type { LanguageModelV3, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { JsonObject } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import { readPast } from "../network/bodies.ts";
import { isStrict, type Wording } from "./dialect.ts";
import type { Endpoint } from "./endpoint.ts";
import type { ModelRequest } from "./messages.ts";
import { type FileBytes, sdkPrompt } from "./sdk-prompt.ts";

/** The SDK only words requests and reads answers. The endpoint has the address and the key. */
async function sdkModel({ provider, model }: ModelSettings, baseURL: string, fetch: typeof globalThis.fetch) {
  if (provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    // Without a key, it would take one from the environment.
    return createAnthropic({ baseURL, apiKey: "", fetch })(model);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ name: "compatible", baseURL, supportsStructuredOutputs: true, fetch })(model);
}

function finishedBody(sdkBody: JsonObject, settings: ModelSettings, request: ModelRequest, wording: Wording): string {
  const compatible = settings.provider !== "anthropic" && {
    max_tokens: undefined,
    [wording.maxTokensKey]: request.max_tokens,
    top_k: request.top_k,
    stream_options: wording.asksForUsage ? { include_usage: true } : undefined,
  };
  const entries = Object.entries({ ...sdkBody, ...compatible, ...settings.body });
  return JSON.stringify(Object.fromEntries(entries.filter(([, value]) => value !== null)));
}

/** Some gateways answer whole though a stream was asked for. That is a stream of one event. */
async function asEventStream(response: Response, host: string): Promise<Response> {
  const type = response.headers.get("content-type") ?? "";
  if (!/json|html/i.test(type)) return response;
  const text = (await readPast(response, LIMITS.payloadBytes)).toString();
  try {
    const whole = JSON.parse(text);
    const choices = whole.error ? undefined : [{ ...whole.choices[0], delta: whole.choices[0].message }];
    return new Response(`data: ${JSON.stringify({ ...whole, choices })}\n\n`);
  } catch {
    const message = `${host} answered with ${type} that is no model's reply. Check the model's provider, and its address, which usually ends in /v1.`;
    throw new StepFailure("agent_error", message, { permanent: true });
  }
}

export interface Sending {
  settings: ModelSettings;
  endpoint: Endpoint;
  request: ModelRequest;
  wording: Wording;
  bytes: FileBytes;
  signal: AbortSignal;
  traceparent?: string;
}

/** Sends one request. The providers are called directly, so nothing is retried or downloaded behind our back. */
export async function openStream(sending: Sending): Promise<ReadableStream<LanguageModelV3StreamPart>> {
  const { settings, endpoint, request, wording, signal } = sending;
  const path = settings.provider === "anthropic" ? "messages" : "chat/completions";
  const model: LanguageModelV3 = await sdkModel(settings, endpoint.base.origin, async (_, init) => {
    const headers = new Headers(init?.headers);
    headers.delete("x-api-key");
    if (sending.traceparent) headers.set("traceparent", sending.traceparent);
    const body = finishedBody(JSON.parse(String(init?.body)), settings, request, wording);
    return asEventStream(await endpoint.fetch(path, { method: "POST", headers, body, signal }), endpoint.base.host);
  });
  const { schema } = request;
  const { stream } = await model.doStream({
    prompt: sdkPrompt(request.messages, sending.bytes),
    tools: request.tools?.map(({ parameters, ...tool }) => ({ type: "function", ...tool, inputSchema: parameters })),
    responseFormat:
      wording.schemaMode === "prompt"
        ? undefined
        : { type: "json", schema: wording.schemaMode === "native" ? schema : undefined },
    providerOptions: { compatible: { strictJsonSchema: schema !== undefined && isStrict(schema) } },
    maxOutputTokens: request.max_tokens,
    temperature: request.temperature,
    topP: request.top_p,
    topK: settings.provider === "anthropic" ? request.top_k : undefined,
    presencePenalty: request.presence_penalty,
    frequencyPenalty: request.frequency_penalty,
    seed: request.seed,
    stopSequences: request.stop,
    abortSignal: signal,
  });
  return stream;
}
