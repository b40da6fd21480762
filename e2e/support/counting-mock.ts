import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import type { Server } from "./server.ts";

/** Adds the agent `counted`, which passes its payload through a server that notes each call by its action. */
export async function countingMock(server: Server) {
  const calls: string[] = [];
  const mock = createServer(async (request, response) => {
    calls.push(request.url?.slice(1) ?? "");
    response.end(JSON.stringify(await json(request)));
  });
  await once(mock.listen(0, "127.0.0.1"), "listening");
  server.write(
    "agents/counted.ts",
    `export default {
      handle: async ({ action, payload }) =>
        (await fetch("http://127.0.0.1:${mock.address().port}/" + action, { method: "POST", body: JSON.stringify(payload) })).json(),
    };`,
  );
  return {
    /** The calls since this was last asked. */
    called: () => calls.splice(0),
    [Symbol.dispose]: () => mock.close().closeAllConnections(),
  };
}
