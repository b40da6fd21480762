import { StepFailure } from "@signalbox/shared/language/errors";
import type { FileValue } from "@signalbox/shared/language/file";
import type { Json } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { contentHash } from "../ids.ts";
import type { Work } from "../kinds/handler.ts";

const DEFAULT_MAX_BYTES = 1024 ** 2;

/** A result past the limit becomes the start of its text, or of its JSON, and a mark that says so. */
export function fitResult(result: Json, work: Work, maxBytes = DEFAULT_MAX_BYTES): Json {
  // Blanked first, since half a secret would no longer be found.
  const blanked = work.services.project.secrets.blankValue(result);
  const text = typeof blanked === "string" ? blanked : JSON.stringify(blanked);
  const size = Buffer.byteLength(text);
  if (size <= maxBytes) return blanked;
  const mark = `\n[cut: the result had ${size} bytes, and max_payload_size is ${maxBytes}]`;
  work.log(mark.trim());
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - mark.length));
  return text.slice(0, read) + mark;
}

export function storeFile(bytes: Uint8Array, name: string, type: string | undefined, work: Work): FileValue {
  if (bytes.length > LIMITS.payloadBytes) {
    const message = `The file ${name} is larger than ${LIMITS.payloadBytes / 2 ** 20} MiB, the limit for a payload.`;
    throw new StepFailure("payload_too_large", message, { permanent: true });
  }
  const { store, project } = work.services;
  const hash = contentHash(bytes);
  work.commitWithReply(store.payloads.put(hash, bytes, work.traceId));
  return {
    $file: hash,
    name: project.secrets.blank(name),
    type: type || "application/octet-stream",
    size: bytes.length,
  };
}
