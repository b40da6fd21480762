import { distance } from "fastest-levenshtein";
import { t } from "./words.ts";

export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(Math.max(2, Math.floor(wanted.length / 3)), wanted.length - 1) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bestDistance) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** Ends a sentence with "did you mean", or with other advice when nothing is near. */
export function withSuggestion(sentence: string, typed: string, candidates: Iterable<string>, otherwise = "") {
  const suggestion = nearest(typed, candidates);
  if (suggestion === undefined) return { message: `${sentence} ${otherwise}`.trim() };
  return { message: `${sentence} ${t`Did you mean "${suggestion}"?`}`, suggestion };
}
