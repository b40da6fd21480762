import { StepFailure } from "@signalbox/shared/language/errors";
import { DEFAULT_PRIORITY, isoTime, type Message, requestId } from "@signalbox/shared/language/message";
import { isEvent } from "@signalbox/shared/language/topics";
import { newSpanId, newTraceId } from "../../ids.ts";
import type { Project } from "../../project/project.ts";

export type Draft = Partial<Message> & { topic: string };

/** Fills in what a sender has left out. */
export function composed(draft: Draft, project: Project, now: number): Message {
  const { trace_id = newTraceId(), span_id = newSpanId(), topic } = draft;
  return {
    id: draft.id ?? requestId(trace_id, span_id),
    trace_id,
    span_id,
    from: draft.from ?? "user",
    role: draft.role ?? "user",
    topic,
    action: draft.action ?? null,
    payload: draft.payload === undefined ? {} : draft.payload,
    metadata: draft.metadata ?? {},
    correlation_id: draft.correlation_id ?? null,
    reply_to: draft.reply_to ?? null,
    priority: draft.priority ?? DEFAULT_PRIORITY,
    hops: draft.hops ?? 0,
    version: draft.version ?? project.routes.topics.get(topic)?.version ?? 1,
    created_at: isoTime(now),
  };
}

/** The message with its topic's defaults filled in. Throws `invalid_input`. */
export function checkedOnEntry(message: Message, project: Project): Message {
  const { topic, version, payload } = message;
  if (isEvent(topic ?? "")) throw new StepFailure("invalid_input", `Only the server sends on ${topic}.`);
  const checks = project.routes.topics.get(topic ?? "")?.checks;
  if (!checks?.size) return message;
  const check = checks.get(version);
  if (!check)
    throw new StepFailure(
      "invalid_input",
      `The topic ${topic} takes version ${[...checks.keys()].join(" or ")}, not ${version}.`,
    );
  try {
    return { ...message, payload: check(payload) };
  } catch (thrown) {
    throw thrown instanceof StepFailure
      ? new StepFailure("invalid_input", `The message does not fit the schema of ${topic}. ${thrown.message}`)
      : thrown;
  }
}
