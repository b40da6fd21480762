import type { FoundPassage } from "@signalbox/shared/language/knowledge";
import type { Hit } from "./index/search-index.ts";

export type Candidate = Hit & { collection: string };

/** What one query found in one way, in all the collections. */
export interface Ranking {
  way: "keyword" | "vector";
  hits: Candidate[];
}

export interface Fused {
  hit: Candidate;
  score: number;
  matched: Partial<Record<Ranking["way"], NonNullable<FoundPassage["matched"]["vector"]>>>;
}

/**
 * A passage's score is its mean over the rankings, each scaled so that its best is 1. Unlike a fusion of ranks, this
 * keeps how far ahead a passage was. A passage with no vector of `model` yet is judged by its keywords alone.
 */
export function fuse(rankings: Ranking[], depth: number, model?: string): Fused[] {
  const all = new Map<number, Fused>();
  const counted = rankings.filter(({ hits }) => hits.length > 0);
  for (const { way, hits } of counted) {
    const best = hits.toSorted((one, other) => other.score - one.score).slice(0, depth);
    const top = best[0]?.score ?? 0;
    // BM25 starts at 0. Cosines crowd together, so theirs start where the candidates end.
    const floor = way === "vector" && best.length > 1 ? Math.min(best.at(-1)?.score ?? 0, top) : 0;
    for (const [at, hit] of best.entries()) {
      const fused = all.get(hit.number) ?? { hit, score: 0, matched: {} };
      all.set(hit.number, fused);
      fused.score += top > floor ? (hit.score - floor) / (top - floor) : 1;
      if (at + 1 < (fused.matched[way]?.rank ?? Number.POSITIVE_INFINITY))
        fused.matched[way] = { rank: at + 1, score: hit.score };
    }
  }
  const byKeywords = counted.filter(({ way }) => way === "keyword").length;
  for (const fused of all.values())
    fused.score /= fused.hit.embedded_with === model || fused.matched.vector ? counted.length : byKeywords;
  return [...all.values()].sort((one, other) => other.score - one.score);
}
