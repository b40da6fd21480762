import { searchRequest } from "../api/knowledge.ts";
import { checked } from "../api/requests.ts";
import { Refusal } from "../refusal.ts";
import { ingestedName } from "./ingest-paths.ts";
import { EXIT, print, tell } from "./output.ts";
import { ProgressLine } from "./progress-line.ts";
import { counted, embedShowing, withKnowledge } from "./with-knowledge.ts";

interface Options {
  project: string;
  json?: boolean;
}

async function answer({ json }: Options, value: unknown, words: string): Promise<number> {
  await print(json ? JSON.stringify(value) : words);
  return EXIT.ok;
}

export const list = (options: Options) =>
  withKnowledge(options.project, async ({ actions }) => {
    const all = await actions.collections();
    const lines = all.items.map(({ name, documents, passages, embedded, usage, error }) =>
      [
        name,
        counted(documents, "document"),
        counted(passages, "passage"),
        all.model && `${embedded} embedded`,
        usage.input_tokens > 0 && counted(usage.input_tokens, "token"),
        error,
      ]
        .filter(Boolean)
        .join("\t"),
    );
    return answer(options, all, lines.join("\n") || 'There are no collections. Make one with "signalbox ingest".');
  });

export const search = (collection: string, query: string, options: Options & { topK?: string }) =>
  withKnowledge(options.project, async ({ actions }) => {
    const top_k = options.topK === undefined ? undefined : Number(options.topK);
    const found = await actions.search(
      checked(searchRequest, { collections: collection.split(","), query, top_k }, "The search"),
    );
    for (const { source, message } of found.failed) tell(`${source}: ${message}`);
    const passages = found.documents.map(({ score, source, heading, page, content }) => {
      const place = [source, heading, page && `page ${page}`].filter(Boolean).join(" · ");
      return `${score.toFixed(2)}  ${place}\n${content}`;
    });
    return answer(options, found, passages.join("\n\n") || "No passage matches.");
  });

export const remove = (collection: string, source: string | undefined, options: Options) =>
  withKnowledge(options.project, async ({ project, knowledge, actions }) => {
    const orElse = (choice: { file: string } | { source: string }) => (thrown: unknown) => {
      if (thrown instanceof Refusal && thrown.code === "not_found") return actions.removeDocuments(collection, choice);
      throw thrown;
    };
    const removeDocuments = (name: string) =>
      actions
        .removeDocuments(collection, { file: name })
        .catch(orElse({ source: name }))
        .catch(orElse({ file: ingestedName(project.folder, name) }));
    const removed = source === undefined ? await actions.remove(collection) : await removeDocuments(source);
    await knowledge.sweep();
    const what = "removed" in removed ? `${counted(removed.removed, "document")} of` : "the collection";
    return answer(options, removed, `Deleted ${what} ${collection}.`);
  });

export const reindex = (
  collection: string | undefined,
  { embeddings, ...options }: Options & { embeddings?: boolean },
) =>
  withKnowledge(options.project, async ({ knowledge, actions }) => {
    const names = collection === undefined ? (await actions.collections()).items.map(({ name }) => name) : [collection];
    const items = [];
    for (const name of names) {
      const { passages } = await actions.reindex(name, { embeddings });
      items.push({ name, passages, embedding_error: await embedShowing(knowledge, name, new ProgressLine()) });
    }
    const lines = items.map(({ name, passages }) => `Indexed ${counted(passages, "passage")} of ${name}.`);
    await answer(options, { items }, lines.join("\n") || "There are no collections.");
    return items.some((item) => item.embedding_error) ? EXIT.failed : EXIT.ok;
  });
