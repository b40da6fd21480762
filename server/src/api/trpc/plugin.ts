import type { IncomingMessage } from "node:http";
import { fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import { applyWSSHandler } from "@trpc/server/adapters/ws";
import type { FastifyInstance } from "fastify";
import { WebSocketServer } from "ws";
import { Refusal } from "../../refusal.ts";
import { type Access, UNAUTHORIZED } from "../access.ts";
import type { ApiServices } from "../services.ts";
import type { Upgrades } from "../upgrades.ts";
import { holdRequests, paced } from "./backpressure.ts";
import { appRouter } from "./router.ts";

const PREFIX = "/trpc";

/** The designer's API: calls over HTTP, and subscriptions over a WebSocket at the same path. */
export async function trpcApi(
  app: FastifyInstance,
  { services, access, upgrades }: { services: ApiServices; access: Access; upgrades: Upgrades },
): Promise<void> {
  const createContext = ({ req }: { req: Pick<IncomingMessage, "headers"> }) => ({
    ...services,
    isAuthorized: access.isAuthorized(req.headers),
  });
  await app.register(fastifyTRPCPlugin, { prefix: PREFIX, trpcOptions: { router: appRouter, createContext } });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: app.initialConfig.bodyLimit });
  applyWSSHandler({
    wss: sockets,
    router: appRouter,
    createContext: ({ req }) => ({
      ...createContext({ req }),
      paced: (items, signal) => paced(items, req.socket, signal),
    }),
    keepAlive: { enabled: true, pingMs: 30_000, pongWaitMs: 30_000 },
  });
  sockets.on("connection", (client, { socket }) => holdRequests(client, socket));
  upgrades.set(PREFIX, (request, socket, head) => {
    if (!access.isAuthorized(request.headers)) throw new Refusal("unauthorized", UNAUTHORIZED);
    sockets.handleUpgrade(request, socket, head, (client) => sockets.emit("connection", client, request));
  });
  app.addHook("preClose", async () => {
    for (const client of sockets.clients) client.terminate();
  });
}
