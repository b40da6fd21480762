import { z } from "zod";
import { lastOfTrace } from "../../store/trace-runs.ts";
import { noteLetters } from "../audit.ts";
import { checked, letterEdit, letterFilter, letterSelection } from "../requests.ts";
import { procedure, router } from "./base.ts";

const LONGEST_TRAIL = 20;

export const deadLettersRouter = router({
  list: procedure
    .input(z.object({ ...letterFilter, cursor: z.string().nullish() }))
    .query(async ({ ctx: { runtime }, input: { cursor, ...filter } }) => {
      const { items, next_cursor } = await runtime.deadLetters.list({ ...filter, cursor: cursor ?? undefined });
      const total = cursor ? undefined : await runtime.store.deadLetters.count(filter);
      return { items: items as unknown[], next_cursor, total };
    }),

  /** With its whole payload. */
  get: procedure
    .input(z.object({ id: z.string() }))
    .query(({ ctx, input }): Promise<unknown> => ctx.runtime.deadLetters.get(input.id)),

  /** What led to a letter. One that never had a delivery has no run of its own to open. */
  trail: procedure
    .input(z.object({ trace_id: z.string() }))
    .query(({ ctx, input }) => lastOfTrace(ctx.runtime.store.database, input.trace_id, LONGEST_TRAIL)),

  replay: procedure
    .input(
      z.object({
        letters: letterSelection,
        edit: z.object({ payload: z.unknown(), topic: z.string() }).partial().optional(),
      }),
    )
    .mutation(async ({ ctx: { project, runtime, audit }, input }) => {
      const edit = checked(z.object(letterEdit), input.edit ?? {}, "The message");
      await project.refresh();
      return noteLetters(audit, "replay", await runtime.deadLetters.replay(input.letters, edit));
    }),

  discard: procedure
    .input(z.object({ letters: letterSelection }))
    .mutation(async ({ ctx, input }) =>
      noteLetters(ctx.audit, "discard", await ctx.runtime.deadLetters.discard(input.letters)),
    ),
});
