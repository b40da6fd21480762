import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import type { Sampling } from "../models/messages.ts";
import type { Handler } from "./handler.ts";
import { converse } from "./llm/converse.ts";
import { Memory } from "./llm/memory.ts";
import { openingMessages } from "./llm/opening.ts";
import { outputReader } from "./llm/output.ts";
import { ToolSet } from "./llm/tool-set.ts";

const DEFAULT_MAX_TURNS = 10;

function samplingOf(settings: SettingsOf<"llm">): Sampling {
  const { max_tokens, temperature, top_p, top_k, presence_penalty, frequency_penalty, seed, stop } = settings;
  const stops = stop === undefined ? undefined : [stop].flat();
  return { max_tokens, temperature, top_p, top_k, presence_penalty, frequency_penalty, seed, stop: stops };
}

export const llm: Handler<SettingsOf<"llm">> = {
  async handle({ work, settings, variables, failures }) {
    const { schema } = settings;
    const model = work.services.models.get(settings.model);
    const readOutput = outputReader(schema);
    const memory = settings.memory && new Memory(work, settings.memory);
    const { system, messages } = await openingMessages(settings, variables.message.payload, work.services.store);
    const { output, text } = await converse({
      work,
      model,
      request: {
        messages: [...system, ...((await memory?.recall()) ?? []), ...messages],
        schema,
        ...samplingOf(settings),
        max_tokens: settings.max_tokens ?? model.settings.max_tokens,
      },
      tools: await ToolSet.select(settings.tools ?? [], work),
      maxTurns: settings.max_turns ?? DEFAULT_MAX_TURNS,
      trims: settings.trim ?? false,
      mistakes: failures.filter(({ code }) => code === "invalid_output").length,
      readOutput,
    });
    memory?.keep(messages, schema ? output : text);
    return output;
  },
};
