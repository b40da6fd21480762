import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import type { Usage } from "@signalbox/shared/language/usage";
import { newSpanId } from "../ids.ts";
import type { Embedder } from "../models/embedder.ts";
import { bytesOf } from "./index/search-index.ts";
import { shortHash } from "./prepared-file.ts";
import type { Shelf } from "./shelf.ts";
import { searchedText } from "./terms.ts";

const DEFAULT_BATCH = 32;
const CALL_SECONDS = 120;
const LEASE_MS = 15_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 60_000;
const TRIES = 3;
/** A quota comes round again, so being told to wait is put up with for longer. */
const TRIES_OVER_QUOTA = 15;

/** Waits for a turn under the model's limits. Gives what ends the turn. */
export type Pace = (embedder: Embedder, signal: AbortSignal) => Promise<() => void>;

type Spend = (usage: Usage) => void;

/** The passages that have no vector of this model. As two ranges of an index, it costs nothing when there are none. */
export function unembedded({ query }: Shelf, collection: number, { identity }: Embedder, limit: number) {
  return query
    .selectFrom("knowledge_passages as p")
    .innerJoin("knowledge_documents as d", "d.number", "p.document")
    .select(["p.number", "d.title", "p.heading", "p.content"])
    .where((where) =>
      where.or(
        (["<", ">"] as const).map((side) =>
          where("p.collection", "=", collection).and("p.embedded_with", side, identity),
        ),
      ),
    )
    .limit(limit)
    .execute();
}

/** Gives passages the vectors of the model in use. What is left to do is in the tables, so it goes on after any stop. */
export class Embedding {
  private readonly id = newSpanId();

  constructor(
    private readonly shelf: Shelf,
    private readonly embedder: () => Embedder | undefined,
    private readonly pace: Pace,
  ) {}

  /** Embeds one batch, unless another process is at it. A failure is noted on the collection, and thrown. */
  async advance(collection: number): Promise<"done" | "advanced" | "elsewhere"> {
    const embedder = this.embedder();
    if (!embedder || (await unembedded(this.shelf, collection, embedder, 1)).length === 0) return "done";
    if (!(await this.hold(collection))) return "elsewhere";
    const renewal = setInterval(() => this.hold(collection).catch(() => {}), LEASE_MS / 3);
    let error: string | null = null;
    const spent: Usage[] = [];
    try {
      await this.embedBatch(collection, embedder, (usage) => spent.push(usage));
      return "advanced";
    } catch (thrown) {
      if (!this.shelf.closing.aborted) error = messageOf(thrown);
      throw thrown;
    } finally {
      clearInterval(renewal);
      for (const usage of spent) await this.record(collection, usage);
      await this.row(collection).set({ embedder_until: 0, error }).where("embedder", "=", this.id).execute();
    }
  }

  private row(collection: number) {
    return this.shelf.query.updateTable("knowledge_collections").where("number", "=", collection);
  }

  private async record(collection: number, { input_tokens, usd }: Usage): Promise<void> {
    const adding = this.row(collection).set((change) => ({
      embedding_tokens: change("embedding_tokens", "+", Math.round(input_tokens)),
      embedding_usd: usd === null ? null : change("embedding_usd", "+", usd),
    }));
    await adding.execute();
  }

  private async hold(collection: number): Promise<boolean> {
    const holding = this.row(collection)
      .set({ embedder: this.id, embedder_until: Date.now() + LEASE_MS })
      .where((where) => where("embedder_until", "<", Date.now()).or("embedder", "=", this.id));
    return (await holding.returning("number").execute()).length > 0;
  }

  private async embedBatch(collection: number, embedder: Embedder, spend: Spend): Promise<void> {
    const { query } = this.shelf;
    const passages = await unembedded(this.shelf, collection, embedder, embedder.settings.batch_size ?? DEFAULT_BATCH);
    if (passages.length === 0) return;
    const texts = passages.map(searchedText);
    const vectors = await this.call(embedder, texts, spend);
    const numbers = passages.map(({ number }) => number);
    const rows = vectors.map((vector, at) => ({
      passage: Number(numbers[at]),
      model: embedder.identity,
      text_hash: shortHash(texts[at]),
      vector: bytesOf(vector),
    }));
    await this.shelf.writeInTurn([
      query
        .updateTable("knowledge_passages")
        .set({ embedded_with: embedder.identity })
        .where("number", "in", numbers)
        .compile(),
      query.deleteFrom("knowledge_vectors").where("passage", "in", numbers).compile(),
      ...this.shelf.addingVectors(rows),
    ]);
  }

  private async call(embedder: Embedder, texts: string[], spend: Spend): Promise<Float32Array[]> {
    const { closing } = this.shelf;
    for (let tries = 1; ; tries++) {
      const endTurn = await this.pace(embedder, closing);
      const timeout = AbortSignal.timeout(CALL_SECONDS * 1000);
      let pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
      try {
        return await embedder.embed(texts, "passage", { signal: AbortSignal.any([closing, timeout]), spend });
      } catch (thrown) {
        if (timeout.aborted)
          throw new Error(
            `The model ${embedder.name} did not answer within ${CALL_SECONDS} seconds. Lower its batch_size.`,
          );
        if (!(thrown instanceof StepFailure) || thrown.advice.permanent) throw thrown;
        if (tries >= (thrown.failure.status === 429 ? TRIES_OVER_QUOTA : TRIES)) throw thrown;
        pauseMs = thrown.advice.retryAfterMs ?? pauseMs;
      } finally {
        endTurn();
      }
      await sleep(pauseMs, undefined, { signal: closing });
    }
  }
}
