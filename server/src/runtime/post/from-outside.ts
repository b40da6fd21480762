import { StepFailure } from "@signalbox/shared/language/errors";
import { type Message, requestId } from "@signalbox/shared/language/message";
import { systemClock } from "../../clock.ts";
import { newSpanId, newTraceId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import type { Runtime } from "../runtime.ts";
import { storable } from "../storable-input.ts";
import { composed, type Draft } from "./drafts.ts";
import type { Fate } from "./replies.ts";

/** Takes a caller's message. With `waitMs`, gives what has become of it by then. `to` goes round the routes. */
export async function postFromOutside(
  runtime: Runtime,
  draft: Draft,
  { waitMs = 0, to }: { waitMs?: number; to?: string } = {},
): Promise<{ message: Message; fate?: Fate }> {
  const { post, gateway, clock } = runtime;
  if (gateway.isDraining) throw new Refusal("stopping", "The server is stopping, so the message was not taken.");
  const payload = draft.payload === undefined ? undefined : storable(draft.payload);
  // Many messages may come from one span of the caller's.
  const { trace_id = newTraceId() } = draft;
  const message = composed(
    Object.assign({}, draft, { id: requestId(trace_id, newSpanId()), trace_id, payload }),
    gateway.services.project,
    clock.now(),
  );
  const watched = waitMs > 0 ? post.replies.watch(message.id) : undefined;
  const callOff = watched && systemClock.at(Date.now() + waitMs, watched.stop);
  try {
    await post.send(message, { to, is_root: draft.span_id === undefined || undefined });
    return { message, fate: await watched?.fate };
  } catch (thrown) {
    throw thrown instanceof StepFailure ? new Refusal("invalid_input", thrown.message) : thrown;
  } finally {
    callOff?.();
    watched?.stop();
  }
}
