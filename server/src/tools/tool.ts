import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { withSuggestion } from "@signalbox/shared/language/suggest";
import type { Pacing, Work } from "../kinds/handler.ts";

/** A tool as a model is told of it. */
export interface ToolOffer {
  name: string;
  description: string;
  parameters: JsonObject;
}

/** A tool as the designer lists it. */
export interface ToolInfo extends ToolOffer {
  tags: string[];
  source: { type: "file"; file: string } | { type: "mcp"; server: string } | { type: "remote"; online: boolean };
  approval: boolean;
}

/** What a file, an MCP server's tool, an agent and a flow have in common. */
export interface Tool extends ToolOffer {
  pacing?: Pacing;
  /** The schema that `check` applies, if that is not `parameters`. */
  form?: JsonObject;
  /** Gives the arguments to run it with, or throws `invalid_input`. */
  check(args: JsonObject): JsonObject;
  /** Gives a result that is blanked and cut to size. */
  run(args: JsonObject, work: Work): Promise<Json>;
}

export function noSuchTool(sentence: string, name: string, names: string[]): StepFailure {
  return new StepFailure("no_agent", withSuggestion(sentence, name, names).message);
}

export function pacingOf(key: string, { concurrency, rate, limiter }: Omit<Pacing, "key">): Pacing | undefined {
  return (concurrency ?? rate ?? limiter) === undefined ? undefined : { key, concurrency, rate, limiter };
}
