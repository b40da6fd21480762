import { z } from "zod";
import { createAgentFile } from "../../project/new-agent.ts";
import { procedure, router } from "./base.ts";

export const agentsRouter = router({
  create: procedure
    .input(z.object({ name: z.string(), definition: z.record(z.string(), z.unknown()) }))
    .mutation(({ ctx, input }) => createAgentFile(ctx.project, input.name, input.definition)),
});
