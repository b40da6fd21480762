import { topicPattern } from "@signalbox/shared/language/topics";
import { z } from "zod";
import { listAgents } from "../../gateway/remote/listing.ts";
import { setConsumes } from "../../project/agent-editor.ts";
import { createAgentFile } from "../../project/new-agent.ts";
import { procedure, router } from "./base.ts";

export const agentsRouter = router({
  list: procedure.query(async ({ ctx: { project, runtime } }) => {
    await project.refresh();
    return listAgents(runtime).map((agent) => {
      const tools = project.agents.definition(agent.name)?.with?.tools;
      return {
        ...agent,
        input_schema: agent.input_schema as unknown,
        output_schema: agent.output_schema as unknown,
        /** The tools that a model's agent may call. */
        uses: Array.isArray(tools) ? tools.filter((tool) => typeof tool === "string") : [],
        backlog: runtime.post.dispatcher.backlog(agent.name),
      };
    });
  }),

  create: procedure
    .input(z.object({ name: z.string(), definition: z.record(z.string(), z.unknown()) }))
    .mutation(async ({ ctx, input }) => {
      const result = await createAgentFile(ctx.project, input.name, input.definition);
      await ctx.audit("agent.created", input.name);
      return result;
    }),

  setConsumes: procedure
    .input(z.object({ name: z.string(), consumes: z.array(topicPattern) }))
    .mutation(async ({ ctx, input }) => {
      const result = await setConsumes(ctx.project, input.name, input.consumes);
      await ctx.audit("agent.changed", input.name, { consumes: input.consumes });
      return result;
    }),
});
