import type { StepFailure } from "@signalbox/shared/language/errors";
import { isObject, type Json } from "@signalbox/shared/language/json";
import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import { LRUCache } from "lru-cache";
import { contentHash } from "../ids.ts";
import type { ModelRequest } from "./messages.ts";

type SchemaMode = "native" | "json" | "prompt";

/** How one request is put to the server. */
export interface Wording {
  schemaMode: SchemaMode;
  maxTokensKey: "max_tokens" | "max_completion_tokens";
  asksForUsage: boolean;
}

const ABOUT_SCHEMA = /response[_ ]format|json|schema|grammar|output_config|structured|tool_choice/i;

/** OpenAI's strict mode refuses a schema unless each object is closed and requires all its properties. */
export function isStrict(schema: Json): boolean {
  if (Array.isArray(schema)) return schema.every(isStrict);
  if (!isObject(schema)) return true;
  const { type, properties, required, additionalProperties } = schema;
  const isClosed =
    additionalProperties === false &&
    Object.keys(properties ?? {}).every((key) => Array.isArray(required) && required.includes(key));
  return (isClosed || ![type].flat().includes("object")) && Object.values(schema).every(isStrict);
}

/** What a server has shown that it takes. Servers of one protocol differ, and none can be asked how. */
export class Dialect {
  opensInReasoning: boolean;
  private maxTokensKey: Wording["maxTokensKey"] = "max_tokens";
  private asksForUsage = true;
  /** By schema, since a server may take one and refuse another. */
  private readonly schemaModes = new LRUCache<string, SchemaMode>({ max: 200 });

  constructor(private readonly settings: ModelSettings) {
    this.opensInReasoning = settings.opens_in_reasoning ?? false;
  }

  wordingFor(request: ModelRequest): Wording {
    return { schemaMode: this.modeFor(request), maxTokensKey: this.maxTokensKey, asksForUsage: this.asksForUsage };
  }

  /** Whether the server refused only the wording, for which there is now another. */
  learn(request: ModelRequest, used: Wording, { failure: { status, message } }: StepFailure): boolean {
    if (status !== 400 && status !== 422 && status !== 501) return false;
    if (used.maxTokensKey === "max_tokens" && message.includes("max_completion_tokens"))
      this.maxTokensKey = "max_completion_tokens";
    else if (used.asksForUsage && message.includes("stream_options")) this.asksForUsage = false;
    else if (this.choosesMode && used.schemaMode !== "prompt" && ABOUT_SCHEMA.test(message)) {
      // JSON mode gives only objects, and Anthropic has none.
      const hasJsonMode = this.settings.provider !== "anthropic" && (request.schema?.type ?? "object") === "object";
      this.schemaModes.set(keyOf(request), used.schemaMode === "native" && hasJsonMode ? "json" : "prompt");
    } else return false;
    return true;
  }

  private get choosesMode(): boolean {
    return (this.settings.structured_output ?? "auto") === "auto";
  }

  private modeFor(request: ModelRequest): SchemaMode {
    const { structured_output = "auto" } = this.settings;
    if (!request.schema) return "prompt";
    if (structured_output !== "auto") return structured_output;
    // A server that holds the model to a grammar leaves it no way to call a tool.
    if (request.tools) return "prompt";
    return this.schemaModes.get(keyOf(request)) ?? "native";
  }
}

const keyOf = ({ schema }: ModelRequest) => contentHash(JSON.stringify(schema));
