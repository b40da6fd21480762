import type { Message } from "@a2a-js/sdk";
import { ContentTypeNotSupportedError, RequestMalformedError } from "@a2a-js/sdk/errors";
import type { Approval } from "@signalbox/shared/language/approval";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { z } from "zod";
import type { GivenAnswer } from "../../../runtime/inbox.ts";
import type { Store } from "../../../store/store.ts";
import { answerFields, checked } from "../../requests.ts";
import { type Attachment, spokenInput } from "../spoken-input.ts";

const answerData = z.strictObject({ ...answerFields, id: z.string().optional() });

function contentsOf({ parts }: Message) {
  const [texts, data, files]: [string[], Json[], Attachment[]] = [[], [], []];
  for (const { content, filename, mediaType } of parts)
    if (content?.$case === "text") texts.push(content.value);
    else if (content?.$case === "data") data.push(content.value);
    else if (content?.$case === "raw") files.push({ bytes: content.value, name: filename || "file", type: mediaType });
    else throw new ContentTypeNotSupportedError("A part must hold text, data, or a file's bytes. No URL is fetched.");
  return { text: texts.length > 0 ? texts.join("\n") : undefined, data, files };
}

export async function inputOf(message: Message, schema: JsonObject | undefined, conversation: string, store: Store) {
  const { text, data, files } = contentsOf(message);
  if (data.every(isObject))
    return spokenInput(schema, { text, files, conversation, given: Object.assign({}, ...data) }, store);
  if (message.parts.length > 1) throw new RequestMalformedError("Data that is not an object must be the only part.");
  return data[0] ?? null;
}

/** Words that are neither a yes nor a no decide nothing. */
export function answerOf(message: Message, open: Approval[]): { approval: Approval; given: GivenAnswer } {
  const { text = "", data } = contentsOf(message);
  const [, yes, no] = /^\s*(?:(yes|approve)|(no|reject))[.!]?\s*$/i.exec(text) ?? [];
  if (data.length === 0 && !yes && !no)
    throw new RequestMalformedError('Answer "yes" or "no", or with the data { approve, payload, comment }.');
  const { id, ...given } = checked(answerData, data[0] ?? { approve: Boolean(yes) }, "The data");
  const approval = id === undefined ? open[0] : open.find((each) => each.id === id);
  if (!approval) throw new RequestMalformedError(`The question ${id} is not open.`);
  return { approval, given };
}
