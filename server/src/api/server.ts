import { LIMITS } from "@signalbox/shared/language/limits";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";
import { Refusal } from "../refusal.ts";
import type { Access } from "./access.ts";
import { agentSocket } from "./agent-socket.ts";
import { Callers } from "./callers.ts";
import { facesApi } from "./faces/plugin.ts";
import { guardRoutes } from "./guard.ts";
import { pages } from "./pages.ts";
import { restApi } from "./rest/plugin.ts";
import type { ApiServices } from "./services.ts";
import { trpcApi } from "./trpc/plugin.ts";
import { routeUpgrades } from "./upgrades.ts";
import { isWebhook, webhookApi } from "./webhooks/plugin.ts";

/** A payload at its limit, with room for the request around it. */
const BODY_LIMIT = LIMITS.payloadBytes + 64 * 1024;

function toRefusal(error: FastifyError | Refusal, { request }: FastifyReply): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error.statusCode === 413)
    return new Refusal(
      "payload_too_large",
      `The body is larger than ${Math.floor(request.routeOptions.bodyLimit / 2 ** 20)} MiB.`,
    );
  return error.statusCode !== undefined && error.statusCode < 500
    ? new Refusal("bad_request", error.message)
    : undefined;
}

export async function createServer(services: ApiServices, access: Access, webRoot: string): Promise<FastifyInstance> {
  const { runtime } = services;
  const explain = (error: FastifyError | Refusal, reply: FastifyReply) => {
    const refusal = toRefusal(error, reply);
    if (!refusal) runtime.logger.error({ err: error }, "A request failed.");
    const { status, code, message } = refusal ?? {
      status: 500,
      code: "internal_error",
      message: "The server failed. Its log has the cause.",
    };
    if (refusal) reply.headers(refusal.headers);
    // Closing while the client still sends would give it a broken pipe in place of the cause.
    if (code === "payload_too_large") reply.removeHeader("connection");
    return { status, code, message };
  };
  const answerError = (error: FastifyError | Refusal, _: unknown, reply: FastifyReply) => {
    const { status, code, message } = explain(error, reply);
    return reply.status(status).send({ error: { code, message } });
  };
  const app = Fastify({
    bodyLimit: BODY_LIMIT,
    routerOptions: { maxParamLength: 5000 },
    frameworkErrors: answerError,
    return503OnClosing: false,
  });
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(({ method, url }) => {
    throw new Refusal(
      "not_found",
      `There is no route ${method} ${url.split("?")[0]}. The API is described at /api/v1/openapi.json.`,
    );
  });
  app.addHook("onRequest", (request, reply, done) => {
    reply.header("x-content-type-options", "nosniff");
    // A load balancer's probe comes under any name, and learns nothing.
    done(request.url === "/healthz" || isWebhook(request) ? undefined : access.strangerRefusal(request.headers));
  });
  const callers = new Callers(access, runtime);
  guardRoutes(app, callers);

  app.get("/healthz", { config: { scope: "public" } }, () => {
    if (runtime.gateway.isDraining) throw new Refusal("stopping", "The server is stopping.");
    if (runtime.cluster?.isInTouch === false) throw new Refusal("storage_unavailable", "PostgreSQL is out of reach.");
    return { status: "ok" };
  });
  await app.register(restApi, { services });
  await app.register(webhookApi, { services });
  await app.register(facesApi, { services, access, explain });
  const upgrades = routeUpgrades(app.server, access, runtime.logger);
  await app.register(trpcApi, { services, callers, upgrades });
  agentSocket(app, services, upgrades);
  await app.register(pages, { root: webRoot, access, callers });
  return app;
}
