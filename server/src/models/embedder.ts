import { StepFailure } from "@signalbox/shared/language/errors";
import { startOf } from "@signalbox/shared/language/json";
import { type ModelSettings, modelAddress } from "@signalbox/shared/language/model-settings";
import type { Usage } from "@signalbox/shared/language/usage";
import { z } from "zod";
import type { Clock } from "../clock.ts";
import { contentHash } from "../ids.ts";
import { readPast } from "../network/bodies.ts";
import { Breaker } from "./breaker.ts";
import type { Endpoint } from "./endpoint.ts";
import { isOutage, ownFailure, PromptTooLong, sentenceOf } from "./failures.ts";
import { priced, textTokens } from "./tokens.ts";

const LARGEST_ANSWER_BYTES = 64 * 2 ** 20;
/** A text that is refused at this length is not refused for its length. */
const SHORTEST_CUT = 128;

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.custom<number[]>(Array.isArray) })),
  usage: z.object({ prompt_tokens: z.number().nullish(), total_tokens: z.number().nullish() }).nullish(),
});

export interface EmbeddingListener {
  signal: AbortSignal;
  traceparent?: string;
  spend?(usage: Usage): void;
}

/** Servers limit both the number of texts and their length, and have no common code for either. */
function maySuitSmaller(thrown: unknown): boolean {
  if (!(thrown instanceof StepFailure)) return false;
  const { status = 0, message } = thrown.failure;
  return thrown instanceof PromptTooLong || [400, 422].includes(status) || /too large to process/.test(message);
}

function unitVector(numbers: number[]): Float32Array | undefined {
  const length = Math.sqrt(numbers.reduce((sum, number) => sum + number * number, 0));
  return length > 0 && Number.isFinite(length) ? new Float32Array(numbers).map((number) => number / length) : undefined;
}

/** An embedding model of the settings, behind OpenAI's `POST /embeddings`. */
export class Embedder {
  /** Vectors may be compared only if they were made under the same identity. */
  readonly identity: string;
  readonly breaker: Breaker;

  constructor(
    readonly name: string,
    readonly settings: ModelSettings,
    private readonly connect: () => Endpoint,
    clock: Clock,
  ) {
    const { model, passage_prefix = "", body = {} } = settings;
    const address = modelAddress(settings).replace(/(\/embeddings)?\/*$/, "");
    this.identity = contentHash(JSON.stringify([address, model, passage_prefix, body])).slice(0, 16);
    this.breaker = new Breaker(name, settings.breaker, clock);
  }

  /** Vectors of length 1, so a dot product is a cosine. Of a text that is too long for the model, the start is used. */
  async embed(texts: string[], as: "query" | "passage", listener: EmbeddingListener): Promise<Float32Array[]> {
    const prefix = this.settings[`${as}_prefix`] ?? "";
    try {
      return await this.send(
        texts.map((text) => prefix + text),
        listener,
      );
    } catch (thrown) {
      const [first = ""] = texts;
      if (!maySuitSmaller(thrown) || (texts.length === 1 && first.length <= SHORTEST_CUT)) throw thrown;
      if (texts.length === 1) return this.embed([startOf(first, Math.floor(first.length * 0.6))], as, listener);
      const half = Math.ceil(texts.length / 2);
      const front = await this.embed(texts.slice(0, half), as, listener);
      return [...front, ...(await this.embed(texts.slice(half), as, listener))];
    }
  }

  private async send(input: string[], listener: EmbeddingListener): Promise<Float32Array[]> {
    const { signal } = listener;
    const endpoint = this.connect();
    const request = { model: this.settings.model, input, ...this.settings.body };
    this.breaker.enter();
    try {
      const response = await endpoint.post("embeddings", request, listener);
      const body = await readPast(response, LARGEST_ANSWER_BYTES);
      this.breaker.answered();
      const { vectors, tokens } = this.read(body, input.length, endpoint.base.host);
      const usage = priced(this.settings, tokens || textTokens(input.join("")), 0);
      listener.spend?.(tokens ? usage : { ...usage, estimated: true });
      return vectors;
    } catch (thrown) {
      signal.throwIfAborted();
      const said = `The answer from ${endpoint.base.host} broke off: ${endpoint.blank(sentenceOf(thrown))}`;
      const failure = ownFailure(thrown) ?? new StepFailure("agent_error", said);
      if (isOutage(failure) && !maySuitSmaller(failure)) this.breaker.failed(failure.message);
      else this.breaker.answered();
      throw failure;
    }
  }

  private read(body: Buffer, count: number, host: string) {
    try {
      const { data, usage } = answerSchema.parse(JSON.parse(body.toString()));
      const vectors = data
        .sort((one, other) => (one.index ?? 0) - (other.index ?? 0))
        .flatMap(({ embedding }) => unitVector(embedding) ?? []);
      if (vectors.length === count && vectors.every(({ length }) => length === vectors[0]?.length))
        return { vectors, tokens: usage?.prompt_tokens ?? usage?.total_tokens };
    } catch {}
    const message = `${host} did not answer with one embedding for each text. Check that ${this.settings.model} is an embedding model.`;
    throw new StepFailure("agent_error", message, { permanent: true });
  }
}
