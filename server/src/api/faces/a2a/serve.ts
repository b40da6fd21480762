import { LegacyJsonRpcTransportHandler } from "@a2a-js/sdk/compat/v0_3/server";
import { A2AError, RequestMalformedError, VersionNotSupportedError } from "@a2a-js/sdk/errors";
import { type A2ARequestHandler, JsonRpcTransportHandler, ServerCallContext } from "@a2a-js/sdk/server";
import { isObject } from "@signalbox/shared/language/json";
import { Refusal } from "../../../refusal.ts";
import type { Answer } from "../plugin.ts";
import type { Visit } from "../visit.ts";
import { FlowAgent } from "./agent.ts";
import { VERSIONS, versionOf } from "./card.ts";

/** A fault of the server's own is logged, and its cause is not shown. */
function worded(thrown: unknown, { runtime }: Visit): Error {
  if (thrown instanceof A2AError) return thrown;
  if (thrown instanceof Refusal)
    return thrown.status < 500 ? new RequestMalformedError(thrown.message) : new A2AError(thrown.message);
  runtime.logger.error({ err: thrown }, "A request failed.");
  return new A2AError("The server failed. Its log has the cause.");
}

/** The library words what a method throws itself, so it has to be an error of the library's by then. */
function withWordedErrors(agent: FlowAgent, visit: Visit): A2ARequestHandler {
  for (const name of ["sendMessage", "getTask", "cancelTask", "listTasks"] as const) {
    const method = agent[name].bind(agent) as (request: unknown) => Promise<never>;
    Object.assign(agent, {
      [name]: (request: unknown) => method(request).catch((thrown) => Promise.reject(worded(thrown, visit))),
    });
  }
  return agent;
}

/** Answers one JSON-RPC request, in 1.0 or 0.3. */
export async function serveA2a(visit: Visit, flow: string, base: string, body: unknown): Promise<Answer> {
  visit.caller.needFlow(flow);
  if (body === undefined)
    return { body: { jsonrpc: "2.0", id: null, error: { code: -32700, message: "The body must be JSON in UTF-8." } } };
  const { id = null, method = "" } = isObject(body) ? body : {};
  // The methods of 1.0 have no slash, which tells more than a header that was left out.
  const version = versionOf(visit.headers["a2a-version"] || (String(method).includes("/") ? "0.3" : "1.0"));
  const isLegacy = version === "0.3";
  const mapped = isLegacy
    ? LegacyJsonRpcTransportHandler.mapToLegacyJSONRPCError
    : JsonRpcTransportHandler.mapToJSONRPCError;
  const failure = (thrown: unknown) => ({ jsonrpc: "2.0", id, error: mapped(worded(thrown, visit)) });
  if (!VERSIONS.includes(version))
    return { body: failure(new VersionNotSupportedError(`This agent speaks ${VERSIONS.join(" and ")}.`)) };

  const agent = withWordedErrors(new FlowAgent(visit, flow, base), visit);
  const transport = isLegacy ? new LegacyJsonRpcTransportHandler(agent) : new JsonRpcTransportHandler(agent);
  const answer = await transport.handle(
    isObject(body) ? body : {},
    new ServerCallContext({ requestedVersion: version }),
  );
  if (!(Symbol.asyncIterator in answer)) return { body: answer };
  try {
    // A request that is refused gets a plain answer.
    const first = await answer.next();
    return {
      async *events() {
        if (!first.done) yield { data: first.value };
        try {
          for await (const data of answer) yield { data };
        } catch (thrown) {
          yield { data: failure(thrown) };
        }
      },
    };
  } catch (thrown) {
    return { body: failure(thrown) };
  }
}
