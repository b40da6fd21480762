import { z } from "zod";
import { listAgents } from "../../gateway/remote/listing.ts";
import { listOf, text } from "./answers/common.ts";
import { agent } from "./answers/gateway.ts";
import { route } from "./route.ts";

export const agentRoutes = [
  route({
    method: "GET",
    path: "/agents",
    summary: "List the agents, local and remote",
    answers: {
      200: { description: "What each can do, whether it is online, and its instances.", schema: listOf(agent) },
    },
    async handle({ project, runtime }) {
      await project.refresh();
      return { body: { items: listAgents(runtime) } };
    },
  }),
  ...(["agent", "tool"] as const).map((type) =>
    route({
      method: "POST",
      path: `/${type}s/:name/forget`,
      summary: `Forget a remote ${type} that is not connected`,
      answers: { 200: { description: "It is forgotten.", schema: z.object({ name: text }) } },
      async handle({ runtime }, { params: { name = "" }, audit }) {
        await runtime.gateway.remotes.forget(type, name);
        await audit(`${type}.forgotten`, name);
        return { body: { name } };
      },
    }),
  ),
];
