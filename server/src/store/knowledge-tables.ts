import type { Database, Statement } from "./database.ts";

/**
 * A collection owns a range of passage numbers, and a document a range within that. Numbers are never used again.
 * A passage exists for readers only while its document has a row.
 */
export type KnowledgeTables = {
  knowledge_collections: {
    number: number;
    /** Null once it is deleted. */
    name: string | null;
    next_passage: number;
    updated_at: number | null;
    /** The process that is embedding it, and until when the others leave it alone. */
    embedder: string | null;
    embedder_until: number;
    /** Why embedding last failed. */
    error: string | null;
    /** What embedding its passages has used, with any model. The cost is null once a price was not known. */
    embedding_tokens: number;
    embedding_usd: number | null;
  };
  knowledge_documents: {
    /** That of its first passage. */
    number: number;
    key: string;
    collection: number;
    file_key: string;
    passages: number;
    hash: string;
    updated_at: number;
    source: string;
    file: string;
    title: string | null;
    metadata: string | null;
  };
  /** Metadata, one value a row, for filters. */
  knowledge_fields: { document: number; position: number; name: string; as_text: string; as_number: number | null };
  knowledge_passages: {
    number: number;
    document: number;
    collection: number;
    id: string;
    /** The identity of its vector's model, or "". */
    embedded_with: string;
    heading: string | null;
    page: number | null;
    content: string;
  };
  /** `vector` is 32-bit floats. */
  knowledge_vectors: { passage: number; model: string; text_hash: string; vector: Uint8Array };
  /** Ranges that belong to no document: one that is still being written, or one that is gone. */
  knowledge_leftovers: { number: number; passages: number; kept_until: number };
};

export type Row<Table extends keyof KnowledgeTables> = KnowledgeTables[Table];

/** The first and the last passage number. */
export type Range = readonly [number, number];

const NUMBERS_A_COLLECTION = 2 ** 32;

export const rangeOf = (collection: number): Range => [
  collection * NUMBERS_A_COLLECTION,
  (collection + 1) * NUMBERS_A_COLLECTION - 1,
];

export const knowledgeQuery = (database: Database) => database.query.withTables<KnowledgeTables>();

/** One statement a row, so that there is one text to prepare. The rows must have their keys in one order. */
export function insertEach<Table extends keyof KnowledgeTables>(
  database: Database,
  table: Table,
  rows: Row<Table>[],
): Statement[] {
  const [first] = rows;
  if (!first) return [];
  const { sql } = knowledgeQuery(database)
    .insertInto(table)
    .values(first as never)
    .compile();
  return rows.map((row) => ({ sql, parameters: Object.values(row) }));
}
