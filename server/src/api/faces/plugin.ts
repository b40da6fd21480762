import { Readable } from "node:stream";
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../../refusal.ts";
import type { Access } from "../access.ts";
import { auditor } from "../audit.ts";
import { closingSignal, takeBodiesAsBytes } from "../plugins.ts";
import { type EventSource, sendEvents } from "../rest/event-stream.ts";
import { parseBody } from "../rest/plugin.ts";
import type { ApiServices } from "../services.ts";
import { cardOf, versionOf } from "./a2a/card.ts";
import { openAiError } from "./openai/errors.ts";
import { modelOf } from "./openai/models.ts";
import { Visit } from "./visit.ts";

export type Answer = { headers?: Record<string, string> } & (
  | { status?: number; body: unknown }
  | { events: EventSource }
);

interface Options {
  services: ApiServices;
  access: Access;
  /** Logs a fault of the server's own, sets the headers that a refusal has, and says what the caller may know. */
  explain(error: FastifyError | Refusal, reply: FastifyReply): { status: number; code: string; message: string };
}

type OfFlow = { Params: { flow: string } };

const FOR_RUNNERS = { config: { scope: "run" } } as const;

const jsonOf = ({ body }: FastifyRequest) => parseBody((body as Buffer | undefined) ?? Buffer.alloc(0));

/** Undefined for a body that is not JSON, for which JSON-RPC has an error of its own. */
function rpcOf(request: FastifyRequest): unknown {
  try {
    return request.body === undefined ? undefined : jsonOf(request);
  } catch {
    return undefined;
  }
}

/** Published flows as models, MCP tools and A2A agents. A protocol's library is loaded by its first request. */
export async function facesApi(app: FastifyInstance, { services, access, explain }: Options): Promise<void> {
  takeBodiesAsBytes(app);
  const closing = closingSignal(app);

  function visitOf({ caller, headers }: FastifyRequest, { raw }: FastifyReply): Visit {
    const [gone, ended] = [new AbortController(), new AbortController()];
    const end = () => ended.abort();
    const leave = () => {
      closing.removeEventListener("abort", end);
      if (!raw.writableFinished) gone.abort();
      end();
    };
    closing.addEventListener("abort", end);
    if (raw.destroyed) leave();
    else raw.once("close", leave);
    return new Visit(services.runtime, caller, auditor(services, caller), headers, gone.signal, ended.signal);
  }

  function send(reply: FastifyReply, answer: Answer) {
    reply.headers(answer.headers ?? {});
    if ("events" in answer) return sendEvents(reply, answer.events, closing);
    return reply.status(answer.status ?? 200).send(answer.body);
  }

  const baseOf = ({ host }: FastifyRequest) => access.publicUrl()?.replace(/\/$/, "") || `http://${host}`;

  await app.register(async (openAi) => {
    openAi.setErrorHandler<FastifyError | Refusal>((error, _, reply) => {
      const fault = explain(error, reply);
      const status = fault.code === "invalid_input" ? 400 : fault.status;
      if (fault.code === "conflict") reply.header("x-should-retry", "false");
      return reply.status(status).send(openAiError({ ...fault, status }));
    });
    openAi.get("/v1/models", FOR_RUNNERS, (request, reply) => ({
      object: "list",
      data: visitOf(request, reply).offers().map(modelOf),
    }));
    openAi.get<OfFlow>("/v1/models/:flow", FOR_RUNNERS, (request, reply) =>
      modelOf(visitOf(request, reply).offer(request.params.flow)),
    );
    openAi.post("/v1/chat/completions", FOR_RUNNERS, async (request, reply) => {
      const visit = visitOf(request, reply);
      const { complete } = await import("./openai/completions.ts");
      return send(reply, await complete(visit, baseOf(request), jsonOf(request)));
    });
  });

  // GET and DELETE are answered too, with the 405 that tells a client that there is no stream or session to have.
  app.route({
    ...FOR_RUNNERS,
    method: ["POST", "GET", "DELETE"],
    url: "/mcp",
    async handler(request, reply) {
      const visit = visitOf(request, reply);
      const { serveMcp } = await import("./mcp/serve.ts");
      const response = await serveMcp(visit, request.method, rpcOf(request));
      reply.status(response.status).headers(Object.fromEntries(response.headers));
      return reply.send(response.body ? Readable.fromWeb(response.body) : undefined);
    },
  });

  app.get<OfFlow>("/a2a/:flow/.well-known/agent-card.json", FOR_RUNNERS, (request, reply) => {
    const publication = visitOf(request, reply).offer(request.params.flow);
    reply.headers({ vary: "A2A-Version", "cache-control": "private, no-cache" });
    return cardOf(publication, baseOf(request), versionOf(request.headers["a2a-version"]));
  });
  // Without the slash, a client takes the flow's name for a file's, and looks for the card beside it.
  app.get("/a2a/.well-known/agent-card.json", FOR_RUNNERS, () => {
    throw new Refusal("not_found", "Each flow has its own card. Give the client /a2a/NAME/, with the last slash.");
  });
  for (const url of ["/a2a/:flow", "/a2a/:flow/"])
    app.post<OfFlow>(url, FOR_RUNNERS, async (request, reply) => {
      const visit = visitOf(request, reply);
      const { serveA2a } = await import("./a2a/serve.ts");
      return send(reply, await serveA2a(visit, request.params.flow, baseOf(request), rpcOf(request)));
    });
}
