import type { Json, JsonObject } from "@signalbox/shared/language/json";
import type { Passage } from "@signalbox/shared/language/knowledge";
import type { Message, ReplyDetails } from "@signalbox/shared/language/message";
import { agentSchema } from "@signalbox/shared/language/schema";
import { z } from "zod";
import { CodeModule, checkExport } from "./code-module.ts";

export interface AgentContext {
  signal: AbortSignal;
  attempt: number;
  /** The W3C header that makes an outgoing call a child of this span. */
  traceparent: string;
  /** The step's `with`, rendered. */
  settings: JsonObject;
  log(...values: unknown[]): void;
  /** Shows part of the work as a span. `work` gets a context whose logs and spans go beneath it. */
  span<Result>(name: string, work: (context: AgentContext) => Result): Promise<Awaited<Result>>;
  /** Calls a tool of the project or of an MCP server. A call that has finished is not repeated after a crash. */
  callTool(name: string, args: Json): Promise<Json>;
  /** A passage by the id that `retrieve` gave, as it was then. */
  passage(id: string): Promise<Passage>;
  /** Sends a message on a topic, and resolves once it is stored. */
  send(topic: string, payload: Json): Promise<void>;
  /** Sends a message on a topic, and gives its reply's payload. */
  request(topic: string, payload: Json): Promise<Json>;
  /** For a reply that needs more than a payload. Return what it gives, or nothing. */
  reply(reply: Omit<ReplyDetails, "replaces_metadata"> & { payload?: Json }): Json;
  /** Milliseconds until nobody waits for the reply any more. */
  timeLeft(): number;
}

type Handle = (message: Message, context: AgentContext) => unknown;

// Loose, since an agent may keep helpers and state on the object that it exports. Its `pool` counts only if it is a name.
const moduleSchema = agentSchema
  .omit({ kind: true, with: true, pool: true })
  .extend({ handle: z.custom<Handle>((value) => typeof value === "function", "must be a function") })
  .loose();

export type CodeAgent = z.infer<typeof moduleSchema>;

/** `agents/NAME.ts`. */
export class CodeAgentFile extends CodeModule<CodeAgent> {
  constructor(folder: string, file: string) {
    super(folder, file, (exported) => checkExport(moduleSchema, exported, "handle", "message, context"));
  }
}
