import type { Json, JsonObject } from "@signalbox/shared/language/json";
import type { ModelMessage, ModelReply, ToolCall } from "../models/messages.ts";
import type { Secrets } from "../project/secrets.ts";

const LONGEST_TEXT = 16_000;
const LONGEST_ATTRIBUTE = 256_000;

/** A value as JSON that a collector will take. It is cut inside its strings, so that it still parses. */
export function contentText(value: Json, secrets: Secrets): string {
  const text = JSON.stringify(secrets.blankValue(value), (_, part) =>
    typeof part === "string" && part.length > LONGEST_TEXT
      ? `${part.slice(0, LONGEST_TEXT)}… [${part.length - LONGEST_TEXT} more characters]`
      : part,
  );
  return text.length <= LONGEST_ATTRIBUTE ? text : JSON.stringify(`[left out: ${text.length} characters]`);
}

const textParts = (type: "text" | "reasoning", content?: string) => (content ? [{ type, content }] : []);

const callParts = (calls: ToolCall[] = []) =>
  calls.map(({ id, name, arguments: args }) => ({ type: "tool_call", id, name, arguments: args }));

function partsOf(message: ModelMessage): JsonObject[] {
  if (message.role === "tool") return [{ type: "tool_call_response", id: message.id, response: message.content }];
  const text = textParts("text", message.content);
  if (message.role === "assistant") return [...text, ...callParts(message.tool_calls)];
  const files = (message.role === "user" && message.files) || [];
  return [
    ...text,
    ...files.map(({ $file, type }) => ({
      type: "file",
      modality: /^(image|audio|video)\//.exec(type)?.[1] ?? "document",
      mime_type: type,
      file_id: $file,
    })),
  ];
}

export const FINISH_REASONS = { stop: "stop", tool_calls: "tool_call", length: "length", refused: "content_filter" };

/** In the form of `gen_ai.input.messages`. */
export const inputMessages = (messages: ModelMessage[]): Json =>
  messages.map((message) => ({ role: message.role, parts: partsOf(message) }));

/** In the form of `gen_ai.output.messages`. */
export const outputMessages = ({ text, reasoning, tool_calls, finish_reason }: ModelReply): Json => [
  {
    role: "assistant",
    parts: [...textParts("reasoning", reasoning), ...textParts("text", text), ...callParts(tool_calls)],
    finish_reason: FINISH_REASONS[finish_reason],
  },
];
