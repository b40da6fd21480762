import { StepFailure } from "@signalbox/shared/language/errors";
import { startOf } from "@signalbox/shared/language/json";
import { type ModelSettings, modelAddress } from "@signalbox/shared/language/model-settings";
import { z } from "zod";
import { contentHash } from "../ids.ts";
import { type BatchAnswer, type BatchListener, BatchModel, isTooLarge } from "./batch-model.ts";
import { priced, textTokens } from "./tokens.ts";

/** A text that is refused at this length is not refused for its length. */
const SHORTEST_CUT = 128;

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.custom<number[]>(Array.isArray) })),
  usage: z.object({ prompt_tokens: z.number().nullish(), total_tokens: z.number().nullish() }).nullish(),
});

/** Servers limit both the number of texts and their length, and have no common code for either. */
const maySuitSmaller = (thrown: unknown) =>
  thrown instanceof StepFailure && (isTooLarge(thrown) || [400, 422].includes(thrown.failure.status ?? 0));

function identityOf(settings: ModelSettings): string {
  const { model, passage_prefix = "", body = {} } = settings;
  const address = modelAddress(settings).replace(/(\/embeddings)?\/*$/, "");
  return contentHash(JSON.stringify([address, model, passage_prefix, body])).slice(0, 16);
}

function unitVector(numbers: number[]): Float32Array | undefined {
  const length = Math.sqrt(numbers.reduce((sum, number) => sum + number * number, 0));
  return length > 0 && Number.isFinite(length) ? new Float32Array(numbers).map((number) => number / length) : undefined;
}

/** An embedding model of the settings, behind OpenAI's `POST /embeddings`. */
export class Embedder extends BatchModel {
  /** Vectors may be compared only if they were made under the same identity. */
  readonly identity = identityOf(this.settings);

  /** Vectors of length 1, so a dot product is a cosine. Of a text that is too long for the model, the start is used. */
  async embed(texts: string[], as: "query" | "passage", listener: BatchListener): Promise<Float32Array[]> {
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

  private async send(input: string[], listener: BatchListener): Promise<Float32Array[]> {
    const { vectors, tokens } = this.read(await this.post("embeddings", { input }, listener), input.length);
    const usage = priced(this.settings, tokens || textTokens(input.join("")), 0);
    listener.spend?.(tokens ? usage : { ...usage, estimated: true });
    return vectors;
  }

  private read({ text, host }: BatchAnswer, count: number) {
    try {
      const { data, usage } = answerSchema.parse(JSON.parse(text));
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
