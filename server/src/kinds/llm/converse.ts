import { StepFailure } from "@signalbox/shared/language/errors";
import { excerpt, type Json } from "@signalbox/shared/language/json";
import { contentHash } from "../../ids.ts";
import { PromptTooLong } from "../../models/failures.ts";
import type { ModelMessage, ModelReply, ModelRequest } from "../../models/messages.ts";
import type { Model } from "../../models/model.ts";
import type { Work } from "../handler.ts";
import { ask } from "./ask.ts";
import type { OutputReader } from "./output.ts";
import type { ToolSet } from "./tool-set.ts";
import { trimmed } from "./trim.ts";

/** Of a reply that was cut off, a retry shows only the start: the whole may have filled the window. */
const SHOWN_OF_CUT_REPLY = 500;

export interface Conversation {
  work: Work;
  model: Model;
  request: ModelRequest;
  tools: ToolSet;
  maxTurns: number;
  trims: boolean;
  /** How many earlier attempts ended in a bad reply. */
  mistakes: number;
  readOutput: OutputReader;
}

/** `sent` is the messages as they went, which may have been trimmed. */
async function askToFit(
  { work, model, trims }: Conversation,
  request: ModelRequest,
  key: string,
  question?: ModelMessage,
) {
  try {
    return { ...(await ask(work, model, request, key)), sent: request.messages };
  } catch (thrown) {
    const shorter = trims && thrown instanceof PromptTooLong && trimmed(request, question, thrown);
    if (!shorter) throw thrown;
    work.log("The prompt is too long, so it is trimmed and sent once more.");
    return { ...(await ask(work, model, shorter, `${key} trimmed`)), sent: shorter.messages };
  }
}

function shownAgain({ text, finish_reason }: ModelReply): ModelMessage {
  const shown = finish_reason === "length" ? text.slice(0, SHOWN_OF_CUT_REPLY).replace(/\p{Surrogate}$/u, "") : text;
  return { role: "assistant", content: shown || "(no answer)" };
}

/**
 * Asks, and runs the tools that the model calls, until it answers. Each attempt starts from the top and is given the
 * recorded results of finished calls, so it passes its earlier bad replies again, and corrects them as it goes by.
 */
export async function converse(conversation: Conversation): Promise<{ output: Json; text: string }> {
  const { tools, maxTurns, readOutput } = conversation;
  let { mistakes } = conversation;
  let messages = conversation.request.messages;
  let addedCount = 0;
  // Keys follow what the loop adds. The opening may differ by attempt, or with a memory that has grown since.
  let key = "start";
  const add = (...added: ModelMessage[]) => {
    messages = [...messages, ...added];
    addedCount += added.length;
    key = contentHash(key + JSON.stringify(added)).slice(0, 16);
  };

  for (let turn = 1; ; ) {
    const request = { ...conversation.request, messages, tools: tools.offers };
    const question = messages.slice(0, messages.length - addedCount).findLast(({ role }) => role === "user");
    const { reply, isNew, sent } = await askToFit(conversation, request, key, question);
    // What was trimmed stays so, or every later turn would first be refused.
    messages = sent;
    const { text, tool_calls = [], reasoning_blocks, finish_reason } = reply;
    if (finish_reason === "refused") {
      const message = `The model, or its server's filter, refused to answer${text ? `: ${excerpt(text, 200)}` : ""}.`;
      throw new StepFailure("agent_error", message, { permanent: true });
    }
    if (finish_reason === "tool_calls") {
      if (turn++ === maxTurns) {
        const message = `The model was still calling tools in turn ${maxTurns}, its last. Raise max_turns, or narrow its task.`;
        throw new StepFailure("agent_error", message, { permanent: true });
      }
      const results = await Promise.all(tool_calls.map((call, index) => tools.call(call, `${key} ${index}`)));
      add({ role: "assistant", content: text, reasoning_blocks, tool_calls }, ...results);
      continue;
    }
    const read = readOutput(reply);
    if ("output" in read) return { output: read.output, text };
    if (isNew || mistakes-- <= 0) throw new StepFailure("invalid_output", read.fault);
    add(shownAgain(reply), { role: "user", content: read.correction });
  }
}
