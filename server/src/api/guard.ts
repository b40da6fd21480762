import type { EventEmitter } from "node:events";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../refusal.ts";
import { type Caller, defaultScope, type Needed, NOBODY } from "./caller.ts";
import type { Callers } from "./callers.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** `public` is for what anyone may have, or has a secret of its own. With `procedure`, each tRPC call is judged. */
    scope?: Needed | "public" | "procedure";
  }
  interface FastifyRequest {
    caller: Caller;
  }
}

/** Calls `end` if the caller's key is revoked before the connection closes. */
export function endOnRevoke(caller: Caller, connection: EventEmitter, end: () => void): void {
  if (caller.key === undefined) return;
  if (caller.revoked.aborted) return end();
  caller.revoked.addEventListener("abort", end);
  connection.once("close", () => caller.revoked.removeEventListener("abort", end));
}

/** Holds every route of the server to its scope and its caller's rate, before its body is read. */
export function guardRoutes(app: FastifyInstance, callers: Callers): void {
  app.decorateRequest("caller");
  app.addHook("onRequest", async (request, reply) => {
    const { method, headers, is404 } = request;
    const { scope = defaultScope(method === "GET" || method === "HEAD") } = request.routeOptions.config;
    request.caller = NOBODY;
    if (scope === "public" || is404) return;
    request.caller = await callers.of(headers);
    try {
      if (scope !== "procedure") await request.caller.admit(scope);
    } catch (thrown) {
      // Set here, since a route may word its errors in a form of its own.
      if (thrown instanceof Refusal) reply.headers(thrown.headers);
      throw thrown;
    }
    endOnRevoke(request.caller, reply.raw, () => reply.raw.destroy());
  });
  app.addHook("onClose", async () => callers.close());
}
