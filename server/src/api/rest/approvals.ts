import { z } from "zod";
import { answerFields, approvalFilter } from "../requests.ts";
import { route } from "./route.ts";
import { waitFields, waitMsOf } from "./waiting.ts";

export const approvalRoutes = [
  route({
    method: "GET",
    path: "/approvals",
    summary: "List the questions that wait for a person, oldest first",
    query: approvalFilter,
    answers: { 200: "{ items: [{ id, run_id, flow, step, prompt, payload, form, tool, created_at }], next_cursor }" },
    handle: async ({ runtime }, { query }) => ({ body: await runtime.store.approvals.list(query) }),
  }),
  route({
    method: "POST",
    path: "/approvals/:id",
    summary: "Approve, edit, fill in or refuse",
    body: z.strictObject({ ...answerFields, ...waitFields }),
    answers: { 200: "The run's report." },
    handle: async ({ runtime }, { params, body }) => ({
      body: await runtime.answer(String(params.id), body, waitMsOf(body)),
    }),
  }),
];
