// The frames of docs/protocol.md.
import type { Agent, Tool } from "./define.ts";
import type { Json, JsonObject, Message } from "./types.ts";

interface Call {
  call: string;
  key: string;
  traceparent: string;
  time_left_ms?: number | null;
}

export type Opening =
  | (Call & { type: "deliver"; agent: string; message: Message; attempt: number; settings: JsonObject })
  | (Call & { type: "invoke"; tool: string; id: string; arguments: JsonObject });

export interface Answer {
  type: "answer";
  call: string;
  ask: string;
  payload?: Json;
  error?: { code: string; message: string };
}

export type ServerFrame =
  | Opening
  | Answer
  | { type: "welcome"; heartbeat_ms: number; max_frame_bytes: number; warnings: string[] }
  | { type: "warning"; message: string }
  | { type: "cancel"; call: string; reason: string }
  | { type: "forget"; key: string }
  | { type: "goodbye"; code: string; message: string };

export const hello = (label: string, agents: Agent[], tools: Tool[]) =>
  JSON.stringify({
    type: "hello",
    protocol: 1,
    label,
    agents: agents.map(({ name, description, version, concurrency, actions, consumes, inputSchema, outputSchema }) => ({
      name,
      description,
      version,
      concurrency,
      actions,
      consumes,
      input_schema: inputSchema,
      output_schema: outputSchema,
    })),
    tools: tools.map(({ name, description, version, concurrency, parameters, tags, approval }) => ({
      name,
      description,
      version,
      concurrency,
      parameters,
      tags,
      approval,
    })),
  });

/** A frame is written out once, without its call, since a repeat sends it again under another. */
export const withCall = (frame: string, call: string) => `{"call":${JSON.stringify(call)},${frame.slice(1)}`;
