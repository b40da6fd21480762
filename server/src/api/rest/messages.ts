import { topicPattern } from "@signalbox/shared/language/topics";
import { z } from "zod";
import { Refusal } from "../../refusal.ts";
import { postFromOutside } from "../../runtime/post/from-outside.ts";
import type { Fate } from "../../runtime/post/replies.ts";
import { noteLetters } from "../audit.ts";
import { letterEdit, letterFilter, letterSelection, messageFields, pageSize } from "../requests.ts";
import { pageOf, text, whole } from "./answers/common.ts";
import { counted, deadLetter, message, receipt, unanswered, undelivered } from "./answers/messages.ts";
import { route } from "./route.ts";
import { upstreamOf } from "./traceparent.ts";
import { waitFields, waitMsOf } from "./waiting.ts";

function deadAnswer(id: string, { error: { code, message }, trace_id, dead_letter }: Fate & { status: "dead" }) {
  return { status: code === "timeout" ? 504 : 502, body: { error: { code, message }, id, trace_id, dead_letter } };
}

function oneOrNone(count: number, id: unknown): number {
  if (count === 0)
    throw new Refusal("not_found", `There is no dead letter ${id}. It may have been replayed or discarded.`);
  return count;
}

export const messageRoutes = [
  route({
    method: "POST",
    path: "/messages",
    summary: "Send a message on a topic",
    body: z.strictObject({ ...messageFields, ...waitFields }),
    headers: { traceparent: "Makes the message part of the caller's trace." },
    answers: {
      200: { description: "With wait: the reply.", schema: message },
      202: { description: "The message is stored.", schema: receipt },
      502: { description: "With wait: it has become a dead letter.", schema: undelivered },
      504: { description: "With wait: it has become a dead letter by a timeout.", schema: undelivered },
    },
    async handle({ project, runtime }, { body, headers }) {
      await project.refresh();
      const draft = Object.assign(body, upstreamOf(headers.traceparent));
      const { message, fate } = await postFromOutside(runtime, draft, { waitMs: waitMsOf(body) });
      if (fate?.status === "replied") return { body: fate.reply };
      if (fate?.status === "dead") return deadAnswer(message.id, fate);
      return { status: 202, body: { id: message.id, trace_id: message.trace_id } };
    },
  }),
  route({
    method: "GET",
    path: "/messages/:id/reply",
    summary: "Read a message's reply",
    answers: {
      200: { description: "The reply.", schema: message },
      202: { description: "It is pending, or dead with its error.", schema: unanswered },
    },
    async handle({ runtime }, { params: { id = "" } }) {
      const fate = /^[0-9a-f]{32}$/.test(id) ? await runtime.post.replies.fateOf(id) : undefined;
      if (!fate) throw new Refusal("not_found", `There is no message ${id}. It may have passed its retention.`);
      return fate.status === "replied" ? { body: fate.reply } : { status: 202, body: { id, ...fate } };
    },
  }),
  route({
    method: "GET",
    path: "/messages/stream",
    summary: "Listen to topics",
    query: z.strictObject({ topic: topicPattern }),
    answers: {
      200: {
        description:
          "Server-sent events: `message` with each message, and `missed` with a count if the reader falls behind.",
        events: { listening: text, message, missed: whole },
      },
    },
    handle: async ({ runtime }, { query }) => ({
      body: undefined,
      async *stream(signal) {
        const heard = runtime.post.subscribers.listen(query.topic, signal);
        yield { event: "listening", data: query.topic };
        for await (const item of heard)
          yield "message" in item ? { event: "message", data: item.message } : { event: "missed", data: item.missed };
      },
    }),
  }),
  route({
    method: "GET",
    path: "/dead-letters",
    summary: "List dead letters, newest first",
    query: z.strictObject({ ...letterFilter, cursor: z.string().optional(), limit: pageSize(1000).optional() }),
    answers: { 200: { description: "A page of letters.", schema: pageOf(deadLetter) } },
    handle: async ({ runtime }, { query }) => ({ body: await runtime.deadLetters.list(query) }),
  }),
  route({
    method: "GET",
    path: "/dead-letters/:id",
    summary: "Read a dead letter",
    answers: { 200: { description: "The letter, with its whole payload.", schema: deadLetter } },
    handle: async ({ runtime }, { params }) => ({ body: await runtime.deadLetters.get(String(params.id)) }),
  }),
  route({
    method: "POST",
    path: "/dead-letters/:id/replay",
    summary: "Send a dead letter again, edited or as it is",
    body: z.strictObject(letterEdit),
    answers: { 200: counted },
    async handle({ project, runtime }, { params: { id = "" }, body, audit }) {
      await project.refresh();
      return {
        body: await noteLetters(audit, "replay", oneOrNone(await runtime.deadLetters.replay({ ids: [id] }, body), id)),
      };
    },
  }),
  route({
    method: "POST",
    path: "/dead-letters/:id/discard",
    summary: "Discard a dead letter",
    answers: { 200: counted },
    handle: async ({ runtime }, { params: { id = "" }, audit }) => ({
      body: await noteLetters(audit, "discard", oneOrNone(await runtime.deadLetters.discard({ ids: [id] }), id)),
    }),
  }),
  ...(["replay", "discard"] as const).map((verb) =>
    route({
      method: "POST",
      path: `/dead-letters/${verb}`,
      summary: `${verb === "replay" ? "Replay" : "Discard"} dead letters by id, by a filter, or all`,
      body: letterSelection,
      answers: { 200: counted },
      async handle({ project, runtime }, { body, audit }) {
        await project.refresh();
        return { body: await noteLetters(audit, verb, await runtime.deadLetters[verb](body)) };
      },
    }),
  ),
];
