import { name as nameSchema } from "@signalbox/shared/language/fields";
import { isLive } from "@signalbox/shared/trace/report";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../../refusal.ts";
import { type Receipt, Webhooks } from "../../triggers/webhooks.ts";
import { upstreamOf } from "../rest/traceparent.ts";
import type { ApiServices } from "../services.ts";
import { Bodies } from "./bodies.ts";

const PATHS = ["/webhooks/:flow", "/webhooks/:flow/:name"];

/** A webhook heeds no cookie, so no page of another site gains by calling one, and a tunnel may bring it under any name. */
export const isWebhook = (request: FastifyRequest) => PATHS.includes(request.routeOptions.url ?? "");

function answer(reply: FastifyReply, { report, waited }: Receipt): FastifyReply {
  if (!report) return reply.status(202).send({ caught: true });
  const { run_id, status, output, error } = report;
  reply.header("signalbox-run-id", run_id);
  if (!waited || isLive(status)) return reply.status(202).send({ run_id, status });
  if (status === "succeeded")
    return typeof output === "string"
      ? reply.type("text/plain; charset=utf-8").send(output)
      : reply.type("application/json; charset=utf-8").send(JSON.stringify(output));
  if (error?.code === "invalid_input" && error.step === null) throw new Refusal("invalid_input", error.message);
  // The sender is often another company, and a step's error may quote what is none of its business.
  const message = `Run ${run_id} ${status === "failed" ? "failed" : "was cancelled"}. Its trace has the cause.`;
  return reply.status(500).send({ error: { code: error?.code ?? status, message } });
}

export async function webhookApi(app: FastifyInstance, { services }: { services: ApiServices }): Promise<void> {
  const [webhooks, bodies] = [new Webhooks(services.runtime), new Bodies()];
  // The body stays unread until the head has passed.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, done) => done(null));

  async function handle({ params, headers, raw, url }: FastifyRequest, reply: FastifyReply) {
    const { flow = "", name = "" } = params as Record<string, string | undefined>;
    if (!nameSchema.safeParse(flow).success || (name && !nameSchema.safeParse(name).success))
      throw new Refusal("not_found", "A webhook's address is /webhooks/FLOW, or /webhooks/FLOW/NAME.");
    const receipt = await webhooks.receive(
      { flow, name },
      {
        headers,
        query: new URLSearchParams(/\?.*/.exec(url)?.[0]),
        upstream: upstreamOf(headers.traceparent),
        read: (isProven) => bodies.read(raw, Number(headers["content-length"] ?? 0), isProven),
      },
    );
    return answer(reply, receipt);
  }

  const config = { scope: "public" } as const;
  const error = { code: "bad_request", message: "A webhook takes only POST." };
  for (const url of PATHS) {
    app.post(url, { config }, handle);
    app.route({
      method: ["GET", "PUT", "PATCH", "DELETE"],
      url,
      config,
      handler: (_, reply) => reply.status(405).header("allow", "POST").send({ error }),
    });
  }
}
