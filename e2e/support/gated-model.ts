import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import type { Server } from "./server.ts";

const event = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`;

/** An OpenAI-compatible server on a real socket that says only what the test tells it to, when it does. */
export async function gatedModel(server: Server, price?: { input: number; output: number }) {
  const calls = [];
  const mock = createServer(async (request, response) => {
    const body = await json(request);
    response.writeHead(200, { "content-type": "text/event-stream" });
    const send = (delta, finish_reason = null) =>
      response.write(event({ choices: [{ index: 0, delta, finish_reason }] }));
    calls.push({
      body,
      send,
      end(reason = "stop") {
        send({}, reason);
        response.end(`${event({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 20 } })}data: [DONE]\n\n`);
      },
    });
    mock.emit("call");
  });
  await once(mock.listen(0, "127.0.0.1"), "listening");
  const base_url = `http://127.0.0.1:${mock.address().port}/v1`;
  server.write("signalbox.yaml", JSON.stringify({ models: { mock: { base_url, model: "mock", price } } }));
  return {
    calls,
    /** Waits for a call, counting from 1. */
    async call(number: number) {
      while (calls.length < number) await once(mock, "call");
      return calls[number - 1];
    },
    [Symbol.dispose]: () => mock.close().closeAllConnections(),
  };
}
