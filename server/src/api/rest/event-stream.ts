import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";

/** Proxies close a connection that says nothing. */
const KEEP_ALIVE_MS = 15_000;

export interface ServerEvent {
  event?: string;
  data?: unknown;
  /** One line that is sent as it is, in place of the JSON of `data`. */
  text?: string;
  id?: string;
}

export type EventSource = (signal: AbortSignal) => AsyncIterable<ServerEvent>;

/** Answers with server-sent events. The source is read no faster than the client reads. */
export function sendEvents(reply: FastifyReply, source: EventSource, closing: AbortSignal): FastifyReply {
  const gone = new AbortController();
  const end = () => gone.abort();
  const keepAlive = setInterval(() => reply.raw.writableNeedDrain || reply.raw.write(":\n\n"), KEEP_ALIVE_MS);
  closing.addEventListener("abort", end);
  reply.raw.once("close", () => {
    clearInterval(keepAlive);
    closing.removeEventListener("abort", end);
    end();
  });
  async function* frames() {
    for await (const { event, data, text = JSON.stringify(data), id } of source(gone.signal))
      yield `${id === undefined ? "" : `id: ${id}\n`}${event ? `event: ${event}\n` : ""}data: ${text}\n\n`;
  }
  const headers = { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" };
  return reply.headers(headers).send(Readable.from(frames(), { highWaterMark: 1 }));
}
