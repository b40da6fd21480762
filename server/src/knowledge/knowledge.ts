import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Passage, SearchRequest, SearchResult } from "@signalbox/shared/language/knowledge";
import { tidyUsd } from "@signalbox/shared/language/usage";
import type { Logger } from "pino";
import type { Models } from "../models/models.ts";
import type { Project } from "../project/project.ts";
import { Refusal } from "../refusal.ts";
import { knowledgeQuery, rangeOf } from "../store/knowledge-tables.ts";
import type { Store } from "../store/store.ts";
import { Contents } from "./contents.ts";
import { Embedding, type Pace } from "./embedding.ts";
import { openIndex } from "./index/open-index.ts";
import { type Ingested, ingest, type Upload } from "./ingest.ts";
import { passageById } from "./passages.ts";
import { reindex } from "./reindex.ts";
import { inTime, Search, type Searcher } from "./search.ts";
import { Shelf } from "./shelf.ts";
import { sweep } from "./sweep.ts";
import { Threads } from "./threads/threads.ts";
import { Upkeep } from "./upkeep.ts";

/** One slow search leaves a thread for the others. */
const SEARCH_THREADS = 2;
const EMBED_EVERY_MS = 10_000;
const SWEEP_EVERY_MS = 60_000;
const WATCH_EVERY_MS = 250;
export const SOURCE_TIMEOUT_MS = 10_000;

export interface KnowledgeOptions {
  project: Project;
  store: Store;
  models: Models;
  logger: Logger;
  workerFile: URL;
  pace: Pace;
}

/** The project's collections: what the API, the commands and `retrieve` stand on. */
export class Knowledge {
  private readonly closing = new AbortController();
  private readonly searchThreads: Threads;
  private readonly readingThreads: Threads;
  private readonly sweeper: Upkeep;
  private readonly embedderUpkeep: Upkeep;
  private readonly ingesting = new Set<{ collection: string; file: string; done: number; total: number }>();
  private opened: Promise<Shelf> | undefined;

  constructor(private readonly options: KnowledgeOptions) {
    const { workerFile, logger } = options;
    setMaxListeners(0, this.closing.signal);
    this.searchThreads = new Threads(workerFile, SEARCH_THREADS, { keepsOne: true });
    this.readingThreads = new Threads(workerFile, 1);
    this.sweeper = new Upkeep(() => this.tend(), SWEEP_EVERY_MS, logger, "Deleted passages could not be erased.");
    this.embedderUpkeep = new Upkeep(() => this.embedAll(), EMBED_EVERY_MS, logger, "Passages could not be embedded.");
  }

  /** Begins to embed, to sweep and to keep search ready in the background, as a server does. */
  start(): void {
    this.sweeper.start(0);
    this.embedderUpkeep.start(0);
    this.options.project.changes.on("change", () => this.embedderUpkeep.wake());
  }

  async close(): Promise<void> {
    this.closing.abort(new Refusal("stopping", "The server is stopping."));
    await Promise.all([this.sweeper.stop(), this.embedderUpkeep.stop(), this.readingThreads.close()]);
    await this.searchThreads.close();
  }

  async collections() {
    const shelf = await this.shelf();
    const embedder = this.options.models.embedder();
    const items = (await shelf.all()).map(async ({ name, number, error, updated_at, ...row }) => {
      const counts = await new Contents(shelf, { name, number }).counts(embedder?.identity);
      return {
        name,
        ...counts,
        usage: {
          input_tokens: row.embedding_tokens,
          output_tokens: 0,
          usd: row.embedding_usd && tidyUsd(row.embedding_usd),
        },
        error: embedder && counts.embedded < counts.passages ? error : null,
        updated_at: updated_at === null ? null : new Date(updated_at).toISOString(),
        ingesting: [...this.ingesting].flatMap(({ collection, ...file }) => (collection === name ? file : [])),
      };
    });
    return { model: embedder?.name ?? null, items: await Promise.all(items) };
  }

  async create(name: string): Promise<void> {
    const shelf = await this.shelf();
    if (await shelf.find(name)) throw new Refusal("conflict", `There is already a collection "${name}".`);
    await shelf.getOrCreate(name);
  }

  async remove(name: string): Promise<void> {
    const shelf = await this.shelf();
    const { number } = await shelf.get(name);
    await shelf.database.write([
      shelf.query.updateTable("knowledge_collections").set({ name: null }).where("number", "=", number).compile(),
    ]);
    this.sweeper.wake();
  }

  async contents(name: string): Promise<Contents> {
    const shelf = await this.shelf();
    return new Contents(shelf, await shelf.get(name));
  }

  async removeDocuments(name: string, which: { source?: string; file?: string }): Promise<{ removed: number }> {
    const removed = await (await this.contents(name)).remove(which);
    this.sweeper.wake();
    return { removed };
  }

  /** When it resolves, keywords find the file's passages. Their vectors follow. */
  async ingest(upload: Upload): Promise<Ingested> {
    const shelf = await this.shelf();
    const progress = { collection: upload.collection, file: upload.file, done: 0, total: 0 };
    const onProgress = (done: number, total: number) => {
      Object.assign(progress, { done, total });
      upload.onProgress?.(done, total);
    };
    this.ingesting.add(progress);
    try {
      return await this.readingThreads.lend(
        (thread) => ingest(shelf, thread, { ...upload, onProgress }),
        shelf.closing,
      );
    } finally {
      this.ingesting.delete(progress);
      this.sweeper.wake();
      this.embedderUpkeep.wake();
    }
  }

  /** Resolves when every passage of the collection has its vector, whichever process made it. */
  async embed(name: string, onProgress?: () => Promise<void>): Promise<void> {
    const shelf = await this.shelf();
    const { number } = await shelf.get(name);
    const embedding = this.embedding(shelf);
    for (let state = await embedding.advance(number); state !== "done"; state = await embedding.advance(number)) {
      if (state === "elsewhere") await sleep(WATCH_EVERY_MS, undefined, { signal: shelf.closing });
      await onProgress?.();
    }
  }

  async reindex(name: string, options: { embeddings?: boolean }): Promise<{ passages: number }> {
    const shelf = await this.shelf();
    const passages = await reindex(shelf, (await shelf.get(name)).number, options);
    this.embedderUpkeep.wake();
    return { passages };
  }

  async sweep(): Promise<void> {
    if (await this.hasCollections()) await sweep(await this.shelf());
  }

  /** `hasAnswer` is false if every source failed. */
  async search(
    request: SearchRequest,
    searcher = this.plainSearcher(),
  ): Promise<SearchResult & { hasAnswer: boolean }> {
    const search = new Search(await this.shelf(), request, this.options.models.embedder(), searcher);
    return { ...(await search.run()), hasAnswer: search.hasAnswer };
  }

  passage(id: string): Promise<Passage | undefined> {
    return passageById(this.options.store, id);
  }

  private shelf(): Promise<Shelf> {
    const { database } = this.options.store;
    this.opened ??= openIndex(database, this.searchThreads).then(
      (index) => new Shelf(database, index, this.closing.signal),
      (thrown) => {
        this.opened = undefined;
        throw thrown;
      },
    );
    return this.opened;
  }

  /** A project without knowledge never opens the index, which in PostgreSQL would add an extension. */
  private async hasCollections(): Promise<boolean> {
    const collections = knowledgeQuery(this.options.store.database).selectFrom("knowledge_collections");
    return (await collections.select("number").limit(1).execute()).length > 0;
  }

  /** A thread takes a while to start, which the first search is spared. */
  private async tend(): Promise<void> {
    if (!(await this.hasCollections())) return;
    const shelf = await this.shelf();
    await sweep(shelf);
    shelf.closing.throwIfAborted();
    await shelf.index.byKeywords(["_"], { range: rangeOf(0), limit: 1 });
  }

  private embedding(shelf: Shelf): Embedding {
    return new Embedding(shelf, () => this.options.models.embedder(), this.options.pace);
  }

  /** Collections take turns, so a large one does not keep a small one waiting. */
  private async embedAll(): Promise<void> {
    if (!this.options.models.embedder() || !(await this.hasCollections())) return;
    const shelf = await this.shelf();
    const embedding = this.embedding(shelf);
    const failures = new Map<number, unknown>();
    for (let hasAdvanced = true; hasAdvanced; ) {
      hasAdvanced = false;
      for (const { number } of await shelf.all()) {
        if (failures.has(number)) continue;
        const state = await embedding.advance(number).catch((thrown) => void failures.set(number, thrown));
        hasAdvanced ||= state === "advanced";
      }
    }
    for (const thrown of failures.values()) throw thrown;
  }

  private plainSearcher(): Searcher {
    const { signal: closing } = this.closing;
    return {
      part: (_, work) => inTime(SOURCE_TIMEOUT_MS, closing, work),
      embed: (embedder, queries) =>
        inTime(SOURCE_TIMEOUT_MS, closing, async (signal) => {
          const endTurn = await this.options.pace(embedder, signal);
          return embedder.embed(queries, "query", { signal }).finally(endTurn);
        }),
    };
  }
}
