import { anyJson, wholeNumber } from "@signalbox/shared/language/fields";
import { z } from "zod";
import { checked, pageSize, runFilter } from "../requests.ts";
import { pageOf, refusal } from "./answers/common.ts";
import { listedRun, runEventSchemas, runReport, trace } from "./answers/runs.ts";
import { route } from "./route.ts";
import { runEvents } from "./run-events.ts";
import { upstreamOf } from "./traceparent.ts";
import { waitFields, waitMsOf } from "./waiting.ts";

const startBody = z.strictObject({
  input: anyJson.optional().describe("The run's input. {} when left out."),
  ...waitFields,
  priority: wholeNumber(1, 9).optional().describe("Higher goes first where calls wait for a limit. 5 when left out."),
});

export const idempotencyKey = z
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
      "Idempotency-Key":
        "A request that repeats a key gets the run that it first started. Each caller has keys of its own.",
      traceparent: "Makes the run part of the caller's trace.",
    },
    answers: {
      200: {
        description: "With wait: the report of the run, which has ended or waits for a person.",
        schema: runReport,
      },
      202: { description: "The report of the run, which is stored.", schema: runReport },
      409: { description: "The Idempotency-Key started a run with another input.", schema: refusal },
      422: { description: "The flow does not compile.", schema: refusal },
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
    answers: {
      200: {
        description: "A page of runs. Without the scope read, those that the key started.",
        schema: pageOf(listedRun),
      },
    },
    handle: async ({ runtime }, { query, caller }) => ({
      body: await runtime.store.runs.list(caller.may("read") ? query : { ...query, caller: caller.key }),
    }),
  }),
  route({
    method: "GET",
    path: "/runs/:id",
    summary: "Read a run",
    scope: ["read", "run"],
    answers: { 200: { description: "The run's report.", schema: runReport } },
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
      200: {
        description:
          "Server-sent events: each event of its journal by type and number, `tokens` as models write, and last `report`.",
        get events() {
          return runEventSchemas();
        },
      },
    },
    async handle({ runtime }, { params, headers, caller }) {
      const summary = await runtime.reader.summary(String(params.id));
      caller.needRun(summary, "read");
      const after = Number(checked(eventId, headers["last-event-id"], "Last-Event-ID") ?? 0);
      return { body: undefined, stream: (signal) => runEvents(runtime, summary, after, signal, caller.may("read")) };
    },
  }),
  route({
    method: "POST",
    path: "/runs/:id/cancel",
    summary: "Cancel a run",
    scope: "run",
    answers: {
      200: { description: "The run's report. A run that had already ended keeps its status.", schema: runReport },
    },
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
    answers: { 200: { description: "A page of spans, with their messages.", schema: trace } },
    handle: async ({ runtime }, { params, query }) => ({
      body: await runtime.reader.spans(String(params.id), Number(query.cursor ?? 0), query.limit ?? 1000),
    }),
  }),
];
