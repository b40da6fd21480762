import { z } from "zod";
import { anyJson, field, name, wholeNumber } from "../language/fields.ts";
import { t } from "../language/words.ts";
import { asText, defineKind } from "./kind.ts";
import { modelProblems } from "./llm.ts";
import { PASSAGES } from "./outputs.ts";

export const RERANK_DEFAULTS = { candidates: 30, top_k: 5 };

export const rerank = defineKind({
  title: "Rerank",
  help: "Has a model put passages in order of relevance, and keeps the best. It takes the output of retrieve as it comes.",
  settings: z.strictObject({
    model: field(name.optional(), {
      title: "Model",
      description: "A rerank or chat model. When left out: the project's rerank model, or else its default chat model.",
      control: "ranking-model",
    }),
    top_k: field(wholeNumber(1, 1000).optional(), {
      title: "Passages to keep",
      description: "The best ones, after reranking.",
      placeholder: "5",
    }),
    candidates: field(wholeNumber(1, 1000).optional(), {
      title: "Candidates",
      description: "Only this many, from the top of the list, go to the model.",
      placeholder: "30",
    }),
    min_score: field(z.number({ error: t`must be a number` }).optional(), {
      title: "Lowest score",
      description: "Passages below it are dropped. A chat model scores from 0 to 1; a rerank model has its own scale.",
      advanced: true,
    }),
    query: field(anyJson.optional(), {
      title: "Query",
      description: "What the passages should answer. The payload's query when left out.",
      control: "value",
      placeholder: "{{ payload.query }}",
      advanced: true,
    }),
    documents: field(anyJson.optional(), {
      title: "Passages",
      description: "A list of passages or texts. The payload's documents when left out.",
      control: "value",
      placeholder: "{{ payload.documents }}",
      advanced: true,
    }),
  }),
  initial: {},
  output: () => ({ properties: { query: {}, documents: PASSAGES, dropped: { type: "array" } } }),
  summary: ({ top_k, candidates }) =>
    t`best ${asText(top_k ?? RERANK_DEFAULTS.top_k)} of ${asText(candidates ?? RERANK_DEFAULTS.candidates)}`,
  problems(written, known) {
    const { models, rerankers = [] } = known ?? {};
    if (written.model == null) return rerankers.length > 0 ? [] : modelProblems(written, models);
    return rerankers.includes(String(written.model)) ? [] : modelProblems(written, models);
  },
});
