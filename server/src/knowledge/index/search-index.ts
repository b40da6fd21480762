import type { MetadataFilter } from "@signalbox/shared/language/knowledge";
import { type RawBuilder, sql } from "kysely";
import type { Database, Statement } from "../../store/database.ts";
import type { Range, Row } from "../../store/knowledge-tables.ts";
import { PASSAGE_COLUMNS, type PassageRow } from "../passages.ts";
import { filterConditions } from "./filter.ts";

export interface Scope {
  range: Range;
  filter?: MetadataFilter;
  limit: number;
  signal?: AbortSignal;
}

export type Hit = PassageRow & { score: number; embedded_with: string };

/** What makes passages quick to find. All of it can be made again from the plain tables. */
export interface SearchIndex {
  /** `terms` are joined by spaces. */
  add(passage: number, terms: string): Statement;
  /** Follows rows of `knowledge_vectors` that are written in the same transaction. */
  addVectors(rows: Row<"knowledge_vectors">[]): Statement[];
  remove(range: Range): Statement[];
  /** The best by BM25 of those that have any of the terms. */
  byKeywords(terms: string[], scope: Scope): Promise<Hit[]>;
  /** The best by cosine, of those that this model embedded. */
  byVector(vector: Float32Array, model: string, scope: Scope): Promise<Hit[]>;
  /** Reads that may be slow, made without holding up the process. */
  select<Result>(statement: Statement, signal?: AbortSignal): Promise<Result[]>;
}

export const bytesOf = (vector: Float32Array) => Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);

/** The best passages of `scored`, a query for `number` and `score`, that belong to a document within the filter. */
export async function bestOf(
  database: Database,
  index: SearchIndex,
  scored: RawBuilder<unknown>,
  { filter = {}, limit, signal }: Scope,
): Promise<Hit[]> {
  const best = (candidates: RawBuilder<unknown>) =>
    index.select<Hit>(
      sql`select s.score, p.embedded_with, ${PASSAGE_COLUMNS}
        from (${candidates} order by 2 desc, 1 limit ${sql.lit(limit)}) s
        left join knowledge_passages p on p.number = s.number
        left join knowledge_documents d on d.number = p.document
        order by s.score desc, s.number`.compile(database.query),
      signal,
    );
  const conditions = filterConditions(filter);
  if (conditions.length === 0) {
    // Only the best are joined. That is enough unless one of them is of a document half written or just deleted.
    const hits = await best(scored);
    if (hits.every(({ source }) => source !== null)) return hits;
  }
  const joins = [sql`p.number = c.number`, sql`d.number = p.document`, ...conditions];
  return best(
    sql`select c.number, c.score from (${scored}) c cross join knowledge_passages p cross join knowledge_documents d
      where ${sql.join(joins, sql` and `)}`,
  );
}
