import { randomUUID } from "node:crypto";
import {
  type CallToolResult,
  createMcpHandler,
  isInitializeRequest,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { toolName } from "@signalbox/shared/language/chat";
import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import type { RunReport } from "@signalbox/shared/trace/report";
import { isLive } from "@signalbox/shared/trace/report";
import { version } from "../../../../../package.json";
import { contentHash } from "../../../ids.ts";
import { Refusal } from "../../../refusal.ts";
import type { Publication } from "../../../runtime/publishing/publications.ts";
import { KeyedRuns } from "../../../store/keyed-runs.ts";
import { answerText } from "../answer.ts";
import { troubleOf, type Visit } from "../visit.ts";
import { inputOf, toolOf } from "./tools.ts";

const SESSION = "mcp-session-id";

/**
 * Before the stateless revision, a cancellation is a request of its own, and may reach another server. The run's key names
 * the call, so no server has to remember a session. No Idempotency-Key can pose as one, since it has line breaks.
 */
function callKey({ headers }: Visit, requestId: unknown): string | undefined {
  return headers[SESSION] && `mcp\n${contentHash(JSON.stringify([headers[SESSION], requestId]))}\n`;
}

async function cancelCall(visit: Visit, requestId: unknown): Promise<void> {
  const { runtime, caller } = visit;
  const prefix = callKey(visit, requestId);
  if (!prefix) return;
  const runs = new KeyedRuns(runtime.store.database);
  for (const id of await runs.ids({ caller: caller.key, prefix, statuses: ["running"] }, 1)) await runtime.cancel(id);
}

/** Counts the steps that have ended, for a client that asked to be told. */
async function tellProgress({ runtime }: Visit, run: RunReport, { mcpReq }: ServerContext, signal: AbortSignal) {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return;
  let progress = 0;
  for await (const { events } of runtime.reader.follow(run.journal_id, 0, signal))
    for (const event of events)
      if (event.type === "step_finished" && event.run === run.run_id) {
        const params = { progressToken, progress: ++progress, message: `${event.step}: ${event.status}` };
        await mcpReq.notify({ method: "notifications/progress", params });
      }
}

const errorResult = (text: string): CallToolResult => ({ isError: true, content: [{ type: "text", text }] });

async function callTool(
  visit: Visit,
  offer: Publication,
  given: JsonObject,
  context: ServerContext,
  isLegacy: boolean,
) {
  const key = isLegacy ? callKey(visit, context.mcpReq.id) : undefined;
  const started = await visit.start(offer, inputOf(offer, given), key && key + randomUUID());
  // Only in the stateless revision does a closed connection mean a cancellation.
  if (!isLegacy) visit.cancelIfGone(started.run_id);
  const done = new AbortController();
  const telling = tellProgress(visit, started, context, done.signal).catch(() => {});
  const report = await visit.settled(started).catch((thrown) => {
    done.abort();
    throw thrown;
  });
  if (isLive(report.status)) done.abort();
  await telling;
  const _meta = { "signalbox/run_id": report.run_id };
  if (report.status !== "succeeded") return { ...errorResult(troubleOf(report).message), _meta };
  const { output } = report;
  const text = await answerText(visit.runtime, report);
  // Many clients show their model only the content, so that must not be less than the output.
  const hasMore = isObject(output) && Object.keys(output).length > 1 && text !== JSON.stringify(output);
  const content = [text, ...(hasMore ? [JSON.stringify(output)] : [])].map((text) => ({ type: "text", text }) as const);
  return { content, ...(isObject(output) && { structuredContent: output }), _meta };
}

function serverFor(visit: Visit, isLegacy: boolean): Server {
  const { publications } = visit.runtime;
  const server = new Server({ name: "signalbox", version }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({
    tools: visit
      .offers()
      .filter(({ flow }) => typeof publications.openIfSound(flow) === "object")
      .map(toolOf),
  }));
  server.setRequestHandler("tools/call", async ({ params: { name, arguments: given = {} } }, context) => {
    const offers = visit.offers();
    const offer = offers.find(({ flow }) => flow === name) ?? offers.find(({ flow }) => toolName(flow) === name);
    if (!offer) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${name}".`);
    return callTool(visit, offer, given as JsonObject, context, isLegacy).catch((thrown) => {
      if (thrown instanceof Refusal) return errorResult(thrown.message);
      visit.runtime.logger.error({ err: thrown }, "A request failed.");
      throw new Error("The server failed. Its log has the cause.");
    });
  });
  return server;
}

/** Answers one request of Streamable HTTP, in whichever revision it is. */
export async function serveMcp(visit: Visit, method: string, body: unknown): Promise<Response> {
  const headers = Object.entries(visit.headers).map(([name, value]): [string, string] => [name, String(value)]);
  // The library is left to word the answer to a body that is not JSON.
  const init = { method, headers, signal: visit.ended, body: method === "POST" && body === undefined ? "" : undefined };
  const request = new Request("http://signalbox/mcp", init);
  if (isObject(body) && body.method === "notifications/cancelled" && isObject(body.params))
    await cancelCall(visit, body.params.requestId);
  const handler = createMcpHandler(({ era }) => serverFor(visit, era === "legacy"));
  const response = await handler.fetch(request, { parsedBody: body });
  if (isInitializeRequest(body) && response.ok) response.headers.set(SESSION, randomUUID());
  return response;
}
