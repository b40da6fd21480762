import { jsonObject } from "@signalbox/shared/language/fields";
import { z } from "zod";
import { Refusal } from "../../../refusal.ts";
import type { Attachment, Speech } from "../spoken-input.ts";

const part = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  image_url: z.looseObject({ url: z.string() }).optional(),
  input_audio: z.looseObject({ data: z.string(), format: z.string() }).optional(),
  file: z.looseObject({ file_data: z.string().optional(), filename: z.string().max(255).optional() }).optional(),
});

const message = z.looseObject({
  role: z.enum(["system", "developer", "user", "assistant", "tool", "function"]),
  content: z.union([z.string(), z.array(part)], { error: "must be text, or a list of parts" }).nullish(),
});

/** Clients send sampling settings and tools unasked. They are let through, and the flow's own hold. */
export const completionRequest = z.looseObject({
  model: z.string().describe("A published flow's name."),
  messages: z.array(message).min(1, "must hold a message"),
  stream: z.boolean().nullish(),
  stream_options: z.looseObject({ include_usage: z.boolean().nullish() }).nullish(),
  n: z.literal(1, { error: "must be 1, since a run has one output" }).nullish(),
  response_format: z.looseObject({ type: z.string() }).nullish(),
  metadata: z.looseObject({ conversation: z.string().optional() }).nullish(),
  input: jsonObject.nullish().describe("Further properties of the flow's input."),
});

export type CompletionRequest = z.infer<typeof completionRequest>;
type Content = z.infer<typeof message>["content"];

const textOf = (content: Content) =>
  Array.isArray(content) ? content.flatMap(({ text }) => text ?? []).join("\n") : (content ?? "");

function attachmentOf({ type, image_url, input_audio, file }: z.infer<typeof part>): Attachment {
  const audio = input_audio && `data:audio/${input_audio.format};base64,${input_audio.data}`;
  const url = image_url?.url ?? file?.file_data ?? audio ?? "";
  const [head, mediaType = ""] = /^data:([^;,]*)[^,]*;base64,/.exec(url) ?? [];
  if (!head) throw new Refusal("bad_request", `A part of type ${type} must hold its bytes as a base64 data: URL.`);
  const name = file?.filename ?? mediaType.replace("/", ".");
  return { bytes: Buffer.from(url.slice(head.length), "base64"), name, type: mediaType };
}

/** `unnamed` is the conversation of a request that names none. */
export function speechOf({ messages, metadata, input }: CompletionRequest, unnamed: string): Speech {
  const last = messages.findLast(({ role }) => role !== "system" && role !== "developer");
  if (last?.role !== "user") throw new Refusal("bad_request", "The last of the messages must be the user's.");
  return {
    text: textOf(last.content),
    conversation: metadata?.conversation ?? unnamed,
    // An llm step takes these as they are.
    messages: messages
      .filter(({ role }) => role !== "tool" && role !== "function")
      .map(({ role, content }) => ({ role: role === "developer" ? "system" : role, content: textOf(content) })),
    files: Array.isArray(last.content) ? last.content.filter(({ type }) => type !== "text").map(attachmentOf) : [],
    given: input ?? {},
  };
}
