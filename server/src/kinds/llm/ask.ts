import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { modelHost } from "@signalbox/shared/language/model-settings";
import { LRUCache } from "lru-cache";
import { contentHash } from "../../ids.ts";
import { PromptTooLong } from "../../models/failures.ts";
import type { ModelReply, ModelRequest, RecordedRequest } from "../../models/messages.ts";
import type { Model } from "../../models/model.ts";
import { priced, promptTokens } from "../../models/tokens.ts";
import type { Work } from "../handler.ts";
import { mediaBytes } from "./files.ts";

/** Set aside for a reply that has no `max_tokens`. */
const EXPECTED_REPLY_TOKENS = 256;
/** A budget with less room than this caps the reply. A higher cap could pass the server's own, which it would refuse. */
const HIGHEST_CAP = 4096;
const SMALLEST_REPLY_TOKENS = 16;

/** So that a retry does not send what the server has already refused as too long. */
const refusedAsTooLong = new LRUCache<string, PromptTooLong>({ max: 1000 });

/** Sets the call's cost aside. Gives a limit for the reply, if the budget's is the lower. */
async function reserve(work: Work, model: Model, request: ModelRequest): Promise<number | undefined> {
  const input = promptTokens(request);
  const room = Math.max(SMALLEST_REPLY_TOKENS, ((await work.tokensLeft()) ?? Number.POSITIVE_INFINITY) - input);
  await work.reserve(priced(model.settings, input, Math.min(request.max_tokens ?? EXPECTED_REPLY_TOKENS, room)));
  return room < (request.max_tokens ?? HIGHEST_CAP) ? room : undefined;
}

async function send(work: Work, model: Model, request: ModelRequest): Promise<ModelReply> {
  const { concurrency, rate, limiter } = model.settings;
  model.checkLength(request);
  model.breaker.check();
  await work.pace({ key: `model:${model.name}`, concurrency, rate, limiter });
  const bytes = await mediaBytes(request.messages, work.services.store);
  const cap = await reserve(work, model, request);
  const reply = await model.send({ ...request, max_tokens: cap ?? request.max_tokens }, work, bytes);
  if (cap !== undefined && reply.finish_reason === "length")
    throw new StepFailure("budget_exceeded", `The reply was cut off at ${cap} tokens, all that the budget had left.`);
  return reply;
}

/** One model call, as a span. `isNew` is false if the call was finished earlier, and its reply is the recorded one. */
export async function ask(work: Work, model: Model, request: ModelRequest, key: string) {
  const { settings } = model;
  const sent_to = { provider: settings.provider, model: settings.model, host: modelHost(settings) };
  const recorded = JSON.stringify({ ...request, sent_to } satisfies RecordedRequest);
  const identity = () => `${work.messageId} ${contentHash(recorded)}`;
  let isNew = false;
  const call = { kind: "model", name: model.name, key, request: JSON.parse(recorded) as Json } as const;
  const reply = await work.child(call, async (child) => {
    isNew = true;
    const refusal = refusedAsTooLong.size > 0 && refusedAsTooLong.get(identity());
    if (refusal) throw refusal;
    return send(child, model, request).catch((thrown) => {
      if (thrown instanceof PromptTooLong) refusedAsTooLong.set(identity(), thrown);
      throw thrown;
    });
  });
  return { reply, isNew };
}
