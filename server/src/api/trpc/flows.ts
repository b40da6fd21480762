import { z } from "zod";
import { procedure, router } from "./base.ts";

const named = z.object({ name: z.string() });

export const flowsRouter = router({
  list: procedure.query(({ ctx }) => ctx.flows.list()),
  get: procedure.input(named).query(({ ctx, input }) => ctx.flows.get(input.name)),
  save: procedure
    .input(named.extend({ text: z.string(), base: z.string() }))
    .mutation(({ ctx, input }) => ctx.flows.save(input.name, input.text, input.base)),
  create: procedure
    .input(named.extend({ text: z.string().optional() }))
    .mutation(({ ctx, input }) => ctx.flows.create(input.name, input.text)),
  rename: procedure
    .input(named.extend({ to: z.string() }))
    .mutation(({ ctx, input }) => ctx.flows.rename(input.name, input.to)),
  duplicate: procedure.input(named).mutation(({ ctx, input }) => ctx.flows.duplicate(input.name)),
  remove: procedure.input(named).mutation(({ ctx, input }) => ctx.flows.remove(input.name)),
  import: procedure
    .input(z.object({ text: z.string(), fileName: z.string() }))
    .mutation(({ ctx, input }) => ctx.flows.import(input.text, input.fileName)),
});
