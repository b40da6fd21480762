import { z } from "zod";
import { MAX_FILE_BYTES } from "../../knowledge/reading/formats.ts";
import {
  documentChoice,
  documentFilter,
  knowledgeActions,
  parseMetadata,
  passageFilter,
  reindexRequest,
  searchRequest,
} from "../knowledge.ts";
import { pageOf, text, whole } from "./answers/common.ts";
import { collections, document, ingested, passage, searchResult } from "./answers/knowledge.ts";
import { type Route, type RouteRequest, route } from "./route.ts";

const named = z.object({ name: text });

/** A route that answers with what one action gives. `collection` is the path's name. */
const acting = <Body, Query>(
  definition: Omit<Route<Body, Query>, "handle">,
  act: (
    actions: ReturnType<typeof knowledgeActions>,
    collection: string,
    request: RouteRequest<Body, Query>,
  ) => Promise<unknown>,
) =>
  route<Body, Query>({
    ...definition,
    handle: async ({ runtime }, request) => ({
      status: Number(Object.keys(definition.answers)[0]),
      body: await act(knowledgeActions(runtime, request.audit), String(request.params.name), request),
    }),
  });

export const knowledgeRoutes = [
  acting(
    {
      method: "GET",
      path: "/collections",
      summary: "List the collections, with the progress of ingesting and embedding",
      answers: { 200: { description: "The collections, by name.", schema: collections } },
    },
    (actions) => actions.collections(),
  ),
  acting(
    {
      method: "POST",
      path: "/collections",
      summary: "Make an empty collection",
      body: z.strictObject({ name: text }),
      answers: { 201: { description: "It is made.", schema: named } },
    },
    (actions, _, { body }) => actions.create(body.name),
  ),
  acting(
    {
      method: "DELETE",
      path: "/collections/:name",
      summary: "Delete a collection with its documents",
      answers: { 200: { description: "No search finds it any more.", schema: named } },
    },
    (actions, collection) => actions.remove(collection),
  ),
  acting(
    {
      method: "POST",
      path: "/collections/:name/files",
      summary: "Ingest a file, and make the collection if there is none",
      takesBytes: true,
      bodyLimit: MAX_FILE_BYTES,
      query: z.strictObject({
        name: z
          .string()
          .max(1000, "must be at most 1,000 characters long")
          .describe("The file's path. Its extension says how it is read, and the same path replaces it."),
        metadata: z.string().optional().describe("A JSON object, given to each of its documents."),
      }),
      answers: { 200: { description: "Keywords find its passages. Their vectors follow.", schema: ingested } },
    },
    (actions, collection, { bytes, query }) =>
      actions.ingest({ collection, file: query.name.normalize(), bytes, metadata: parseMetadata(query.metadata) }),
  ),
  acting(
    {
      method: "GET",
      path: "/collections/:name/documents",
      summary: "List a collection's documents",
      query: documentFilter,
      answers: {
        200: { description: "The documents, in the order in which they were written.", schema: pageOf(document) },
      },
    },
    (actions, collection, { query }) => actions.documents(collection, query),
  ),
  acting(
    {
      method: "DELETE",
      path: "/collections/:name/documents",
      summary: "Delete a document, or all that came from a file",
      query: documentChoice,
      answers: { 200: { description: "No search finds them any more.", schema: z.object({ removed: whole }) } },
    },
    (actions, collection, { query }) => actions.removeDocuments(collection, query),
  ),
  acting(
    {
      method: "GET",
      path: "/collections/:name/passages",
      summary: "List a document's passages",
      query: passageFilter,
      answers: { 200: { description: "The passages, in the document's order.", schema: pageOf(passage) } },
    },
    (actions, collection, { query }) => actions.passages(collection, query),
  ),
  acting(
    {
      method: "POST",
      path: "/collections/:name/reindex",
      summary: "Index a collection's passages again",
      body: reindexRequest,
      answers: { 200: { description: "They are indexed.", schema: z.object({ passages: whole }) } },
    },
    (actions, collection, { body }) => actions.reindex(collection, body),
  ),
  acting(
    {
      method: "GET",
      path: "/passages/:id",
      summary: "Read a passage, even one that only a stored run still holds",
      answers: { 200: { description: "The passage.", schema: passage } },
    },
    (actions, _, { params }) => actions.passage(String(params.id)),
  ),
  acting(
    {
      method: "POST",
      path: "/search",
      summary: "Search collections, as retrieve does",
      scope: "read",
      body: searchRequest,
      answers: { 200: { description: "The passages, best first, and the sources that failed.", schema: searchResult } },
    },
    (actions, _, { body }) => actions.search(body),
  ),
];
