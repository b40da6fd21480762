import { anyJson, wholeNumber } from "@signalbox/shared/language/fields";
import { z } from "zod";
import { checked, pageSize, runFilter } from "../requests.ts";
import { route } from "./route.ts";
import { runEvents } from "./run-events.ts";
import { upstreamOf } from "./traceparent.ts";
import { waitFields, waitMsOf } from "./waiting.ts";

const startBody = z.strictObject({
  input: anyJson.optional().describe("The run's input. {} when left out."),
  ...waitFields,
  priority: wholeNumber(1, 9).optional().describe("Higher goes first where calls wait for a limit. 5 when left out."),
});

const idempotencyKey = z
  .string()
  .min(1, "must not be empty")
  .max(255, "must be at most 255 characters long")
  .optional();

const eventId = z
  .string()
  .regex(/^\d{1,15}$/, "must be the id of an earlier event")
  .optional();

export const runRoutes = [
  route({
    method: "POST",
    path: "/flows/:name/runs",
    summary: "Start a run",
    scope: "run",
    body: startBody,
    headers: {
      "Idempotency-Key": "A request that repeats a key gets the run that the key first started.",
      traceparent: "Makes the run part of the caller's trace.",
    },
    answers: {
      200: "With wait: the report of the run, which has ended or waits for a person.",
      202: "The report of the run, which is stored.",
    },
    async handle({ runtime }, { params, body, headers, caller }) {
      caller.needFlow(String(params.name));
      const report = await runtime.start(await runtime.publications.forCallers(String(params.name)), {
        input: body.input === undefined ? {} : body.input,
        priority: body.priority,
        caller: caller.key,
        idempotencyKey: checked(idempotencyKey, headers["idempotency-key"], "Idempotency-Key"),
        upstream: upstreamOf(headers.traceparent),
        waitMs: waitMsOf(body),
      });
      return { status: body.wait && report.status !== "running" ? 200 : 202, body: report };
    },
  }),
  route({
    method: "GET",
    path: "/runs",
    summary: "List runs, newest first",
    scope: ["read", "run"],
    query: runFilter,
    answers: { 200: "{ items, next_cursor }. An item is a report without output and steps." },
    handle: async ({ runtime }, { query, caller }) => ({
      body: await runtime.store.runs.list(caller.may("read") ? query : { ...query, caller: caller.key }),
    }),
  }),
  route({
    method: "GET",
    path: "/runs/:id",
    summary: "Read a run",
    scope: ["read", "run"],
    answers: { 200: "The run's report." },
    async handle({ runtime }, { params, caller }) {
      const report = await runtime.report(String(params.id));
      caller.needRun(report, "read");
      return { body: report };
    },
  }),
  route({
    method: "GET",
    path: "/runs/:id/events",
    summary: "Follow a run",
    scope: ["read", "run"],
    headers: { "Last-Event-ID": "Go on after this event." },
    answers: {
      200: "Server-sent events: each event of its journal by type and number, `tokens` as models write, and last `report`.",
    },
    async handle({ runtime }, { params, headers, caller }) {
      const summary = await runtime.reader.summary(String(params.id));
      caller.needRun(summary, "read");
      const after = Number(checked(eventId, headers["last-event-id"], "Last-Event-ID") ?? 0);
      return { body: undefined, stream: (signal) => runEvents(runtime, summary, after, signal) };
    },
  }),
  route({
    method: "POST",
    path: "/runs/:id/cancel",
    summary: "Cancel a run",
    scope: "run",
    answers: { 200: "The run's report. A run that had already ended keeps its status." },
    async handle({ runtime }, { params: { id = "" }, caller }) {
      if (!caller.may("edit")) caller.needRun(await runtime.reader.summary(id), "edit");
      return { body: await runtime.cancel(id) };
    },
  }),
  route({
    method: "GET",
    path: "/traces/:id",
    summary: "Read a trace's spans and messages",
    query: z.strictObject({
      cursor: z.string().regex(/^\d+$/, "must be a next_cursor of an earlier answer").optional(),
      limit: pageSize(10_000).optional(),
    }),
    answers: { 200: "{ spans, messages, next_cursor }. A message with a large payload has payload_ref in its place." },
    handle: async ({ runtime }, { params, query }) => ({
      body: await runtime.reader.spans(String(params.id), Number(query.cursor ?? 0), query.limit ?? 1000),
    }),
  }),
];
