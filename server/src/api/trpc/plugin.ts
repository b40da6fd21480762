import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import { applyWSSHandler } from "@trpc/server/adapters/ws";
import type { FastifyInstance } from "fastify";
import { WebSocketServer } from "ws";
import { Refusal } from "../../refusal.ts";
import { type Access, UNAUTHORIZED } from "../access.ts";
import type { ApiServices } from "../services.ts";
import { holdRequests, paced } from "./backpressure.ts";
import { appRouter } from "./router.ts";

const PREFIX = "/trpc";

function refuseUpgrade(socket: Duplex, { status, code, message }: Refusal): void {
  const body = JSON.stringify({ error: { code, message } });
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
  );
}

/** The designer's API: calls over HTTP, and subscriptions over a WebSocket at the same path. */
export async function trpcApi(
  app: FastifyInstance,
  { services, access }: { services: ApiServices; access: Access },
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
  app.server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    let refusal = access.strangerRefusal(request.headers);
    if (!access.isAuthorized(request.headers)) refusal ??= new Refusal("unauthorized", UNAUTHORIZED);
    if (request.url?.split("?")[0] !== PREFIX) refusal ??= new Refusal("not_found", `The socket is at ${PREFIX}.`);
    if (refusal) refuseUpgrade(socket, refusal);
    else sockets.handleUpgrade(request, socket, head, (client) => sockets.emit("connection", client, request));
  });
  app.addHook("preClose", async () => {
    for (const client of sockets.clients) client.terminate();
  });
}
