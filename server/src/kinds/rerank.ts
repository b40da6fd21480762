import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { RERANK_DEFAULTS } from "@signalbox/shared/kinds/rerank";
import type { Quotable } from "@signalbox/shared/language/citations";
import { StepFailure } from "@signalbox/shared/language/errors";
import { isObject, type Json, startOf } from "@signalbox/shared/language/json";
import { givenPassages, withHeading } from "./answers/passages.ts";
import { scoreByChat, scoreByEndpoint } from "./answers/scoring.ts";
import type { Call, Handler } from "./handler.ts";

/** A retrieved passage is shorter. Of any other text, the start is judged. */
const LONGEST_TEXT = 4000;

function queryText(query: Json | undefined): string {
  const parts = [query].flat().filter((part) => typeof part === "string" || typeof part === "number");
  const text = [...new Set(parts)].join("\n").trim();
  if (text !== "") return text;
  throw new StepFailure(
    "template_error",
    'There is no query to rank by. Set with.query, as in "{{ input.question }}".',
  );
}

function scoresOf(call: Call<SettingsOf<"rerank">>, query: Json | undefined, passages: Quotable[]) {
  const { work, settings } = call;
  const { models } = work.services;
  const texts = passages.map((passage) => startOf(withHeading(passage), LONGEST_TEXT));
  const reranker = models.reranker(settings.model);
  return reranker
    ? scoreByEndpoint(work, reranker, queryText(query), texts)
    : scoreByChat(call, models.get(settings.model), queryText(query), texts);
}

export const rerank: Handler<SettingsOf<"rerank">> = {
  async handle(call) {
    const { top_k = RERANK_DEFAULTS.top_k, min_score = Number.NEGATIVE_INFINITY, ...settings } = call.settings;
    const { payload } = call.variables.message;
    const incoming = isObject(payload) ? payload : {};
    const query = settings.query ?? incoming.query;
    const passages = givenPassages(settings.documents, payload);
    const candidates = passages.slice(0, settings.candidates ?? Math.max(RERANK_DEFAULTS.candidates, top_k));
    const scores = candidates.length === 0 ? [] : await scoresOf(call, query, candidates);
    // The sort is stable, so equal scores keep the order of retrieval.
    const ranked = candidates
      .map((passage, index) => ({
        ...passage,
        score: scores[index] ?? 0,
        retrieved: passage.retrieved ?? { rank: index + 1, score: passage.score ?? null },
      }))
      .sort((one, other) => other.score - one.score);
    const documents = ranked.filter(({ score }) => score >= min_score).slice(0, top_k);
    // So that a passage which was found, and then lost here, can be seen.
    const dropped = ranked.slice(documents.length).map((passage: Quotable) => {
      const { id, source, heading, page, score, retrieved } = passage;
      return { id, source, heading, page, score, retrieved };
    });
    return { ...incoming, query, documents, dropped };
  },
};
