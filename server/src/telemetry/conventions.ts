import { type Attributes, SpanKind } from "@opentelemetry/api";
import { isKindName } from "@signalbox/shared/kinds/registry";
import type { Json } from "@signalbox/shared/language/json";
import type { SearchResult } from "@signalbox/shared/language/knowledge";
import type { Span } from "@signalbox/shared/trace/span";
import type { ModelReply, RecordedRequest } from "../models/messages.ts";
import { FINISH_REASONS, inputMessages, outputMessages } from "./content.ts";

/** A span in the words of OpenTelemetry's conventions for generative AI. */
export interface Naming {
  name: string;
  kind?: SpanKind;
  attributes?: Attributes;
  /** Attributes that go along only when they are asked for. */
  content: Record<string, Json | undefined>;
  /** Content that goes as it is, and not as JSON. */
  texts?: Record<string, string | undefined>;
}

const operation = (name: string, subject: string, attributes: Attributes) => ({
  name: `${name} ${subject}`,
  attributes: { "gen_ai.operation.name": name, ...attributes },
});

function chat({ name, usage }: Span, request?: RecordedRequest, reply?: ModelReply): Naming {
  const { provider, model = name, host = "" } = request?.sent_to ?? {};
  const [, address, port] = /^\[?(.*?)\]?:(\d+)$/.exec(host) ?? [];
  return {
    ...operation("chat", model, {
      "gen_ai.provider.name": provider === "anthropic" ? "anthropic" : "openai",
      "gen_ai.request.model": model,
      "gen_ai.request.stream": true,
      "gen_ai.request.max_tokens": request?.max_tokens,
      "gen_ai.request.temperature": request?.temperature,
      "gen_ai.request.top_p": request?.top_p,
      "gen_ai.request.top_k": request?.top_k,
      "gen_ai.request.presence_penalty": request?.presence_penalty,
      "gen_ai.request.frequency_penalty": request?.frequency_penalty,
      "gen_ai.request.seed": request?.seed,
      "gen_ai.output.type": request?.schema && "json",
      "gen_ai.response.finish_reasons": reply && [FINISH_REASONS[reply.finish_reason]],
      "gen_ai.response.time_to_first_chunk": reply && reply.first_token_ms / 1000,
      // Only here, since trace servers add these up over a whole trace.
      "gen_ai.usage.input_tokens": usage?.input_tokens,
      "gen_ai.usage.output_tokens": usage?.output_tokens,
      "server.address": address,
      "server.port": port === undefined ? undefined : Number(port),
      "signalbox.model": name,
    }),
    kind: SpanKind.CLIENT,
    content: {
      "gen_ai.input.messages": request && inputMessages(request.messages),
      "gen_ai.output.messages": reply && outputMessages(reply),
      "gen_ai.tool.definitions": request?.tools?.map((tool) => ({ type: "function", ...tool })),
    },
  };
}

/** The spans of a search say in their names what they are. */
function work({ name, usage }: Span, content: Naming["content"]): Naming {
  const [, model] = /^embeddings (.+)$/.exec(name) ?? [];
  const [, collection] = /^(?:keyword|vector) search in (.+)$/.exec(name) ?? [];
  if (model === undefined) return { name, attributes: { "gen_ai.data_source.id": collection }, content };
  const attributes = {
    "gen_ai.provider.name": "openai",
    "gen_ai.request.model": model,
    "gen_ai.usage.input_tokens": usage?.input_tokens,
  };
  return { ...operation("embeddings", model, attributes), kind: SpanKind.CLIENT, content };
}

function retrieval(reply: Json | undefined, content: Naming["content"]): Naming {
  // A reply that a person or a fallback supplied may have any shape.
  const { query, documents } = (reply ?? {}) as Partial<SearchResult & { query: Json }>;
  const found = Array.isArray(documents) ? documents.map((one) => ({ id: one?.id, score: one?.score })) : undefined;
  return {
    name: "retrieval",
    attributes: { "gen_ai.operation.name": "retrieval" },
    content: { ...content, "gen_ai.retrieval.documents": found },
    texts: { "gen_ai.retrieval.query.text": query === undefined ? undefined : [query].flat().join("\n") },
  };
}

export function namingOf(span: Span, request?: Json, reply?: Json): Naming {
  const { kind, name, step } = span;
  if (kind === "model") return chat(span, request as RecordedRequest | undefined, reply as ModelReply | undefined);
  if (kind === "tool")
    return {
      ...operation("execute_tool", name, { "gen_ai.tool.name": name, "gen_ai.tool.type": "function" }),
      content: { "gen_ai.tool.call.arguments": request, "gen_ai.tool.call.result": reply },
    };
  const content = { "signalbox.input": request, "signalbox.output": reply };
  if (kind === "run") return { ...operation("invoke_workflow", name, { "gen_ai.workflow.name": name }), content };
  if (kind === "work") return work(span, content);

  const called = span.attempts.at(-1)?.agent;
  if (called === "retrieve") return retrieval(reply, content);
  // A bare model step is an agent too, and its step's id is the only name that it has.
  const agent = called === "llm" ? step : called !== undefined && !isKindName(called) && called;
  if (agent) return { ...operation("invoke_agent", agent, { "gen_ai.agent.name": agent }), content };
  // Without an item's number, so that there are few names.
  return { name: `${kind} ${step}`, kind: called === "http" ? SpanKind.CLIENT : undefined, content };
}
