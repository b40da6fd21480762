import type { CachePolicy } from "@signalbox/shared/compiler/plan";
import { messageOf } from "@signalbox/shared/language/errors";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import type { Embedder } from "../../models/embedder.ts";
import type { Resemblance } from "../../store/cached-replies.ts";
import type { Delivery } from "../delivery.ts";
import type { BoundAgent } from "../registry.ts";
import { questionOf } from "./question.ts";

/** The cache is there to save time, so it waits no longer than this for a vector. */
const PATIENCE_MS = 2000;

export interface Lookup {
  found?: { payload: Json; similarity: number };
  /** Stored with the reply, if the agent is called after all. */
  resemblance?: Resemblance;
}

/** The lowest cosine among the pairs of texts, whose unit vectors lie end to end. */
function closeness(one: Float32Array, other: Float32Array, count: number): number {
  if (one.length !== other.length) return -1;
  const width = one.length / count;
  let lowest = 1;
  for (let start = 0; start < one.length; start += width) {
    let sum = 0;
    for (let at = start; at < start + width; at++) sum += (one[at] ?? 0) * (other[at] ?? 0);
    lowest = Math.min(lowest, sum);
  }
  return Math.round(lowest * 10_000) / 10_000;
}

async function embed({ gateway, sender, request }: Delivery, embedder: Embedder, texts: string[], signal: AbortSignal) {
  const { concurrency, rate, limiter } = embedder.settings;
  const paces = [
    { key: `model:${embedder.name}`, concurrency, rate },
    ...(limiter === undefined ? [] : [gateway.registry.limiter(limiter)]),
  ].filter((pace) => pace.concurrency !== undefined || pace.rate !== undefined);
  const standing = gateway.pacer.standing(request.variables.message.priority);
  const release = paces.length > 0 ? await gateway.pacer.admit(paces, signal, standing) : undefined;
  try {
    const vectors = await embedder.embed(texts, "query", {
      signal,
      spend: (usage) => sender.spend(request, request.span, usage),
    });
    return Float32Array.from(vectors.flatMap((vector) => [...vector]));
  } finally {
    release?.();
  }
}

/** Looks for the reply to a request that means the same. Whatever goes wrong is logged, and costs only the reuse. */
export async function findSimilar(
  delivery: Delivery,
  agent: BoundAgent,
  settings: JsonObject,
  { freshMs, similar = 1 }: CachePolicy,
  cancelled: AbortSignal,
): Promise<Lookup> {
  const { gateway, sender, request } = delivery;
  const { models, store, project } = gateway.services;
  const log = (line: string): Lookup => {
    const text = project.secrets.blank(line);
    sender.trace.append({ type: "logged", at: sender.clock.now(), span: request.span, text });
    return {};
  };
  const embedder = models.embedder();
  if (!embedder) return log("The settings have no embedding model, so only an identical request is reused.");
  const identity = `${embedder.identity} ${embedder.settings.query_prefix ?? ""}`;
  const question = questionOf(agent, settings, request.variables.message, identity);
  if (!question)
    return log("The payload does not hold one to four short texts, so only an identical request is reused.");
  const { texts, family } = question;
  const impatient = AbortSignal.timeout(Math.min(PATIENCE_MS, request.timeoutMs ?? PATIENCE_MS));
  try {
    const vector = await embed(delivery, embedder, texts, AbortSignal.any([cancelled, impatient]));
    const resemblance = { family, vector, text: project.secrets.blank(texts.join("\n")) };
    const since = gateway.clock.now() - freshMs;
    const [nearest] = (await store.cachedReplies.ofFamily(family, since))
      .map((earlier) => ({ ...earlier, similarity: closeness(vector, earlier.vector, texts.length) }))
      .sort((one, other) => other.similarity - one.similarity);
    if (!nearest) return { resemblance };
    const { key, text, similarity } = nearest;
    const reply = similarity >= similar ? await store.cachedReplies.storedAfter(key, since) : undefined;
    cancelled.throwIfAborted();
    if (reply) log(`Reused the reply to ${JSON.stringify(text)}, with a similarity of ${similarity}.`);
    else log(`The nearest cached request has a similarity of ${similarity}, and ${similar} is needed.`);
    return { resemblance, found: reply && { ...reply, similarity } };
  } catch (thrown) {
    cancelled.throwIfAborted();
    const cause = impatient.aborted ? `The model ${embedder.name} gave no embedding in time.` : messageOf(thrown);
    return log(`Similar requests were not looked for. ${cause}`);
  }
}
