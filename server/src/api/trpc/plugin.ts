import type { IncomingMessage } from "node:http";
import type { TRPCError } from "@trpc/server";
import { fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import { applyWSSHandler } from "@trpc/server/adapters/ws";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { WebSocketServer } from "ws";
import { Refusal } from "../../refusal.ts";
import { type Caller, NOBODY } from "../caller.ts";
import type { Callers } from "../callers.ts";
import { endOnRevoke } from "../guard.ts";
import type { ApiServices } from "../services.ts";
import type { Upgrades } from "../upgrades.ts";
import { holdRequests, paced } from "./backpressure.ts";
import { appRouter } from "./router.ts";

const PREFIX = "/trpc";

/** The designer's API: calls over HTTP, and subscriptions over a WebSocket at the same path. */
export async function trpcApi(
  app: FastifyInstance,
  { services, callers, upgrades }: { services: ApiServices; callers: Callers; upgrades: Upgrades },
): Promise<void> {
  app.addHook("onRoute", (route) => {
    route.config = { ...route.config, scope: "procedure" };
  });
  const createContext = ({ req }: { req: FastifyRequest }) => ({ ...services, caller: req.caller });
  const responseMeta = ({ errors: [error] }: { errors: TRPCError[] }) =>
    error?.cause instanceof Refusal ? { headers: new Headers(error.cause.headers) } : {};
  await app.register(fastifyTRPCPlugin, {
    prefix: PREFIX,
    trpcOptions: { router: appRouter, createContext, responseMeta },
  });

  const viewers = new WeakMap<IncomingMessage, Caller>();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: app.initialConfig.bodyLimit });
  applyWSSHandler({
    wss: sockets,
    router: appRouter,
    createContext: ({ req }) => ({
      ...services,
      caller: viewers.get(req) ?? NOBODY,
      paced: (items, signal) => paced(items, req.socket, signal),
    }),
    keepAlive: { enabled: true, pingMs: 30_000, pongWaitMs: 30_000 },
  });
  sockets.on("connection", (client, { socket }) => holdRequests(client, socket));
  upgrades.set(PREFIX, async (request, socket, head) => {
    const caller = await callers.of(request.headers);
    await caller.admit("read");
    viewers.set(request, caller);
    endOnRevoke(caller, socket, () => socket.destroy());
    sockets.handleUpgrade(request, socket, head, (client) => sockets.emit("connection", client, request));
  });
  app.addHook("preClose", async () => {
    for (const client of sockets.clients) client.terminate();
  });
}
