import { sql } from "kysely";
import type { Database, Statement } from "../../store/database.ts";
import type { Range } from "../../store/knowledge-tables.ts";
import type { Threads } from "../threads/threads.ts";
import { bestOf, bytesOf, type Scope, type SearchIndex } from "./search-index.ts";

// The driver binds every number as a float, which FTS5 does not take for a rowid.
const within = ([first, last]: Range) => sql`rowid between cast(${first} as integer) and cast(${last} as integer)`;

/** FTS5 and sqlite-vec. The driver blocks its thread, so searches are made in others. */
export class SqliteIndex implements SearchIndex {
  private file: string | undefined;

  constructor(
    private readonly database: Database,
    private readonly threads?: Threads,
  ) {}

  add(passage: number, terms: string): Statement {
    return {
      sql: "insert into knowledge_index (rowid, terms) values (cast(? as integer), ?)",
      parameters: [passage, terms],
    };
  }

  /** sqlite-vec reads the plain table. */
  addVectors(): Statement[] {
    return [];
  }

  remove(range: Range): Statement[] {
    return [sql`delete from knowledge_index where ${within(range)}`.compile(this.database.query)];
  }

  byKeywords(terms: string[], scope: Scope) {
    const anyTerm = terms.map((term) => `"${term}"`).join(" OR ");
    const scored = sql`select rowid as number, -bm25(knowledge_index) as score from knowledge_index
      where knowledge_index match ${anyTerm} and ${within(scope.range)}`;
    return bestOf(this.database, this, scored, scope);
  }

  byVector(vector: Float32Array, model: string, scope: Scope) {
    const scored = sql`select passage as number, 1 - vec_distance_cosine(vector, ${bytesOf(vector)}) as score
      from knowledge_vectors where model = ${model} and passage between ${scope.range[0]} and ${scope.range[1]}`;
    return bestOf(this.database, this, scored, scope);
  }

  async select<Result>({ sql: text, parameters }: Statement, signal?: AbortSignal): Promise<Result[]> {
    if (!this.threads) throw new Error("This index was opened for writing only.");
    this.file ??= (
      await sql<{ file: string }>`select file from pragma_database_list`.execute(this.database.query)
    ).rows[0]?.file;
    const statement = { sql: text, parameters };
    return this.threads.lend((thread) => thread.call("select", String(this.file), statement), signal) as never;
  }
}
