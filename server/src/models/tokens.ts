import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import { tidyUsd, type Usage } from "@signalbox/shared/language/usage";
import type { ModelMessage, ModelRequest } from "./messages.ts";

const TOKENS_A_MESSAGE = 4;
const TOKENS_A_FILE = 1000;

/** A guess that needs no tokenizer: four bytes of UTF-8 a token. */
export const bytesToTokens = (bytes: number) => Math.ceil(bytes / 4);

export const textTokens = (text: string) => bytesToTokens(Buffer.byteLength(text));

const jsonTokens = (value: unknown) => (value === undefined ? 0 : textTokens(JSON.stringify(value)));

export function messageTokens(message: ModelMessage): number {
  const files = message.role === "user" ? (message.files?.length ?? 0) * TOKENS_A_FILE : 0;
  const calls = message.role === "assistant" ? jsonTokens(message.tool_calls) : 0;
  return TOKENS_A_MESSAGE + textTokens(message.content) + files + calls;
}

export function promptTokens({ messages, tools }: ModelRequest): number {
  return messages.reduce((total, message) => total + messageTokens(message), jsonTokens(tools));
}

export function priced({ price }: ModelSettings, input_tokens: number, output_tokens: number): Usage {
  const usd = price ? tidyUsd((input_tokens * price.input + output_tokens * price.output) / 1_000_000) : null;
  return { input_tokens, output_tokens, usd };
}
