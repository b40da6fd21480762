import { messageOf } from "@signalbox/shared/language/errors";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../../refusal.ts";
import { type Access, UNAUTHORIZED } from "../access.ts";
import { checked } from "../requests.ts";
import type { ApiServices } from "../services.ts";
import { openApiDocument } from "./openapi.ts";
import { runRoutes } from "./runs.ts";

const PREFIX = "/api/v1";
const ROUTES = runRoutes;

const utf8 = new TextDecoder("utf-8", { fatal: true });

function parseBody(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(utf8.decode(bytes));
  } catch (thrown) {
    throw new Refusal("bad_request", `The body must be JSON in UTF-8: ${messageOf(thrown)}.`);
  }
}

/** `?flow=&status=` filters by neither. */
const withoutEmpty = (query: unknown) =>
  Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => value !== ""));

export async function restApi(
  app: FastifyInstance,
  { services, access }: { services: ApiServices; access: Access },
): Promise<void> {
  app.addHook("onRequest", (request, reply, done) => {
    if (access.isAuthorized(request.headers)) return done();
    reply.header("www-authenticate", "Bearer");
    done(new Refusal("unauthorized", UNAUTHORIZED));
  });
  // Every body is JSON, so `curl -d` works without a Content-Type.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (_: unknown, bytes: Buffer) => parseBody(bytes));

  app.get(`${PREFIX}/openapi.json`, () => openApiDocument(PREFIX, ROUTES));
  for (const route of ROUTES) {
    app.route({
      method: route.method,
      url: PREFIX + route.path,
      async handler({ params, body, query, headers }, reply) {
        const answer = await route.handle(services, {
          params: params as Record<string, string>,
          body: route.body && checked(route.body, body === undefined ? {} : body, "The body"),
          query: route.query && checked(route.query, withoutEmpty(query), "The query"),
          headers,
        });
        // Stored content must never become a page on this origin.
        if (answer.body instanceof Uint8Array)
          reply.type("application/octet-stream").header("content-disposition", "attachment");
        return reply.status(answer.status ?? 200).send(answer.body);
      },
    });
  }
}
