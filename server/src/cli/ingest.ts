import { readFile, stat } from "node:fs/promises";
import { collectionName, parseMetadata } from "../api/knowledge.ts";
import type { Ingested } from "../knowledge/ingest.ts";
import { EXTENSIONS, MAX_FILE_BYTES } from "../knowledge/reading/formats.ts";
import { Refusal } from "../refusal.ts";
import { type FoundFiles, fileFault, findFiles, sourceName } from "./ingest-paths.ts";
import { EXIT, print } from "./output.ts";
import { ProgressLine } from "./progress-line.ts";
import { expandWildcards } from "./wildcards.ts";
import { counted, embedShowing, type Opened, withKnowledge } from "./with-knowledge.ts";

interface Options {
  project: string;
  metadata?: string;
  prune?: boolean;
  json?: boolean;
}

const CHANGES = ["added", "updated", "unchanged", "removed"] as const;

async function bytesAt(path: string): Promise<Uint8Array> {
  const refuse = (thrown: unknown) => Promise.reject(new Refusal("invalid_input", fileFault(thrown)));
  if ((await stat(path).catch(refuse)).size > MAX_FILE_BYTES)
    throw new Refusal("invalid_input", `The file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB. Split it.`);
  return readFile(path).catch(refuse);
}

/** Removes the files that the collection has from these folders, and that they no longer have. */
async function prune({ project, knowledge, actions }: Opened, collection: string, found: FoundFiles): Promise<number> {
  const named = (path: string) => sourceName(project.folder, path);
  const isUnder = (file: string, folder: string) =>
    folder ? `${file}/`.startsWith(`${folder}/`) : !/^(\w:)?\//.test(file);
  const present = new Set(found.files.map(named));
  let removed = 0;
  for (const file of await (await knowledge.contents(collection)).files()) {
    const isGone = !present.has(file) && !found.failed.some(({ path }) => isUnder(file, named(path)));
    if (isGone && found.folders.some((folder) => isUnder(file, named(folder))))
      removed += (await actions.removeDocuments(collection, { file })).removed;
  }
  return removed;
}

export async function ingest(collection: string, paths: string[], options: Options): Promise<number> {
  collectionName(collection);
  const metadata = parseMetadata(options.metadata);
  const found = findFiles(expandWildcards(paths));
  if (found.files.length + found.failed.length === 0 && !options.prune)
    throw new Refusal("bad_request", `There is no file to ingest. These are read: ${EXTENSIONS.join(", ")}.`);

  return withKnowledge(options.project, async (opened) => {
    const { project, knowledge, actions } = opened;
    const progress = new ProgressLine();
    const files: Ingested[] = [];
    const failed: { file: string; message: string }[] = [];
    const fail = (file: string, message: string) => {
      failed.push({ file, message });
      progress.say(`${file}: ${message}`);
    };
    for (const { path, message } of found.failed) fail(sourceName(project.folder, path), message);
    const skipped = found.skipped.map((path) => sourceName(project.folder, path));
    for (const file of skipped) progress.say(`${file}: Skipped, since files of this type are not read.`);

    for (const [index, path] of found.files.entries()) {
      const file = sourceName(project.folder, path);
      const place = `[${index + 1}/${found.files.length}] ${file}`;
      const onProgress = (done: number, total: number) =>
        progress.show(`${place}: ${done} of ${counted(total, "passage")}`);
      progress.show(place);
      try {
        const ingested = await actions.ingest({ collection, file, bytes: await bytesAt(path), metadata, onProgress });
        files.push(ingested);
        const changes = CHANGES.filter((change) => ingested[change] > 0).map(
          (change) => `${ingested[change]} ${change}`,
        );
        progress.say(`${place}: ${changes.join(", ")} (${counted(ingested.passages, "passage")})`);
        for (const warning of ingested.warnings) progress.say(`${file}: ${warning}`);
      } catch (thrown) {
        if (!(thrown instanceof Refusal && thrown.code === "invalid_input")) throw thrown;
        fail(file, thrown.message);
      }
    }

    const totals = { added: 0, updated: 0, unchanged: 0, removed: 0, passages: 0 };
    for (const file of files) for (const count of [...CHANGES, "passages" as const]) totals[count] += file[count];
    if (options.prune) totals.removed += await prune(opened, collection, found);
    const embedding_error = files.length > 0 ? await embedShowing(knowledge, collection, progress) : null;
    await knowledge.sweep();
    const summary = CHANGES.map((change) => `${totals[change]} ${change}`).join(", ");
    await print(
      options.json
        ? JSON.stringify({ collection, ...totals, files, failed, skipped, embedding_error })
        : `Documents in ${collection}: ${summary}.${failed.length > 0 ? ` ${counted(failed.length, "file")} could not be read.` : ""}`,
    );
    return failed.length > 0 || embedding_error ? EXIT.failed : EXIT.ok;
  });
}
