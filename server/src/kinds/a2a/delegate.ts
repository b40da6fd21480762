import { A2AError } from "@a2a-js/sdk/errors";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import { type Json, startOf } from "@signalbox/shared/language/json";
import { contentHash } from "../../ids.ts";
import type { Work } from "../handler.ts";
import { UNKNOWN_TYPE } from "../http/files.ts";
import { type A2aCall, agentUrl } from "./connect.ts";
import { Errand, isUnknownTask } from "./errand.ts";
import { isGivenUp } from "./given-up.ts";
import type { RemoteTask, State } from "./remote-task.ts";

type Output = { text: string; data: Json; files: Json[]; state: State; task: string | null; context: string | null };

const ENDINGS: Partial<Record<State, string>> = {
  failed: "Its task failed",
  canceled: "Its task was cancelled",
  rejected: "It refused the task",
  auth_required: "It asks for further credentials",
  input_required: "It asked a question, which this step takes only with on_question: output",
};
/** Faults of the request, which would be the same in a retry. */
const LASTING = ["INVALID_PARAMS", "UNSUPPORTED_OPERATION", "CONTENT_TYPE_NOT_SUPPORTED", "VERSION_NOT_SUPPORTED"];

/** The tasks whose fate an earlier attempt is already watching. */
const watched = new Set<string>();

function outputOf(task: RemoteTask, work: Work): Output {
  const data = task.parts.flatMap(({ content }) => (content?.$case === "data" ? [content.value as Json] : []));
  const files = task.parts.flatMap(({ content, filename, mediaType }): Json[] => {
    const about = { name: filename || "file", type: mediaType || UNKNOWN_TYPE };
    if (content?.$case === "url") return [{ url: content.value, ...about }];
    if (content?.$case !== "raw") return [];
    const hash = contentHash(content.value);
    work.commitWithReply(work.services.store.payloads.put(hash, content.value, work.traceId));
    return [{ $file: hash, ...about, size: content.value.length }];
  });
  const { text, state, id, context } = task;
  return {
    text,
    data: data.length > 1 ? data : (data[0] ?? null),
    files,
    state,
    task: id || null,
    context: context || null,
  };
}

function withoutStartOf(text: string, secret: string): string {
  for (let length = secret.length - 1; length > 0; length--)
    if (text.endsWith(secret.slice(0, length))) return text.slice(0, -length);
  return text;
}

/** Viewers can only be given more, so text that the agent takes back is left for the output to correct. */
function showing(work: Work, names: readonly string[]): (text: string) => void {
  const { secrets } = work.services.project;
  const values = names.flatMap((name) => secrets.read(name) ?? []);
  let shown = "";
  return (written) => {
    // An agent can repeat its key a few letters at a time, and half of one would not be blanked.
    const text = values.reduce(withoutStartOf, secrets.blank(written));
    if (text.length === shown.length || !text.startsWith(shown)) return;
    work.stream(text.slice(shown.length));
    shown = text;
  };
}

async function cancelIfGivenUp(errand: Errand, work: Work, closing: AbortSignal): Promise<void> {
  await errand.close(closing);
  const { id, state } = errand.task;
  const key = `${work.messageId} ${id}`;
  if (id === "" || state !== "working" || watched.has(key)) return;
  watched.add(key);
  try {
    if (await isGivenUp(work, closing)) await errand.cancel();
  } catch (thrown) {
    const cause = work.services.project.secrets.blank(messageOf(thrown));
    work.services.logger.warn({ span_id: work.span, task: id, cause }, "An A2A task could not be cancelled.");
  } finally {
    watched.delete(key);
  }
}

/** Both halves are journalled, so a repeat finds the task that was begun, or how it ended. */
async function carryOut(call: A2aCall, number: number): Promise<{ output: Output; isNew: boolean }> {
  const { work, settings, variables } = call;
  const errand = new Errand(call);
  const { task } = errand;
  const content = settings.message ?? variables.message.payload;
  let isNew = false;
  const close = () => work.services.client.afterwork.add((closing) => cancelIfGivenUp(errand, work, closing));
  work.signal.addEventListener("abort", close);
  try {
    const sending = { kind: "work", name: "send message", key: `send ${number}`, request: content } as const;
    const begun = await work.child(sending, async (child) => {
      isNew = true;
      await errand.begin(number === 0 ? work.messageId : `${work.messageId}-${number}`, content);
      return outputOf(task, child);
    });
    task.id ||= begun.task ?? "";
    const follow = async (child: Work): Promise<Output> => {
      isNew = true;
      try {
        await errand.follow(showing(child, call.secrets));
        return outputOf(task, child);
      } catch (thrown) {
        if (!isUnknownTask(thrown)) throw thrown;
        return { ...begun, state: "failed", text: "the agent no longer knows it." };
      }
    };
    const following = { kind: "work", name: "follow task", key: `follow ${number}` } as const;
    const output = begun.state === "working" ? await work.child(following, follow) : begun;
    task.state = output.state;
    if (output.state === "auth_required" || (output.state === "input_required" && settings.on_question !== "output"))
      await errand.cancel().catch(() => {});
    return { output, isNew };
  } finally {
    work.signal.removeEventListener("abort", close);
    if (!work.signal.aborted) close();
  }
}

async function answerOf(call: A2aCall): Promise<Output> {
  for (let number = 0; ; number++) {
    const { output, isNew } = await carryOut(call, number);
    const { state, text } = output;
    if (state === "completed" || (state === "input_required" && call.settings.on_question === "output")) return output;
    // Only a task that is known to have failed, in an earlier attempt, is followed by another.
    if (state === "failed" && !isNew && number < call.failures.length) continue;
    const reason = text ? `: ${startOf(text, 1000)}` : ".";
    throw new StepFailure("agent_error", `${ENDINGS[state]}${reason}`, { permanent: state !== "failed" });
  }
}

/** Makes one attempt at an `a2a` step. */
export async function delegate(call: A2aCall): Promise<Output> {
  const { origin, pathname } = agentUrl(call);
  try {
    return await answerOf(call);
  } catch (thrown) {
    call.work.signal.throwIfAborted();
    const message = `The agent at ${origin}${pathname}: ${messageOf(thrown)}`;
    if (thrown instanceof StepFailure)
      throw new StepFailure(thrown.failure.code, message, { status: thrown.failure.status, ...thrown.advice });
    throw new StepFailure("agent_error", message, {
      permanent: thrown instanceof A2AError && LASTING.includes(thrown.reason),
    });
  }
}
