import { messageOf } from "@signalbox/shared/language/errors";
import type { JsonObject } from "@signalbox/shared/language/json";
import { Refusal } from "../refusal.ts";
import { DocumentWriter } from "./document-writer.ts";
import { documentKey, fileKey } from "./prepared-file.ts";
import type { Shelf } from "./shelf.ts";
import { retireAll } from "./sweep.ts";
import type { Thread } from "./threads/threads.ts";

const DOCUMENTS_A_PAGE = 250;
const READING_MINUTES = 10;

export interface Upload {
  collection: string;
  file: string;
  bytes: Uint8Array;
  /** Given to each of its documents, beneath what they say themselves. */
  metadata?: JsonObject;
  /** In passages. */
  onProgress?(done: number, total: number): void;
}

/** Counts of documents, and of the passages that the file now has. */
export interface Ingested {
  file: string;
  added: number;
  updated: number;
  unchanged: number;
  /** Rows that the file no longer has. */
  removed: number;
  passages: number;
  warnings: string[];
}

async function read(thread: Thread, { collection, file, bytes, metadata = {} }: Upload, closing: AbortSignal) {
  const stop = () => void thread.end(new Error(`it took more than ${READING_MINUTES} minutes`));
  const timer = setTimeout(stop, READING_MINUTES * 60_000);
  closing.addEventListener("abort", stop);
  try {
    return await thread.call("read", collection, file, bytes, metadata);
  } catch (thrown) {
    closing.throwIfAborted();
    throw new Refusal("invalid_input", `The file could not be read: ${messageOf(thrown)}. Try it in smaller parts.`);
  } finally {
    clearTimeout(timer);
    closing.removeEventListener("abort", stop);
  }
}

async function removeOthers(shelf: Shelf, collection: number, file: string, keys: Set<string>): Promise<number> {
  const ofFile = shelf.query.selectFrom("knowledge_documents").where("file_key", "=", fileKey(collection, file));
  let after = 0;
  return retireAll(shelf, collection, async (limit) => {
    for (;;) {
      const page = ofFile.select(["key", "number"]).where("number", ">", after).orderBy("number").limit(limit);
      const rows = await shelf.index.select<{ key: string; number: number }>(page.compile());
      const gone = rows.filter(({ key }) => !keys.has(key));
      after = rows.at(-1)?.number ?? after;
      if (gone.length > 0 || rows.length < limit) return gone;
    }
  });
}

/** Makes a collection hold what the file now holds. A file that cannot be read changes nothing. */
export async function ingest(shelf: Shelf, thread: Thread, upload: Upload): Promise<Ingested> {
  const { file } = upload;
  const { error, warnings, documents, passages } = await read(thread, upload, shelf.closing);
  if (error) throw new Refusal("invalid_input", error.message);
  const collection = await shelf.getOrCreate(upload.collection);
  const result = { file, added: 0, updated: 0, unchanged: 0, removed: 0, passages, warnings };
  let done = 0;
  const advance = (count: number) => {
    done += count;
    upload.onProgress?.(done, passages);
  };
  const writer = new DocumentWriter(shelf, thread, collection, file, advance);
  const keys = new Set<string>();
  const takenFrom = new Map<string, number>();

  for (let from = 0; from < documents; from += DOCUMENTS_A_PAGE) {
    const heads = await thread.call("heads", from, from + DOCUMENTS_A_PAGE);
    const pageKeys = heads.map(({ source }) => documentKey(collection.number, source));
    for (const key of pageKeys) keys.add(key);
    const reading = shelf.query.selectFrom("knowledge_documents").select(["key", "hash", "file"]);
    const stored = new Map((await reading.where("key", "in", pageKeys).execute()).map((row) => [row.key, row]));
    const changed = heads.filter((head, at) => {
      const old = stored.get(String(pageKeys[at]));
      result[!old ? "added" : old.hash === head.hash ? "unchanged" : "updated"]++;
      if (old && old.file !== file) takenFrom.set(old.file, (takenFrom.get(old.file) ?? 0) + 1);
      if (old?.hash === head.hash) advance(head.passages);
      return old?.hash !== head.hash;
    });
    await writer.write(changed);
  }
  for (const [other, count] of takenFrom)
    warnings.push(`Documents of ${other} were replaced, because rows of this file have the same ids: ${count}.`);
  result.removed = await removeOthers(shelf, collection.number, file, keys);
  return result;
}
