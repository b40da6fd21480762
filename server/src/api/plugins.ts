import { setMaxListeners } from "node:events";
import type { FastifyInstance } from "fastify";

/** A route knows what its body is, so `curl -d` works without a Content-Type. */
export function takeBodiesAsBytes(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_, bytes, done) => done(null, bytes));
}

/** Aborts when the server begins to close, which an open stream would hold up. */
export function closingSignal(app: FastifyInstance): AbortSignal {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  app.addHook("preClose", async () => closing.abort());
  return closing.signal;
}
