import { z } from "zod";
import { answerAndNote } from "../../runtime/answering.ts";
import { answerFields, approvalFilter } from "../requests.ts";
import { procedure, router } from "./base.ts";

export const approvalsRouter = router({
  list: procedure
    .input(z.object({ run_id: z.string().optional(), cursor: approvalFilter.shape.cursor.nullable() }))
    .query(({ ctx, input }) => ctx.runtime.store.approvals.list({ ...input, cursor: input.cursor ?? undefined })),

  count: procedure.query(({ ctx }) => ctx.runtime.store.approvals.countOpen()),

  answer: procedure
    .input(z.object({ id: z.string(), ...answerFields }))
    .mutation(({ ctx, input: { id, ...answer } }) => answerAndNote(ctx.runtime, ctx.audit, id, answer)),
});
