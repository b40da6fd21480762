import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const WORDS = 20;
const event = (data) => `data: ${JSON.stringify(data)}\n\n`;

/** All that is beyond the server: a service with effects, a model that streams and calls a tool, and embeddings. */
export async function startWorld(ledger) {
  const failures = new Map();
  const routes = {
    async "/effect"({ key, failures: wanted = 0 }, response) {
      const failed = failures.get(key) ?? 0;
      if (failed < wanted) {
        failures.set(key, failed + 1);
        return response.writeHead(503).end();
      }
      const receipt = ledger.answer(key);
      await sleep(Math.random() * 200);
      response.end(JSON.stringify({ key, receipt }));
    },
    async "/v1/chat/completions"({ messages }, response) {
      const job = messages.findLast(({ role }) => role === "user").content;
      const hasResult = messages.at(-1).role === "tool";
      const receipt = ledger.answer(`${job}/${hasResult ? "answer" : "plan"}`);
      const send = (delta, finish_reason = null) =>
        response.write(event({ choices: [{ index: 0, delta, finish_reason }] }));
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const word of [job, ...Array(WORDS).fill(" word"), ` ${receipt}`]) {
        send({ content: word });
        await sleep(20);
      }
      const stamp = { name: "stamp", arguments: JSON.stringify({ key: `${job}/tool` }) };
      if (!hasResult) send({ tool_calls: [{ index: 0, id: "call_1", type: "function", function: stamp }] });
      send({}, hasResult ? "stop" : "tool_calls");
      response.end(
        `${event({ choices: [], usage: { prompt_tokens: 100, completion_tokens: WORDS } })}data: [DONE]\n\n`,
      );
    },
    "/v1/embeddings"({ input }, response) {
      const data = [input].flat().map((text, index) => ({
        index,
        embedding: [...createHash("sha512").update(text).digest()].map((byte) => byte / 255),
      }));
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ data }));
    },
  };
  const server = createServer(async (request, response) => {
    // A kill can cut a request short.
    const body = await json(request).catch(() => undefined);
    if (body) await routes[request.url](body, response);
  });
  // A connection that is closed just as it is reused would fail a step that has no retry.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
