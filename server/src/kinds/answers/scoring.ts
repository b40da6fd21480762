import { modelHost } from "@signalbox/shared/language/model-settings";
import { contentHash } from "../../ids.ts";
import type { Model } from "../../models/model.ts";
import type { Reranker } from "../../models/reranker.ts";
import type { Call, Work } from "../handler.ts";
import { askFor, inTurns } from "./ask-for.ts";

const PASSAGES_A_CALL = 10;
const TOP_MARK = 10;

const INSTRUCTIONS = `Mark how well each passage answers the query, from 0 (unrelated) to ${TOP_MARK} (answers it in full). Judge each on its own, in whatever language it is written, and give its mark under its number.`;

export function scoreByEndpoint(work: Work, reranker: Reranker, query: string, texts: string[]): Promise<number[]> {
  const { name, settings, breaker } = reranker;
  const { model, concurrency, rate, limiter } = settings;
  const request = { model, host: modelHost(settings) ?? null, query, passages: texts.length };
  const key = contentHash(JSON.stringify([request, texts]));
  return work.child({ kind: "work", name: `rerank ${name}`, key, request }, async (child) => {
    breaker.check();
    await child.pace({ key: `model:${name}`, concurrency, rate, limiter });
    await child.reserve(reranker.estimate(query, texts));
    return reranker.score(query, texts, child);
  });
}

/** From 0 to 1. The schema asks for every number, so that a model cannot leave a passage out. */
export async function scoreByChat(call: Pick<Call, "work" | "failures">, model: Model, query: string, texts: string[]) {
  const batches = Array.from({ length: Math.ceil(texts.length / PASSAGES_A_CALL) }, (_, index) =>
    texts.slice(index * PASSAGES_A_CALL, (index + 1) * PASSAGES_A_CALL),
  );
  const scores = await inTurns(batches, async (batch, index) => {
    const numbers = batch.map((_, place) => String(place + 1));
    const mark = { type: "integer", minimum: 0, maximum: TOP_MARK };
    const marks = await askFor<Record<string, number>>(call, model, {
      name: `batch ${index}`,
      instructions: INSTRUCTIONS,
      material: { query, passages: Object.fromEntries(batch.map((text, place) => [place + 1, text])) },
      schema: {
        type: "object",
        properties: Object.fromEntries(numbers.map((number) => [number, mark])),
        required: numbers,
        additionalProperties: false,
      },
    });
    return numbers.map((number) => (marks[number] ?? 0) / TOP_MARK);
  });
  return scores.flat();
}
