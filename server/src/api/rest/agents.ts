import { keyRequest } from "../../gateway/remote/keys.ts";
import { listAgents } from "../../gateway/remote/listing.ts";
import { route } from "./route.ts";

export const agentRoutes = [
  route({
    method: "GET",
    path: "/agents",
    summary: "List the agents, local and remote",
    answers: { 200: "{ items }: what each can do, whether it is online, and its instances." },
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
      answers: { 200: "{ name }" },
      async handle({ runtime }, { params: { name = "" } }) {
        await runtime.gateway.remotes.forget(type, name);
        return { body: { name } };
      },
    }),
  ),
  route({
    method: "GET",
    path: "/keys",
    summary: "List the agent keys",
    answers: { 200: "{ items: [{ name, agents, tools, created_at, revoked_at, connections }] }" },
    handle: async ({ runtime }) => ({ body: { items: await runtime.gateway.keys.list() } }),
  }),
  route({
    method: "POST",
    path: "/keys",
    summary: "Make a key",
    scope: "owner",
    body: keyRequest,
    answers: { 201: "Its entry with `key`, which is never shown again." },
    handle: async ({ runtime }, { body }) => ({ status: 201, body: await runtime.gateway.keys.create(body) }),
  }),
  route({
    method: "POST",
    path: "/keys/:name/revoke",
    summary: "Revoke a key, and close its connections",
    scope: "owner",
    answers: { 200: "Its entry." },
    handle: async ({ runtime }, { params }) => ({ body: await runtime.gateway.keys.revoke(String(params.name)) }),
  }),
];
