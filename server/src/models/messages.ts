import type { FileValue } from "@signalbox/shared/language/file";
import type { Json, JsonObject } from "@signalbox/shared/language/json";

/** What a server attached to a part of its reply and wants back with it, such as a signature. */
export type Attached = Record<string, JsonObject>;

export type ToolCall = {
  id: string;
  name: string;
  /** The model's own text, if that is not JSON. */
  arguments: Json;
  attached?: Attached;
};

export type ReasoningBlock = { text: string; attached?: Attached };

export type ModelMessage =
  | { role: "system"; content: string }
  | { role: "user"; content: string; files?: FileValue[] }
  | { role: "assistant"; content: string; reasoning_blocks?: ReasoningBlock[]; tool_calls?: ToolCall[] }
  | { role: "tool"; content: string; id: string; name: string; failed?: true };

export type Sampling = {
  max_tokens?: number;
  temperature?: number;
  top_p?: number;
  top_k?: number;
  presence_penalty?: number;
  frequency_penalty?: number;
  seed?: number;
  stop?: string[];
};

/** One call to a model, in the form that its span shows. */
export type ModelRequest = Sampling & {
  messages: ModelMessage[];
  tools?: { name: string; description: string; parameters: JsonObject }[];
  schema?: JsonObject;
};

/** A request as the journal has it. The settings may since have given the model's name to another. */
export type RecordedRequest = ModelRequest & { sent_to: { provider: string; model: string; host?: string } };

export type ModelReply = {
  /** Trimmed, and without reasoning. */
  text: string;
  reasoning?: string;
  tool_calls?: ToolCall[];
  /** With tool calls: the reasoning as the server wants it back. */
  reasoning_blocks?: ReasoningBlock[];
  finish_reason: "stop" | "tool_calls" | "length" | "refused";
  first_token_ms: number;
};
