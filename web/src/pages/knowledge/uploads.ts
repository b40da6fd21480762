import { DOCUMENT_EXTENSIONS, MAX_DOCUMENT_BYTES } from "@signalbox/shared/language/documents";
import { messageOf } from "@signalbox/shared/language/errors";
import { t } from "@signalbox/shared/language/words";
import { create } from "zustand";
import { uploadDocuments } from "../../api/files.ts";
import { retold } from "../../locales/retold.ts";
import { refreshCollections } from "./collections.ts";
import type { Brought } from "./dropped-files.ts";

export interface Batch {
  /** The first is being sent. */
  waiting: Brought[];
  /** Of files. */
  counts: Record<"added" | "updated" | "unchanged" | "refused" | "stopped", number>;
  /** A folder's files of other kinds, which nobody meant to add. */
  passedOver: string[];
  problems: { path: string; severity: "error" | "warning"; message: string }[];
}

const NONE: Batch = {
  waiting: [],
  counts: { added: 0, updated: 0, unchanged: 0, refused: 0, stopped: 0 },
  passedOver: [],
  problems: [],
};

/** By collection. They live outside the page, so that they go on while another page is open. */
export const useUploads = create(() => new Map<string, Batch>());

export const useIsUploading = (collection = "") => useUploads((all) => Boolean(all.get(collection)?.waiting.length));

const batchOf = (collection: string) => useUploads.getState().get(collection) ?? NONE;

function change(collection: string, update: (batch: Batch) => Partial<Batch>): void {
  const batch = batchOf(collection);
  useUploads.setState((all) => new Map(all).set(collection, { ...batch, ...update(batch) }), true);
}

export function dismissUploads(collection: string): void {
  useUploads.setState((all) => new Map([...all].filter(([name]) => name !== collection)), true);
}

/** The file that is being sent is finished. */
export function stopUploads(collection: string): void {
  change(collection, ({ waiting, counts }) => ({
    waiting: waiting.slice(0, 1),
    counts: { ...counts, stopped: counts.stopped + waiting.slice(1).length },
  }));
}

export async function upload(collection: string, files: Brought[]): Promise<void> {
  const isIdle = batchOf(collection).waiting.length === 0;
  if (isIdle) dismissUploads(collection);
  const isMeant = ({ path, inFolder }: Brought) =>
    !inFolder || DOCUMENT_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
  change(collection, ({ waiting, passedOver }) => ({
    waiting: [...waiting, ...files.filter(isMeant).sort((a, b) => a.path.localeCompare(b.path))],
    passedOver: [...passedOver, ...files.filter((file) => !isMeant(file)).map(({ path }) => path)],
  }));
  if (!isIdle) return;

  const keepPage = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", keepPage);
  for (let file = batchOf(collection).waiting[0]; file; file = batchOf(collection).waiting[0]) {
    const { path } = file;
    const { outcome, messages } = await send(collection, file);
    const severity: "error" | "warning" = outcome === "refused" ? "error" : "warning";
    change(collection, ({ waiting, counts, problems }) => ({
      waiting: waiting.slice(1),
      counts: { ...counts, [outcome]: counts[outcome] + 1 },
      problems: [...problems, ...messages.map((message) => ({ path, severity, message }))],
    }));
  }
  removeEventListener("beforeunload", keepPage);
  await refreshCollections();
}

async function send(collection: string, { path, open }: Brought) {
  try {
    const file = await open();
    if (file.size > MAX_DOCUMENT_BYTES)
      throw new Error(t`It is larger than ${MAX_DOCUMENT_BYTES / 2 ** 20} MB. Split it.`);
    const { added, updated, removed, unchanged, warnings } = await uploadDocuments(collection, path, file);
    const isNew = updated + removed + unchanged === 0;
    const outcome = isNew ? "added" : added + updated + removed > 0 ? "updated" : "unchanged";
    return { outcome, messages: warnings.map(retold) } as const;
  } catch (error) {
    const message = error instanceof TypeError ? t`It could not be sent to the server.` : messageOf(error);
    return { outcome: "refused", messages: [message] } as const;
  }
}
