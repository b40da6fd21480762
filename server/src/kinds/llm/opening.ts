import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { printValue } from "@signalbox/shared/language/liquid";
import type { ModelMessage } from "../../models/messages.ts";
import type { Store } from "../../store/store.ts";
import { readFiles } from "./files.ts";

const paragraphs = (texts: string[]) => texts.filter((text) => text.trim() !== "").join("\n\n");

/** The messages that a step's settings make. All system text is one message, since many servers take no more. */
export async function openingMessages(settings: SettingsOf<"llm">, payload: Json, store: Store) {
  const written = settings.messages ?? [{ role: "user", content: "prompt" in settings ? settings.prompt : payload }];
  const given = written.map(({ role, content }) => ({ role, content: printValue(content) }));
  const instructions = paragraphs([
    printValue(settings.system),
    ...given.filter(({ role }) => role === "system").map(({ content }) => content),
    // Even a server that enforces a schema may not show it to the model, and some ignore it without a word.
    settings.schema
      ? `Answer with nothing but JSON that fits this JSON Schema: ${JSON.stringify(settings.schema)}`
      : "",
  ]);
  const system: ModelMessage[] = instructions ? [{ role: "system", content: instructions }] : [];
  const messages: ModelMessage[] = given.filter(({ role, content }) => role !== "system" && content.trim() !== "");

  const { media, texts } = await readFiles(settings.files, store);
  if (media.length + texts.length > 0) {
    const question = messages.at(-1)?.role === "user" ? messages.pop()?.content : undefined;
    const content = paragraphs([...texts, question ?? ""]);
    messages.push({ role: "user", content, ...(media.length > 0 && { files: media }) });
  }
  if (!messages.some(({ role }) => role === "user"))
    throw new StepFailure("template_error", "The prompt is empty, so there is nothing to ask the model.");
  return { system, messages };
}
