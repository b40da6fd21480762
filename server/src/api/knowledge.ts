import { jsonObject, name } from "@signalbox/shared/language/fields";
import type { JsonObject } from "@signalbox/shared/language/json";
import { type SearchRequest, type SearchResult, searchFields } from "@signalbox/shared/language/knowledge";
import { z } from "zod";
import type { Upload } from "../knowledge/ingest.ts";
import { Refusal } from "../refusal.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { refuseUnstored } from "../runtime/storage-refusal.ts";
import type { Audit } from "./audit.ts";
import { checked, pageSize } from "./requests.ts";

export const collectionName = (given: unknown) => checked(name, given, "The collection's name");

export const searchRequest = z.strictObject(searchFields);

const paging = {
  cursor: z
    .string()
    .regex(/^[0-9a-f]{1,14}$/, "must be a next_cursor of an earlier answer")
    .nullish()
    .transform((cursor) => cursor ?? undefined),
  limit: pageSize(1000).optional(),
};

export const documentFilter = z.strictObject({
  text: z.string().max(200, "must be at most 200 characters long").optional().describe("Part of a source or a title."),
  ...paging,
});

export const passageFilter = z.strictObject({ source: z.string().describe("The document."), ...paging });

export const documentChoice = z.strictObject({
  source: z.string().optional().describe("One document."),
  file: z.string().optional().describe("Every document that came from this file."),
});

export const reindexRequest = z.strictObject({
  embeddings: z.boolean().optional().describe("Also embed every passage again."),
});

export function parseMetadata(text: string | undefined): JsonObject | undefined {
  try {
    return text === undefined ? undefined : jsonObject.parse(JSON.parse(text));
  } catch {
    throw new Refusal("bad_request", 'The metadata must be a JSON object, such as {"team": "billing"}.');
  }
}

/** What REST, tRPC and the commands do with knowledge. */
export function knowledgeActions({ gateway }: Runtime, audit: Audit) {
  const { knowledge } = gateway.services;
  const notChanged = refuseUnstored("The collection was not changed");
  return {
    collections: () => knowledge.collections(),
    documents: async (collection: string, filter: z.infer<typeof documentFilter>) =>
      (await knowledge.contents(collection)).documents(filter),
    passages: async (collection: string, filter: z.infer<typeof passageFilter>) =>
      (await knowledge.contents(collection)).passages(filter),

    async passage(id: string) {
      const passage = await knowledge.passage(id);
      if (!passage) throw new Refusal("not_found", `There is no passage "${id}".`);
      return passage;
    },

    async search(request: SearchRequest): Promise<SearchResult> {
      const { documents, failed, hasAnswer } = await knowledge.search(request);
      if (!hasAnswer && failed.every(({ code }) => code === "not_found"))
        throw new Refusal("not_found", failed.map(({ message }) => message).join(" "));
      return { documents, failed };
    },

    async create(collection: string) {
      await knowledge.create(collectionName(collection)).catch(notChanged);
      await audit("collection.created", collection);
      return { name: collection };
    },

    async remove(collection: string) {
      await knowledge.remove(collection).catch(notChanged);
      await audit("collection.deleted", collection);
      return { name: collection };
    },

    async ingest(upload: Upload) {
      collectionName(upload.collection);
      const ingested = await knowledge.ingest(upload).catch(refuseUnstored("The file was not ingested in full"));
      const { file, added, updated, removed } = ingested;
      if (added + updated + removed > 0)
        await audit("collection.ingested", upload.collection, { file, added, updated, removed });
      return ingested;
    },

    async removeDocuments(collection: string, choice: z.infer<typeof documentChoice>) {
      if ((choice.source === undefined) === (choice.file === undefined))
        throw new Refusal("bad_request", "Give either a source or a file.");
      const answer = await knowledge.removeDocuments(collection, choice).catch(notChanged);
      await audit("collection.documents_deleted", collection, { ...choice, ...answer });
      return answer;
    },

    async reindex(collection: string, options: z.infer<typeof reindexRequest>) {
      const answer = await knowledge.reindex(collection, options).catch(refuseUnstored("Indexing was not finished"));
      await audit("collection.reindexed", collection, options);
      return answer;
    },
  };
}
