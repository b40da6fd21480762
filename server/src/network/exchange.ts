import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip, type Zlib } from "node:zlib";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Dispatcher } from "undici";
import { callFailure, codeOf } from "./failures.ts";
import type { OutgoingRequest } from "./outgoing-request.ts";
import { untilAborted } from "./until-aborted.ts";

const DECOMPRESSORS = new Map<string, () => Transform & Zlib>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

const BODILESS_STATUSES = new Set([204, 205, 304]);

/**
 * Sends one request and streams its answer. undici's `fetch` would not do: it keeps a browser's rules, which ban
 * some ports and headers, and it hides why a call failed.
 */
export async function exchange(agent: Dispatcher, request: OutgoingRequest, signal?: AbortSignal): Promise<Response> {
  const { url, method, body } = request;
  const explain = (error: unknown) => (signal?.aborted ? signal.reason : callFailure(error, url.host));
  const path = url.pathname + url.search;
  const sent = agent.request({
    origin: url.origin,
    path,
    method,
    headers: [...request.headers].flat(),
    body,
    // The caller's signal is the only limit on an answer.
    signal,
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  // undici heeds a signal only once it has a connection.
  const answer = await untilAborted(sent, signal).catch((error) => Promise.reject(explain(error)));

  const status = answer.statusCode;
  const headers = new Headers();
  for (const [name, values] of Object.entries(answer.headers))
    for (const value of [values ?? []].flat()) headers.append(name, value);

  // The reader is told of an error when it next reads; without a listener, an earlier one would end the process.
  answer.body.on("error", () => {});
  if (status < 200 || status > 599) {
    answer.body.destroy();
    throw new StepFailure("agent_error", `${url.host} answered with the unknown status ${status}.`, { status });
  }
  const empty = method === "HEAD" || BODILESS_STATUSES.has(status) || headers.get("content-length") === "0";
  if (empty) answer.body.resume();
  const stream = empty ? null : webStream(answer.body, headers, explain);
  return Object.defineProperty(new Response(stream, { status, headers }), "url", { value: url.origin + path });
}

async function* decompressed(body: Readable, headers: Headers): AsyncGenerator<Uint8Array> {
  const decompressor = DECOMPRESSORS.get(headers.get("content-encoding")?.toLowerCase() ?? "")?.();
  try {
    yield* decompressor ? pipeline(body, decompressor, () => {}) : body;
  } catch (error) {
    // Some servers name an encoding for an empty body.
    if (!(decompressor?.bytesWritten === 0 && codeOf(error) === "Z_BUF_ERROR")) throw error;
  }
}

function webStream(body: Readable, headers: Headers, explain: (error: unknown) => unknown): ReadableStream<Uint8Array> {
  const chunks = decompressed(body, headers);
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next().catch((error) => Promise.reject(explain(error)));
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel() {
      body.destroy();
      chunks.return(undefined).catch(() => {});
    },
  });
}
