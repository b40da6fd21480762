import type { AgentContext, Json, JsonObject, JsonSchema, Message, ToolContext } from "./types.ts";

interface Offer {
  /** The key must allow it. */
  name: string;
  description?: string;
  /** "1" when left out. */
  version?: string;
  /** The calls that this process takes at once. 10 when left out. */
  concurrency?: number;
}

export interface AgentOptions extends Offer {
  /** A step with the target "*" finds the agent by these. */
  actions?: string[];
  /** The topics that it takes, with wildcards. */
  consumes?: string[];
  inputSchema?: JsonSchema;
  outputSchema?: JsonSchema;
}

export interface ToolOptions extends Offer {
  /** A JSON Schema of type object. */
  parameters?: JsonSchema;
  tags?: string[];
  /** A person approves each call. */
  approval?: boolean;
}

export interface Agent<Payload = never> extends AgentOptions {
  /** What it returns is the reply's payload. */
  handle: (message: Message<Payload>, context: AgentContext) => unknown;
}

export interface Tool<Arguments = never> extends ToolOptions {
  run: (args: Arguments, context: ToolContext) => unknown;
}

export function agent<Payload = Json>(options: AgentOptions, handle: Agent<Payload>["handle"]): Agent<Payload> {
  return { ...options, handle };
}

export function tool<Arguments = JsonObject>(options: ToolOptions, run: Tool<Arguments>["run"]): Tool<Arguments> {
  return { ...options, run };
}
