import { z } from "zod";
import {
  draftOf,
  listPublished,
  listVersions,
  listVersionsWithFigures,
  partsOfVersion,
} from "../../runtime/publishing/overview.ts";
import { publishing, publishRequest, versionNumber } from "../publishing.ts";
import { procedure, router } from "./base.ts";

const named = z.object({ name: z.string() });
const LISTED_VERSIONS = 200;
const VERSIONS_WITH_FIGURES = 10;

const changing = procedure.use(({ ctx, next }) =>
  next({ ctx: { publishing: publishing(ctx.runtime, ctx.audit, ctx.caller.actor.who) } }),
);

export const publicationsRouter = router({
  list: procedure.query(({ ctx }) => listPublished(ctx.runtime)),
  draft: procedure.input(named).query(({ ctx, input }) => draftOf(ctx.runtime, input.name)),
  versions: procedure
    .input(named)
    .query(async ({ ctx, input }) => (await listVersions(ctx.runtime, input.name, LISTED_VERSIONS)).items),
  figures: procedure
    .input(
      named.extend({
        cursor: z
          .string()
          .regex(/^\d{1,9}$/)
          .nullish(),
      }),
    )
    .query(({ ctx, input: { name, cursor } }) =>
      listVersionsWithFigures(ctx.runtime, name, VERSIONS_WITH_FIGURES, cursor ? Number(cursor) : undefined),
    ),
  parts: procedure
    .input(named.extend({ version: versionNumber }))
    .query(({ ctx, input }) => partsOfVersion(ctx.runtime, input.name, input.version)),

  publish: changing
    .input(named.extend(publishRequest.shape))
    .mutation(({ ctx, input: { name, ...request } }) => ctx.publishing.publish(name, request)),
  rollBack: changing
    .input(named.extend({ version: versionNumber.optional() }))
    .mutation(({ ctx, input }) => ctx.publishing.rollBack(input.name, input.version)),
  unpublish: changing.input(named).mutation(({ ctx, input }) => ctx.publishing.unpublish(input.name)),
});

export const historyRouter = router({
  list: procedure.input(named).query(({ ctx, input }) => ctx.runtime.history.list(input.name)),
  /** An entry's text changes while saves are added to it, so `revision` is there for the page's cache. */
  text: procedure
    .input(z.object({ id: z.string(), revision: z.string().optional() }))
    .query(({ ctx, input }) => ctx.runtime.history.text(input.id)),
  restore: procedure
    .input(named.extend({ text: z.string(), base: z.string().nullable() }))
    .mutation(async ({ ctx, input: { name, text, base } }) => {
      const restored = await ctx.runtime.history.restore(name, text, base, ctx.caller.key ?? null);
      await ctx.audit("flow.restored", restored.name);
      return restored;
    }),
});
