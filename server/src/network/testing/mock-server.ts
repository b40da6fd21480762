import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A server on loopback that records its requests and stops with the test. */
export async function mockServer(answer = (_request, response) => response.end("ok")) {
  const requests = [];
  const sockets = [];
  const server = createServer(async (request, response) => {
    const seen = { method: request.method, url: request.url, headers: request.headers, body: await buffer(request) };
    requests.push(seen);
    answer(seen, response);
  });
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, requests, sockets };
}

export function answering(status, headers = {}, body = "") {
  return mockServer((_request, response) => response.writeHead(status, headers).end(Buffer.from(body)));
}

export function failureOf(promise) {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, but got ${String(value).slice(0, 100)}`)),
    (error) => (error.failure ? { ...error.failure, ...error.advice } : Promise.reject(error)),
  );
}
