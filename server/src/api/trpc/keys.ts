import { z } from "zod";
import { keyRequest } from "../../gateway/remote/keys.ts";
import { procedure, router } from "./base.ts";

/** Who the page is signed in as. */
export const callerQuery = procedure.query(({ ctx: { caller } }) => ({
  key: caller.key ?? null,
  scopes: caller.scopes,
  flows: caller.flows ?? null,
}));

export const keysRouter = router({
  list: procedure.query(({ ctx }) => ctx.runtime.gateway.keys.list()),
  create: procedure
    .meta({ scope: "owner" })
    .input(keyRequest)
    .mutation(({ ctx, input }) => ctx.runtime.gateway.keys.create(input)),
  revoke: procedure
    .meta({ scope: "owner" })
    .input(z.object({ name: z.string() }))
    .mutation(({ ctx, input }) => ctx.runtime.gateway.keys.revoke(input.name)),
  forget: procedure
    .input(z.object({ type: z.enum(["agent", "tool"]), name: z.string() }))
    .mutation(({ ctx, input }) => ctx.runtime.gateway.remotes.forget(input.type, input.name)),
});
