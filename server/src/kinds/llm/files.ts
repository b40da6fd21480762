import { MIMEType } from "node:util";
import { StepFailure } from "@signalbox/shared/language/errors";
import { type FileValue, isFileValue } from "@signalbox/shared/language/file";
import { excerpt, type Json } from "@signalbox/shared/language/json";
import type { ModelMessage } from "../../models/messages.ts";
import type { FileBytes } from "../../models/sdk-prompt.ts";
import { decode } from "../../network/bodies.ts";
import type { Store } from "../../store/store.ts";

/** What goes to the model as a file. Anything else must be text. */
const MEDIA = /^(image\/(?!svg)|audio\/|application\/pdf$)/;

async function bytesOf({ $file, name }: FileValue, store: Store): Promise<Uint8Array> {
  const bytes = await store.payloads.bytes($file);
  if (bytes) return bytes;
  throw new StepFailure("agent_error", `The file ${name} is not stored here. Upload it again.`, { permanent: true });
}

/** Parts the `files` setting into media, and texts that join the prompt, which every server takes. */
export async function readFiles(setting: Json | undefined, store: Store) {
  const media: FileValue[] = [];
  const texts: string[] = [];
  const given: unknown[] = [setting];
  for (const value of given.flat(2)) {
    if (value === undefined || value === null) continue;
    if (!isFileValue(value))
      throw new StepFailure(
        "template_error",
        `files must be a file or a list of files, from an upload or an http step; it holds ${excerpt(value)}.`,
      );
    const [type = "", charset] = String(value.type)
      .toLowerCase()
      .split(/\s*;\s*/);
    if (MEDIA.test(type)) {
      media.push({ ...value, type });
      continue;
    }
    const text = decode(await bytesOf(value, store), new MIMEType(`text/plain;${charset ?? ""}`));
    if (text === undefined || text.includes("\0"))
      throw new StepFailure(
        "agent_error",
        `A model cannot read the file ${value.name} (${type}). It takes images, PDFs, audio, and text in UTF-8.`,
        { permanent: true },
      );
    texts.push(`<file name=${JSON.stringify(value.name)}>\n${text}\n</file>`);
  }
  return { media, texts };
}

export async function mediaBytes(messages: ModelMessage[], store: Store): Promise<FileBytes> {
  const files = messages.flatMap((message) => (message.role === "user" && message.files) || []);
  return new Map(await Promise.all(files.map(async (file) => [file.$file, await bytesOf(file, store)] as const)));
}
