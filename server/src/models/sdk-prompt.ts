import type { LanguageModelV3Message, LanguageModelV3Prompt } from "@ai-sdk/provider";
import { isObject } from "@signalbox/shared/language/json";
import type { ModelMessage } from "./messages.ts";

/** The bytes of a request's files, by hash. */
export type FileBytes = ReadonlyMap<string, Uint8Array>;

/** Anthropic refuses an empty part. */
const textParts = (text: string) => (text === "" ? [] : [{ type: "text" as const, text }]);

function sdkMessage(message: ModelMessage, bytes: FileBytes): LanguageModelV3Message {
  switch (message.role) {
    case "system":
      return message;
    case "user": {
      const files = (message.files ?? []).map(({ $file, name, type }) => ({
        type: "file" as const,
        data: bytes.get($file) ?? new Uint8Array(),
        filename: name,
        mediaType: type,
      }));
      return { role: "user", content: [...files, ...textParts(message.content)] };
    }
    case "assistant": {
      const reasoning = (message.reasoning_blocks ?? []).map(({ text, attached }) => ({
        type: "reasoning" as const,
        text,
        providerOptions: attached,
      }));
      const calls = (message.tool_calls ?? []).map((call) => ({
        type: "tool-call" as const,
        toolCallId: call.id,
        toolName: call.name,
        // Servers refuse a history in which arguments are no object.
        input: isObject(call.arguments) ? call.arguments : {},
        // The SDK reports Gemini's signature under the provider's name, and looks for it under "google".
        providerOptions: call.attached?.compatible ? { google: call.attached.compatible } : call.attached,
      }));
      return { role: "assistant", content: [...reasoning, ...textParts(message.content), ...calls] };
    }
    case "tool": {
      const output = { type: message.failed ? ("error-text" as const) : ("text" as const), value: message.content };
      return {
        role: "tool",
        content: [{ type: "tool-result", toolCallId: message.id, toolName: message.name, output }],
      };
    }
  }
}

export function sdkPrompt(messages: ModelMessage[], bytes: FileBytes): LanguageModelV3Prompt {
  return messages.map((message) => sdkMessage(message, bytes));
}
