import type { FileValue } from "@signalbox/shared/language/file";
import { LIMITS } from "@signalbox/shared/language/limits";
import mime from "mime";
import { Refusal } from "../refusal.ts";
import { WriteFailure } from "../store/database.ts";
import type { Store } from "../store/store.ts";

const UNKNOWN_TYPE = "application/octet-stream";

export function checkFileSize(name: string, size: number): void {
  if (size > LIMITS.payloadBytes)
    throw new Refusal("payload_too_large", `The file ${name} is larger than ${LIMITS.payloadBytes / 2 ** 20} MiB.`);
}

/** Stores a file that is to be a run's input. Without a type, its name gives one. */
export async function storeFile(store: Store, bytes: Uint8Array, name: string, givenType?: string): Promise<FileValue> {
  checkFileSize(name, bytes.length);
  const type = givenType && givenType !== UNKNOWN_TYPE ? givenType : (mime.getType(name) ?? UNKNOWN_TYPE);
  const hash = await store.payloads.upload(bytes).catch((thrown) => {
    if (!(thrown instanceof WriteFailure)) throw thrown;
    const code = thrown.reason === "full" ? "storage_full" : "storage_unavailable";
    throw new Refusal(code, `The file ${name} could not be stored: ${thrown.message}.`);
  });
  return { $file: hash, name, type, size: bytes.length };
}
