import { z } from "zod";
import { keyRequest } from "../../gateway/remote/keys.ts";
import { AuditLog } from "../../store/audit-log.ts";
import { auditFilter } from "../audit.ts";
import { procedure, router } from "./base.ts";

const forOwner = procedure.meta({ scope: "owner" });

/** Who the page is signed in as. */
export const callerQuery = procedure.query(({ ctx }) => ctx.caller.shown);

export const keysRouter = router({
  list: procedure.query(({ ctx }) => ctx.runtime.gateway.keys.list()),
  create: forOwner.input(keyRequest).mutation(({ ctx, input }) => ctx.runtime.gateway.keys.create(input, ctx.audit)),
  revoke: forOwner
    .input(z.object({ name: z.string() }))
    .mutation(({ ctx, input }) => ctx.runtime.gateway.keys.revoke(input.name, ctx.audit)),
  forget: procedure
    .input(z.object({ type: z.enum(["agent", "tool"]), name: z.string() }))
    .mutation(async ({ ctx, input: { type, name } }) => {
      await ctx.runtime.gateway.remotes.forget(type, name);
      await ctx.audit(`${type}.forgotten`, name);
    }),
  audit: procedure
    .input(
      z.object({
        ...auditFilter.shape,
        cursor: auditFilter.shape.cursor.nullable(),
        limit: z.int().min(1).max(1000).optional(),
      }),
    )
    .query(({ ctx, input }) =>
      new AuditLog(ctx.runtime.store.database).list({ ...input, cursor: input.cursor ?? undefined }),
    ),
});
