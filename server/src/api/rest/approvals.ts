import { z } from "zod";
import { answerAndNote } from "../../runtime/answering.ts";
import { answerFields, approvalFilter } from "../requests.ts";
import { pageOf, refusal } from "./answers/common.ts";
import { approval, runReport } from "./answers/runs.ts";
import { route } from "./route.ts";
import { waitFields, waitMsOf } from "./waiting.ts";

export const approvalRoutes = [
  route({
    method: "GET",
    path: "/approvals",
    summary: "List the questions that wait for a person, oldest first",
    query: approvalFilter,
    answers: { 200: { description: "A page of questions.", schema: pageOf(approval) } },
    handle: async ({ runtime }, { query }) => ({ body: await runtime.store.approvals.list(query) }),
  }),
  route({
    method: "POST",
    path: "/approvals/:id",
    summary: "Approve, edit, fill in or refuse",
    body: z.strictObject({ ...answerFields, ...waitFields }),
    answers: {
      200: { description: "The run's report.", schema: runReport },
      409: { description: "It has been answered already, or withdrawn.", schema: refusal },
    },
    async handle({ runtime }, { params, body, audit }) {
      const report = await answerAndNote(runtime, audit, String(params.id), body);
      return { body: body.wait ? await runtime.waitFor(report.run_id, waitMsOf(body)) : report };
    },
  }),
];
