import { setTimeout as sleep } from "node:timers/promises";
import { withSuggestion } from "@signalbox/shared/language/suggest";
import type { CompiledQuery } from "kysely";
import { Refusal } from "../refusal.ts";
import { type Database, type Statement, WriteFailure } from "../store/database.ts";
import { insertEach, knowledgeQuery, type Row, rangeOf } from "../store/knowledge-tables.ts";
import type { SearchIndex } from "./index/search-index.ts";

export type Collection = { number: number; name: string };

/** The knowledge tables with their index, and the writes that more than one job makes. */
export class Shelf {
  readonly query: ReturnType<typeof knowledgeQuery>;
  /** Every search begins with it, so it is compiled once. */
  private readonly finding: CompiledQuery;

  constructor(
    readonly database: Database,
    readonly index: SearchIndex,
    /** Aborts when the process is to stop. */
    readonly closing: AbortSignal = new AbortController().signal,
  ) {
    this.query = knowledgeQuery(database);
    this.finding = this.query.selectFrom("knowledge_collections").select("number").where("name", "=", "").compile();
  }

  /** One of many short writes. SQLite has one writer, so runs here and in other processes then get as long for theirs. */
  async writeInTurn(statements: Statement[]): Promise<void> {
    this.closing.throwIfAborted();
    const startedAt = performance.now();
    await this.database.write(statements);
    if (this.database.dialect === "sqlite") await sleep(Math.min(performance.now() - startedAt, 100));
  }

  async find(name: string): Promise<Collection | undefined> {
    const [row] = (await this.query.executeQuery<{ number: number }>({ ...this.finding, parameters: [name] })).rows;
    return row && { number: row.number, name };
  }

  async all(): Promise<(Row<"knowledge_collections"> & Collection)[]> {
    const reading = this.query.selectFrom("knowledge_collections").selectAll().where("name", "is not", null);
    return reading.$narrowType<Collection>().orderBy("name").execute();
  }

  async get(name: string): Promise<Collection> {
    const found = await this.find(name);
    if (found) return found;
    const names = (await this.all()).map((collection) => collection.name);
    throw new Refusal("not_found", withSuggestion(`There is no collection "${name}".`, name, names).message);
  }

  async getOrCreate(name: string): Promise<Collection> {
    for (;;) {
      const found = await this.find(name);
      if (found) return found;
      const newest = this.query.selectFrom("knowledge_collections").select("number").orderBy("number", "desc").limit(1);
      const number = ((await newest.executeTakeFirst())?.number ?? 0) + 1;
      const row = {
        number,
        name,
        next_passage: rangeOf(number)[0],
        embedder_until: 0,
        embedding_tokens: 0,
        embedding_usd: 0,
      };
      await this.database
        .write([this.query.insertInto("knowledge_collections").values(row).compile()])
        .catch((thrown) => {
          if (!(thrown instanceof WriteFailure && thrown.reason === "conflict")) throw thrown;
        });
    }
  }

  /** Begins a write that adds or removes documents. */
  changing(collection: number): Statement[] {
    const marking = this.query.updateTable("knowledge_collections").set({ updated_at: Date.now() });
    // In PostgreSQL this row's lock makes writers take turns.
    return [marking.where("number", "=", collection).compile()];
  }

  /** Takes documents out of search at once. Their passages are swept up later. */
  retiring(keys: string[]): Statement[] {
    const leaving = this.query
      .insertInto("knowledge_leftovers")
      .columns(["number", "passages", "kept_until"])
      .expression(({ selectFrom, lit }) =>
        selectFrom("knowledge_documents")
          .select(["number", "passages", lit(0).as("kept_until")])
          .where("key", "=", ""),
      );
    const texts = [leaving, this.query.deleteFrom("knowledge_documents").where("key", "=", "")].map(
      (builder) => builder.compile().sql,
    );
    return keys.flatMap((key) => texts.map((sql) => ({ sql, parameters: [key] })));
  }

  addingVectors(rows: Row<"knowledge_vectors">[]): Statement[] {
    return [...insertEach(this.database, "knowledge_vectors", rows), ...this.index.addVectors(rows)];
  }
}
