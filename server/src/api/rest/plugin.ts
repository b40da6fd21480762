import { messageOf } from "@signalbox/shared/language/errors";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../../refusal.ts";
import { auditor } from "../audit.ts";
import { METRICS_TYPE, metricsText } from "../metrics.ts";
import { closingSignal, takeBodiesAsBytes } from "../plugins.ts";
import { checked } from "../requests.ts";
import type { ApiServices } from "../services.ts";
import { accessRoutes } from "./access.ts";
import { agentRoutes } from "./agents.ts";
import { approvalRoutes } from "./approvals.ts";
import { ROUTES_ELSEWHERE } from "./elsewhere.ts";
import { sendEvents } from "./event-stream.ts";
import { fileRoutes } from "./files.ts";
import { flowRoutes } from "./flows.ts";
import { healthRoutes } from "./health.ts";
import { knowledgeRoutes } from "./knowledge.ts";
import { messageRoutes } from "./messages.ts";
import { openApiDocument } from "./openapi.ts";
import { publicationRoutes } from "./publications.ts";
import { scopeOf } from "./route.ts";
import { runRoutes } from "./runs.ts";

const PREFIX = "/api/v1";
const ROUTES = [
  ...flowRoutes,
  ...runRoutes,
  ...publicationRoutes,
  ...approvalRoutes,
  ...fileRoutes,
  ...knowledgeRoutes,
  ...messageRoutes,
  ...agentRoutes,
  ...healthRoutes,
  ...accessRoutes,
];
export const describedRoutes = () => [
  ...ROUTES.map((route) => ({ ...route, path: PREFIX + route.path })),
  ...ROUTES_ELSEWHERE,
];
const NO_BYTES = Buffer.alloc(0);

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function parseBody(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? {} : JSON.parse(utf8.decode(bytes));
  } catch (thrown) {
    throw new Refusal("bad_request", `The body must be JSON in UTF-8: ${messageOf(thrown)}.`);
  }
}

/** `?flow=&status=` filters by neither. */
const withoutEmpty = (query: unknown) =>
  Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => value !== ""));

export async function restApi(app: FastifyInstance, { services }: { services: ApiServices }): Promise<void> {
  takeBodiesAsBytes(app);
  const closing = closingSignal(app);

  app.get("/metrics", { config: { scope: "read" } }, async (_, reply) =>
    reply.type(METRICS_TYPE).send(await metricsText(services.runtime)),
  );
  app.get(`${PREFIX}/openapi.json`, { config: { scope: ["read", "run"] } }, () => openApiDocument(describedRoutes()));
  for (const route of ROUTES) {
    app.route({
      method: route.method,
      url: PREFIX + route.path,
      bodyLimit: route.bodyLimit,
      config: { scope: scopeOf(route) },
      async handler({ params, body, query, headers, caller }, reply) {
        const bytes = (body as Buffer | undefined) ?? NO_BYTES;
        const answer = await route.handle(services, {
          params: params as Record<string, string>,
          body: route.body && checked(route.body, parseBody(bytes), "The body"),
          bytes,
          query: route.query && checked(route.query, withoutEmpty(query), "The query"),
          headers,
          caller,
          audit: auditor(services, caller),
        });
        if (answer.stream) return sendEvents(reply, answer.stream, closing);
        // Stored content must never become a page on this origin.
        if (answer.body instanceof Uint8Array)
          reply
            .type("application/octet-stream")
            .headers({ "content-disposition": "attachment", "content-security-policy": "sandbox" });
        return reply.status(answer.status ?? 200).send(answer.body);
      },
    });
  }
}
