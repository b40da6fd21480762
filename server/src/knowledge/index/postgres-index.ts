import { CompiledQuery, sql } from "kysely";
import type { Database, Statement } from "../../store/database.ts";
import type { Range, Row } from "../../store/knowledge-tables.ts";
import { bestOf, type Hit, type Scope, type SearchIndex } from "./search-index.ts";

/** BM25's usual constants, which are FTS5's too. */
const [K1, B] = [1.2, 0.75];
const MOST_POSITIONS = 255;
/** Passages are scored if they have one of a query's rarest terms, taken until about this many have. */
const CANDIDATES = 5000;
/** The totals of a large index change slowly, and take a while to count. */
const TOTALS_KEPT = { fromPassages: 10_000, ms: 30_000 };

/** As FTS5 reckons it, so that both databases rank alike. */
const rarityOf = (count: number, passages: number) =>
  Math.max(Math.log((Math.max(passages - count, 0) + 0.5) / (count + 0.5)), 1e-6);

const literal = (vector: Float32Array) => `[${vector.join(",")}]`;

/** A `tsvector` of our own terms, scored by BM25 since `ts_rank` ignores how rare a term is, and pgvector if it is there. */
export class PostgresIndex implements SearchIndex {
  private totals = { passages: 0, length: 1, at: 0 };

  /** The extension is made if the server has it and this role may. */
  static async open(database: Database): Promise<PostgresIndex> {
    const exists = async () =>
      (await sql`select 1 where to_regclass('knowledge_index_vectors') is not null`.execute(database.query)).rows
        .length > 0;
    if (await exists()) return new PostgresIndex(database, true);
    const making = [
      "create extension if not exists vector",
      "create table if not exists knowledge_index_vectors (passage bigint primary key, model text not null, embedding vector not null)",
    ].map((text) => CompiledQuery.raw(text));
    await database.write([...database.lock("knowledge index", "alone"), ...making]).catch(() => {});
    return new PostgresIndex(database, await exists());
  }

  private constructor(
    private readonly database: Database,
    private readonly hasVectors: boolean,
  ) {}

  add(passage: number, terms: string): Statement {
    const all = terms ? terms.split(" ") : [];
    // Only how often a term comes is needed, so its positions merely count.
    const positions = new Map<string, number[]>();
    for (const term of all) {
      const own = positions.get(term) ?? [];
      if (own.length < MOST_POSITIONS) own.push(own.length + 1);
      positions.set(term, own);
    }
    return {
      sql: "insert into knowledge_index (passage, length, terms) values ($1, $2, $3::tsvector) on conflict do nothing",
      parameters: [passage, all.length, [...positions].map(([term, at]) => `'${term}':${at}`).join(" ")],
    };
  }

  addVectors(rows: Row<"knowledge_vectors">[]): Statement[] {
    if (!this.hasVectors) return [];
    return rows.map(({ passage, model, vector }) => ({
      sql: `insert into knowledge_index_vectors values ($1, $2, $3::vector)
        on conflict (passage) do update set model = excluded.model, embedding = excluded.embedding`,
      parameters: [passage, model, literal(new Float32Array(new Uint8Array(vector).buffer))],
    }));
  }

  remove(range: Range): Statement[] {
    const tables = ["knowledge_index", ...(this.hasVectors ? ["knowledge_index_vectors"] : [])];
    return tables.map((table) => ({ sql: `delete from ${table} where passage between $1 and $2`, parameters: range }));
  }

  async byKeywords(terms: string[], scope: Scope): Promise<Hit[]> {
    const [{ passages, length }, counted] = await Promise.all([this.readTotals(), this.rarestFirst(terms)]);
    if (counted.length === 0) return [];
    const rarity = counted.map(({ term, count }) => [term, rarityOf(count, passages)]);
    const present = counted.map(({ term }) => term);
    const search = (anyOf: string[]) => {
      const scored = sql`select passage as number, (
          select sum((${JSON.stringify(Object.fromEntries(rarity))}::jsonb ->> lexeme)::float8 * cardinality(positions) * ${K1 + 1}::float8
            / (cardinality(positions) + ${K1 * (1 - B)}::float8 + ${(K1 * B) / length}::float8 * i.length))
          from unnest(ts_filter(setweight(terms, 'A', string_to_array(${present.join(" ")}, ' ')), '{a}'))
        ) as score
        from knowledge_index i where terms @@ ${anyOf.map((term) => `'${term}'`).join(" | ")}::tsquery
        and passage between ${scope.range[0]} and ${scope.range[1]}`;
      return bestOf(this.database, this, scored, scope);
    };
    let taken = 0;
    const rarest = present.filter((_, index) => {
      taken += counted[index]?.count ?? 0;
      return index === 0 || taken <= CANDIDATES;
    });
    const hits = await search(rarest);
    return hits.length < scope.limit && rarest.length < present.length ? search(present) : hits;
  }

  async byVector(vector: Float32Array, model: string, scope: Scope): Promise<Hit[]> {
    if (!this.hasVectors)
      throw new Error(
        'PostgreSQL lacks the pgvector extension. Add it, restart, and run "signalbox knowledge reindex".',
      );
    const scored = sql`select passage as number, -(embedding <#> ${literal(vector)}::vector) as score
      from knowledge_index_vectors where model = ${model} and passage between ${scope.range[0]} and ${scope.range[1]}`;
    return bestOf(this.database, this, scored, scope);
  }

  async select<Result>({ sql: text, parameters }: Statement, signal?: AbortSignal): Promise<Result[]> {
    signal?.throwIfAborted();
    return (await this.database.query.executeQuery<Result>(CompiledQuery.raw(text, [...parameters]))).rows;
  }

  private async rarestFirst(terms: string[]) {
    const counting = sql<{ term: string; count: number }>`select term,
      (select count(*) from knowledge_index where terms @@ quote_literal(term)::tsquery) as count
      from unnest(string_to_array(${terms.join(" ")}, ' ')) term order by 2, 1`;
    return (await counting.execute(this.database.query)).rows.filter(({ count }) => count > 0);
  }

  private async readTotals() {
    const { passages, at } = this.totals;
    if (passages >= TOTALS_KEPT.fromPassages && Date.now() - at < TOTALS_KEPT.ms) return this.totals;
    const counting = sql<{ passages: number; length: number }>`
      select count(*) as passages, greatest(avg(length), 1)::float8 as length from knowledge_index`;
    this.totals = { ...this.totals, ...(await counting.execute(this.database.query)).rows[0], at: Date.now() };
    return this.totals;
  }
}
