import { StepFailure } from "@signalbox/shared/language/errors";
import { LIMITS } from "@signalbox/shared/language/limits";
import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import type { Usage } from "@signalbox/shared/language/usage";
import { z } from "zod";
import type { Clock } from "../clock.ts";
import { readPast } from "../network/bodies.ts";
import { Breaker } from "./breaker.ts";
import type { EmbeddingListener } from "./embedder.ts";
import type { Endpoint } from "./endpoint.ts";
import { isOutage, ownFailure, PromptTooLong, sentenceOf } from "./failures.ts";
import { priced, textTokens } from "./tokens.ts";

/** Cohere counts no tokens. Jina, llama.cpp and vLLM do. */
const answerSchema = z.object({
  results: z.array(z.object({ index: z.int(), relevance_score: z.number() })),
  usage: z.object({ total_tokens: z.number().nullish() }).nullish(),
});

/** A rerank model of the settings, behind `POST /rerank` in the shape of Cohere and Jina. */
export class Reranker {
  readonly breaker: Breaker;

  constructor(
    readonly name: string,
    readonly settings: ModelSettings,
    private readonly connect: () => Endpoint,
    clock: Clock,
  ) {
    this.breaker = new Breaker(name, settings.breaker, clock);
  }

  /** The model reads the query once with each text. */
  estimate(query: string, texts: string[]): Usage {
    const tokens = texts.reduce((total, text) => total + textTokens(query + text), 0);
    return { ...priced(this.settings, tokens, 0), estimated: true };
  }

  /** A score for each text, in the order of the texts and on the model's own scale. */
  async score(query: string, texts: string[], listener: EmbeddingListener): Promise<number[]> {
    const { signal } = listener;
    const endpoint = this.connect();
    const { host } = endpoint.base;
    const { model, body } = this.settings;
    const request = { model, query, documents: texts, top_n: texts.length, ...body };
    this.breaker.enter();
    try {
      const response = await endpoint.post("rerank", request, listener);
      const { scores, tokens } = this.read(await readPast(response, LIMITS.payloadBytes), texts, host);
      this.breaker.answered();
      listener.spend?.(tokens ? priced(this.settings, tokens, 0) : this.estimate(query, texts));
      return scores;
    } catch (thrown) {
      if (ownFailure(signal.reason)?.failure.code === "timeout")
        this.breaker.failed(`${host} did not answer before the step's timeout.`);
      signal.throwIfAborted();
      const failure = this.explain(thrown, endpoint);
      if (isOutage(failure)) this.breaker.failed(failure.message);
      else this.breaker.answered();
      throw failure;
    }
  }

  private explain(thrown: unknown, endpoint: Endpoint): StepFailure {
    const own = ownFailure(thrown);
    const { host } = endpoint.base;
    if (!own)
      return new StepFailure("agent_error", `The answer from ${host} broke off: ${endpoint.blank(sentenceOf(thrown))}`);
    // llama.cpp answers 500 for a pair that does not fit its batch.
    if (!(own instanceof PromptTooLong) && !/too large to process/.test(own.message)) return own;
    const message = `The query and a passage together are too long for the model ${this.name}. Give its server a larger context or batch size.`;
    return new StepFailure("agent_error", message, { permanent: true, status: own.failure.status });
  }

  private read(body: Buffer, texts: string[], host: string) {
    try {
      const { results, usage } = answerSchema.parse(JSON.parse(body.toString()));
      const byIndex = new Map(results.map(({ index, relevance_score }) => [index, relevance_score]));
      const scores = texts.flatMap((_, index) => byIndex.get(index) ?? []);
      if (scores.length === texts.length) return { scores, tokens: usage?.total_tokens };
    } catch {}
    const message = `${host} did not answer with a score for each passage. Check that ${this.settings.model} is a rerank model.`;
    throw new StepFailure("agent_error", message, { permanent: true });
  }
}
