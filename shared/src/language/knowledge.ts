import { z } from "zod";
import { name, scalar, wholeNumber } from "./fields.ts";
import type { JsonObject } from "./json.ts";
import { t } from "./words.ts";

const SEARCH_LIMITS = { queries: 20, queryLength: 8000, collections: 50, results: 200, filterValues: 500 };

export const SEARCH_MODES = ["hybrid", "keyword", "vector"] as const;
export type SearchMode = (typeof SEARCH_MODES)[number];

/** An id is made from all the rest, so it never comes to name other text. */
export type Passage = {
  id: string;
  content: string;
  /** Its document: a file's path, or a row's id. */
  source: string;
  collection: string;
  title?: string;
  /** The headings above it, joined by " > ". */
  heading?: string;
  page?: number;
  metadata?: JsonObject;
};

/** Where one way of searching put a passage: its best rank over the queries, from 1, and the score there. */
export type Placing = { rank: number; score: number };

export type FoundPassage = Passage & {
  /** From 0 to 1, and only comparable within one search. */
  score: number;
  /** `terms` are the passage's words that the query found. The keyword score is BM25, and the vector's a cosine. */
  matched: { keyword?: Placing & { terms: string[] }; vector?: Placing };
};

/** A part of a search that gave nothing, or less than it should. `source` is a collection or a model. */
export type FailedSource = {
  source: string;
  stage: "keyword" | "embedding" | "vector";
  code: "not_found" | "timeout" | "failed" | "incomplete";
  message: string;
};

export type SearchResult = { documents: FoundPassage[]; failed: FailedSource[] };

const bound = z.union([z.string(), z.number()], { error: t`must be a number or a text` }).nullish();
const range = z.strictObject({ gt: bound, gte: bound, lt: bound, lte: bound });

const metadataFilter = z.record(
  z.string(),
  z.union([scalar, z.null(), z.array(scalar).max(SEARCH_LIMITS.filterValues), range], {
    error: t`must be a value, a list of values, or a range such as { gte: 2024 }`,
  }),
);

export type MetadataFilter = z.infer<typeof metadataFilter>;

const { queries, queryLength, collections, results } = SEARCH_LIMITS;
const QUERY_RULE = t`must be text of at most ${queryLength} characters, or a list of at most ${queries} such texts`;
const COLLECTIONS_RULE = t`must be a collection's name, or a list of 1 to ${collections} names`;
const SIMILARITY_RULE = t`must be a number from ${-1} to ${1}`;

// An order number that a template yields is a query too.
const query = z.union([z.string().max(queryLength, QUERY_RULE), z.number()], { error: QUERY_RULE });

/** What `retrieve` and the API's search have in common. */
export const searchFields = {
  collections: z.union([name, z.array(name).min(1, COLLECTIONS_RULE).max(collections, COLLECTIONS_RULE)], {
    error: COLLECTIONS_RULE,
  }),
  query: z.union([query, z.array(query).max(queries, QUERY_RULE)], { error: QUERY_RULE }),
  top_k: wholeNumber(1, results).optional(),
  filter: metadataFilter.optional(),
  mode: z.enum(SEARCH_MODES).optional(),
  min_similarity: z.number({ error: SIMILARITY_RULE }).min(-1, SIMILARITY_RULE).max(1, SIMILARITY_RULE).optional(),
};

export type SearchRequest = z.infer<z.ZodObject<typeof searchFields>>;
