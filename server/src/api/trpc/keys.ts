import { z } from "zod";
import { keyRequest } from "../../gateway/remote/keys.ts";
import { procedure, router } from "./base.ts";

export const keysRouter = router({
  list: procedure.query(({ ctx }) => ctx.runtime.gateway.keys.list()),
  create: procedure.input(keyRequest).mutation(({ ctx, input }) => ctx.runtime.gateway.keys.create(input)),
  revoke: procedure
    .input(z.object({ name: z.string() }))
    .mutation(({ ctx, input }) => ctx.runtime.gateway.keys.revoke(input.name)),
  forget: procedure
    .input(z.object({ type: z.enum(["agent", "tool"]), name: z.string() }))
    .mutation(({ ctx, input }) => ctx.runtime.gateway.remotes.forget(input.type, input.name)),
});
