import { formatDuration } from "@signalbox/shared/language/duration";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import type { FailedSource, FoundPassage, SearchRequest, SearchResult } from "@signalbox/shared/language/knowledge";
import type { Embedder } from "../models/embedder.ts";
import { Refusal } from "../refusal.ts";
import { rangeOf } from "../store/knowledge-tables.ts";
import { unembedded } from "./embedding.ts";
import { type Fused, fuse, type Ranking } from "./fusion.ts";
import type { Hit, Scope } from "./index/search-index.ts";
import { toPassage } from "./passages.ts";
import type { Collection, Shelf } from "./shelf.ts";
import { matchedWords, queryTerms, searchedText } from "./terms.ts";

const DEFAULT_TOP_K = 5;
/** How many each ranking offers when there are several to fuse. */
const FUSION_DEPTH = 100;

/** How a search's parts are carried out: in a run, each is a span under the step's time limit. */
export interface Searcher {
  part<Result>(name: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result>;
  embed(embedder: Embedder, queries: string[]): Promise<Float32Array[]>;
}

/** Gives up on work that takes too long, whether or not the work heeds its signal. */
export function inTime<Result>(ms: number, outer: AbortSignal, work: (signal: AbortSignal) => Promise<Result>) {
  return new Promise<Result>((resolve, reject) => {
    outer.throwIfAborted();
    const own = new AbortController();
    const stop = (reason: unknown) => {
      reject(reason);
      own.abort(reason);
    };
    const onAbort = () => stop(outer.reason);
    const onLate = () =>
      stop(new StepFailure("timeout", `It gave no answer within ${formatDuration(Math.round(ms))}.`));
    const timer = setTimeout(onLate, ms);
    outer.addEventListener("abort", onAbort);
    work(own.signal)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
        outer.removeEventListener("abort", onAbort);
      });
  });
}

function causeOf(thrown: unknown): Pick<FailedSource, "code" | "message"> {
  const message = messageOf(thrown);
  if (thrown instanceof Refusal && thrown.code === "not_found") return { code: "not_found", message };
  if (/dimension mismatch|different vector dimensions/.test(message))
    return {
      code: "failed",
      message: 'The model now gives vectors of another length. Run "signalbox knowledge reindex --embeddings".',
    };
  return { code: thrown instanceof StepFailure && thrown.failure.code === "timeout" ? "timeout" : "failed", message };
}

const rounded = (score: number) => Number(score.toPrecision(4));

function toFound({ hit, score, matched: { keyword, vector } }: Fused, terms: Set<string>): FoundPassage {
  const matched = {
    ...(keyword && {
      keyword: { ...keyword, score: rounded(keyword.score), terms: matchedWords(searchedText(hit), terms) },
    }),
    ...(vector && { vector: { ...vector, score: rounded(vector.score) } }),
  };
  return { ...toPassage(hit, hit.collection), score: rounded(score), matched };
}

/** One search. It goes on past a source that fails, and names it. */
export class Search {
  private readonly failed: FailedSource[] = [];
  private readonly queries: string[];
  private readonly embedder: Embedder | undefined;
  private readonly depth: number;
  /** Whether any source has been searched. */
  hasAnswer = false;

  constructor(
    private readonly shelf: Shelf,
    private readonly request: SearchRequest,
    embedder: Embedder | undefined,
    private readonly searcher: Searcher,
  ) {
    const { query, mode, top_k = DEFAULT_TOP_K } = request;
    this.queries = [
      ...new Set(
        [query]
          .flat()
          .map((one) => String(one).trim())
          .filter(Boolean),
      ),
    ];
    this.embedder = mode === "keyword" ? undefined : embedder;
    this.depth = this.embedder || this.queries.length > 1 ? Math.max(top_k, FUSION_DEPTH) : top_k;
  }

  async run(): Promise<SearchResult> {
    const { mode, top_k = DEFAULT_TOP_K } = this.request;
    const names = [...new Set([this.request.collections].flat())];
    const found = await Promise.all(names.map((name) => this.shelf.get(name).catch(this.noting(name, "keyword"))));
    const collections = found.flatMap((collection) => collection ?? []);
    const terms = mode === "vector" ? [] : this.queries.map(queryTerms);
    this.hasAnswer = collections.length > 0 && this.queries.length === 0;
    const rankings = await Promise.all([
      this.rank("keyword", collections, terms, async (own, scope) =>
        own.length > 0 ? this.shelf.index.byKeywords(own, scope) : [],
      ),
      this.rankByVector(collections),
    ]);
    const allTerms = new Set(terms.flat());
    const best = fuse(rankings.flat(), this.depth, this.embedder?.identity).slice(0, top_k);
    const place = ({ source, stage }: FailedSource) => `${stage} ${source}`;
    const failed = this.failed.sort((one, other) => place(one).localeCompare(place(other)));
    return { documents: best.map((fused) => toFound(fused, allTerms)), failed };
  }

  private noting(source: string, stage: FailedSource["stage"]) {
    return (thrown: unknown) => void this.failed.push({ source, stage, ...causeOf(thrown) });
  }

  private async rank<Query>(
    way: Ranking["way"],
    collections: Collection[],
    queries: Query[],
    find: (query: Query, scope: Scope) => Promise<Hit[]>,
  ): Promise<Ranking[]> {
    if (queries.length === 0) return [];
    const answers = await Promise.all(
      collections.map(async ({ name, number }) => {
        const scope = { range: rangeOf(number), filter: this.request.filter, limit: this.depth };
        const lists = await this.searcher
          .part(`${way} search in ${name}`, (signal) =>
            Promise.all(queries.map((one) => find(one, { ...scope, signal }))),
          )
          .catch(this.noting(name, way));
        if (lists) this.hasAnswer = true;
        return lists?.map((hits) => hits.map((hit) => ({ ...hit, collection: name })));
      }),
    );
    return queries.map((_, at) => ({ way, hits: answers.flatMap((lists) => lists?.[at] ?? []) }));
  }

  private async rankByVector(collections: Collection[]): Promise<Ranking[]> {
    const { embedder, queries } = this;
    const { mode, min_similarity = Number.NEGATIVE_INFINITY } = this.request;
    if (!embedder && mode === "vector")
      this.noting("models", "embedding")(new Error("The settings have no model with type: embedding."));
    if (!embedder || collections.length === 0 || queries.length === 0) return [];
    const [vectors] = await Promise.all([
      this.searcher.embed(embedder, queries).catch(this.noting(embedder.name, "embedding")),
      ...collections.map((collection) => this.noteUnembedded(collection, embedder)),
    ]);
    return this.rank("vector", collections, vectors ?? [], async (vector, scope) => {
      const hits = await this.shelf.index.byVector(vector, embedder.identity, scope);
      return hits.filter(({ score }) => score >= min_similarity);
    });
  }

  private async noteUnembedded({ number, name }: Collection, embedder: Embedder): Promise<void> {
    if ((await unembedded(this.shelf, number, embedder, 1)).length === 0) return;
    const message = `Some passages have no vector of ${embedder.name} yet, so only keywords find them.`;
    this.failed.push({ source: name, stage: "vector", code: "incomplete", message });
  }
}
