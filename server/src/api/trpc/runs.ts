import { tracked } from "@trpc/server";
import { z } from "zod";
import { saveRun } from "../../runtime/save-run.ts";
import { runFilter } from "../requests.ts";
import { procedure, router } from "./base.ts";

/** A page pays for each message, so a live run's events are gathered. */
const GATHER_MS = 40;

const byId = z.object({ id: z.string() });

export const runsRouter = router({
  list: procedure
    .input(
      z.object({
        ...runFilter.shape,
        cursor: runFilter.shape.cursor.nullable(),
        limit: z.int().min(1).max(1000).optional(),
      }),
    )
    .query(({ ctx, input }) => ctx.runtime.store.runs.list({ ...input, cursor: input.cursor ?? undefined })),

  get: procedure.input(byId).query(async ({ ctx, input }) => {
    const summary = await ctx.runtime.reader.summary(input.id);
    return { ...summary, text: await ctx.runtime.store.revisions.text(summary.revision) };
  }),

  /** What a run was given and what it gave, for a turn of a chat. */
  exchange: procedure.input(byId).query(async ({ ctx: { runtime }, input: { id } }) => {
    const { steps: _, output, ...summary } = await runtime.report(id);
    return { ...summary, input: (await runtime.reader.input(id)) as unknown, output: output as unknown };
  }),

  save: procedure.input(byId).query(async ({ ctx: { runtime, project }, input }) => {
    await project.refresh();
    return saveRun(runtime.store, project.secrets, await runtime.reader.summary(input.id));
  }),

  cancel: procedure.input(byId).mutation(({ ctx, input }) => ctx.runtime.cancel(input.id)),

  /** The journal's sequence number is the tracked id, so a client that reconnects goes on where it was. */
  events: procedure
    .input(z.object({ journal_id: z.string(), lastEventId: z.string().regex(/^\d+$/).nullish() }))
    .subscription(async function* ({ ctx, input, signal }) {
      const after = Number(input.lastEventId ?? 0);
      for await (const batch of ctx.runtime.reader.follow(input.journal_id, after, signal, GATHER_MS))
        yield tracked(String(batch.seq), batch);
    }),

  /** What models are writing now. After a reconnection it gives each text again from its start. */
  tokens: procedure
    .input(z.object({ journal_id: z.string() }))
    .subscription(({ ctx, input, signal }) => ctx.runtime.gateway.streams.follow(input.journal_id, signal)),
});

export const payloadsRouter = router({
  get: procedure
    .input(z.object({ hash: z.string() }))
    .query(
      async ({ ctx, input }): Promise<unknown> =>
        JSON.parse(new TextDecoder().decode(await ctx.runtime.reader.payload(input.hash))),
    ),
});
