import { StepFailure } from "@signalbox/shared/language/errors";
import type { Usage } from "@signalbox/shared/language/usage";
import { z } from "zod";
import { type BatchAnswer, type BatchListener, BatchModel, isTooLarge } from "./batch-model.ts";
import { priced, textTokens } from "./tokens.ts";

/** Cohere counts no tokens. Jina, llama.cpp and vLLM do. */
const answerSchema = z.object({
  results: z.array(z.object({ index: z.int(), relevance_score: z.number() })),
  usage: z.object({ total_tokens: z.number().nullish() }).nullish(),
});

/** A rerank model of the settings, behind `POST /rerank` in the shape of Cohere and Jina. */
export class Reranker extends BatchModel {
  /** The model reads the query once with each text. */
  estimate(query: string, texts: string[]): Usage {
    const tokens = texts.reduce((total, text) => total + textTokens(query + text), 0);
    return { ...priced(this.settings, tokens, 0), estimated: true };
  }

  /** A score for each text, in the order of the texts and on the model's own scale. */
  async score(query: string, texts: string[], listener: BatchListener): Promise<number[]> {
    const request = { query, documents: texts, top_n: texts.length };
    const answer = await this.post("rerank", request, listener).catch((thrown) => {
      if (!(thrown instanceof StepFailure && isTooLarge(thrown))) throw thrown;
      const message = `The query and a passage together are too long for the model ${this.name}. Give its server a larger context or batch size.`;
      throw new StepFailure("agent_error", message, { permanent: true, status: thrown.failure.status });
    });
    const { scores, tokens } = this.read(answer, texts);
    listener.spend?.(tokens ? priced(this.settings, tokens, 0) : this.estimate(query, texts));
    return scores;
  }

  private read({ text, host }: BatchAnswer, texts: string[]) {
    try {
      const { results, usage } = answerSchema.parse(JSON.parse(text));
      const byIndex = new Map(results.map(({ index, relevance_score }) => [index, relevance_score]));
      const scores = texts.flatMap((_, index) => byIndex.get(index) ?? []);
      if (scores.length === texts.length) return { scores, tokens: usage?.total_tokens };
    } catch {}
    const message = `${host} did not answer with a score for each passage. Check that ${this.settings.model} is a rerank model.`;
    throw new StepFailure("agent_error", message, { permanent: true });
  }
}
