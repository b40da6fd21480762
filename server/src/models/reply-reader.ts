import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import type { Attached, ModelReply, ReasoningBlock, ToolCall } from "./messages.ts";
import type { ReasoningSplitter } from "./reasoning.ts";

type Part = LanguageModelV3StreamPart;
type Finish = Extract<Part, { type: "finish" }>;

/** Finish reasons with which servers give up on a reply half way. */
const INTERRUPTIONS = new Set(["abort", "error", "insufficient_system_resource", "pause_turn"]);

function parseArguments(text: string): Json {
  try {
    return JSON.parse(text.trim() || "{}");
  } catch {
    return text;
  }
}

/** Gathers the parts of a stream into a reply. */
export class ReplyReader {
  /** The size of all that the model has written. */
  bytes = 0;
  finish: Finish | undefined;
  private firstTokenMs: number | undefined;
  private readonly startedAt = performance.now();
  private readonly blocks = new Map<string, ReasoningBlock>();
  private readonly calls: ToolCall[] = [];

  constructor(
    private readonly splitter: ReasoningSplitter,
    private readonly log: (text: string) => void,
  ) {}

  read(part: Part): void {
    if ("delta" in part) this.count(part.delta);
    switch (part.type) {
      case "stream-start":
        for (const warning of part.warnings)
          if (warning.type === "unsupported") this.log(warning.details ?? `This model takes no ${warning.feature}.`);
        return;
      case "text-delta":
        return this.splitter.push(part.delta);
      case "reasoning-start":
      case "reasoning-delta": {
        const block = this.blocks.get(part.id) ?? { text: "" };
        this.blocks.set(part.id, block);
        if ("delta" in part) block.text += part.delta;
        if (part.providerMetadata) block.attached = part.providerMetadata as Attached;
        return;
      }
      case "tool-call":
        this.calls.push({
          id: part.toolCallId,
          name: part.toolName,
          arguments: parseArguments(part.input),
          ...(part.providerMetadata && { attached: part.providerMetadata as Attached }),
        });
        return;
      case "finish":
        this.finish = part;
        return;
      case "error":
        throw part.error;
    }
  }

  reply(): ModelReply {
    if (!this.finish) throw new Error("Response stream ended without a finish reason.");
    const { unified, raw = "" } = this.finish.finishReason;
    if (INTERRUPTIONS.has(raw)) throw new Error(`The server ended it with "${raw}".`);
    const { text, reasoning: tagged } = this.splitter.end();
    const blocks = [...this.blocks.values()];
    const reasoning = [...blocks.map((block) => block.text.trim()), tagged].filter(Boolean).join("\n\n");
    const hasCalls = this.calls.length > 0;
    // Some servers end tool calls with "stop".
    const ending = hasCalls ? "tool_calls" : "stop";
    return {
      text,
      ...(reasoning && { reasoning }),
      ...(hasCalls && { tool_calls: this.calls }),
      ...(hasCalls && blocks.length > 0 && { reasoning_blocks: blocks }),
      finish_reason: unified === "length" ? "length" : unified === "content-filter" ? "refused" : ending,
      first_token_ms: this.firstTokenMs ?? this.elapsedMs(),
    };
  }

  private count(delta: string): void {
    this.firstTokenMs ??= this.elapsedMs();
    this.bytes += Buffer.byteLength(delta);
    if (this.bytes > LIMITS.payloadBytes)
      throw new StepFailure("payload_too_large", "The model's reply is larger than a payload may be. Set max_tokens.");
  }

  private elapsedMs(): number {
    return Math.round(performance.now() - this.startedAt);
  }
}
