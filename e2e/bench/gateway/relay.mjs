// The least that takes a request over HTTP to another process and back: no routing, checks, retries or storage.
import { createServer } from "node:http";
import { createRequire } from "node:module";

// The server's own copy, so that both sides have the same one.
const { WebSocket, WebSocketServer } = createRequire(new URL("../../../server/package.json", import.meta.url))("ws");

function relay() {
  const waiting = new Map();
  let [agent, lastId] = [undefined, 0];
  const server = createServer((request, response) => {
    const chunks = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      waiting.set(++lastId, response);
      agent.send(JSON.stringify({ id: lastId, payload: JSON.parse(Buffer.concat(chunks)).payload }));
    });
  });
  new WebSocketServer({ server }).on("connection", (socket) => {
    agent = socket.on("message", (data) => {
      const { id, payload } = JSON.parse(data);
      waiting.get(id).setHeader("content-type", "application/json").end(JSON.stringify({ payload }));
      waiting.delete(id);
    });
  });
  server.keepAliveTimeout = 0;
  server.listen(0, "127.0.0.1", () => process.send(`http://127.0.0.1:${server.address().port}`));
}

function echo(address) {
  const socket = new WebSocket(address);
  socket.on("message", (data) => socket.send(JSON.stringify(JSON.parse(data))));
  socket.on("open", () => process.send("ready"));
}

if (process.argv[2]) echo(process.argv[2]);
else relay();
