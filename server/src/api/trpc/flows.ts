import { z } from "zod";
import { procedure, router, type TrpcContext } from "./base.ts";

const named = z.object({ name: z.string() });
const opened = named.extend({ file: z.string().optional() });

/** Without this, the history would take the change for one made on disk. */
const asEdit = <Result extends { name: string }>(
  { runtime, caller }: TrpcContext,
  change: () => Promise<Result>,
  renamed?: string,
) => runtime.history.during({ source: "designer", edited_by: caller.key ?? null }, change, renamed);

export const flowsRouter = router({
  list: procedure.query(({ ctx }) => ctx.flows.list()),
  get: procedure.input(opened).query(({ ctx, input }) => ctx.flows.get(input.name, input.file)),
  save: procedure
    .input(opened.extend({ text: z.string(), base: z.string() }))
    .mutation(({ ctx, input }) => asEdit(ctx, () => ctx.flows.save(input.name, input.text, input.base, input.file))),
  create: procedure
    .input(named.extend({ text: z.string().optional() }))
    .mutation(({ ctx, input }) => asEdit(ctx, () => ctx.flows.create(input.name, input.text))),
  keep: procedure
    .input(named.extend({ text: z.string() }))
    .mutation(({ ctx, input }) => asEdit(ctx, () => ctx.flows.keep(input.name, input.text))),
  rename: procedure
    .input(named.extend({ to: z.string() }))
    .mutation(({ ctx, input }) => asEdit(ctx, () => ctx.flows.rename(input.name, input.to), input.name)),
  duplicate: procedure.input(named).mutation(({ ctx, input }) => asEdit(ctx, () => ctx.flows.duplicate(input.name))),
  remove: procedure.input(named).mutation(async ({ ctx, input }) => {
    await ctx.flows.remove(input.name);
    await ctx.audit("flow.removed", input.name);
  }),
  import: procedure
    .input(z.object({ text: z.string(), fileName: z.string() }))
    .mutation(({ ctx, input }) => asEdit(ctx, () => ctx.flows.import(input.text, input.fileName))),
  importBundle: procedure
    .input(z.object({ zip: z.string(), replace: z.boolean().default(false) }))
    .mutation(async ({ ctx, input }) => {
      const report = await asEdit(ctx, () => ctx.flows.importBundle(Buffer.from(input.zip, "base64"), input.replace));
      // A bundle can replace agents, which no flow's history would show.
      await ctx.audit("flow.imported", report.name, { added: report.added, replaced: report.replaced });
      return report;
    }),
  bundle: procedure.input(named).query(async ({ ctx, input }) => {
    const { zip, ...report } = await ctx.flows.bundle(input.name);
    return { ...report, zip: Buffer.from(zip).toString("base64") };
  }),
});
