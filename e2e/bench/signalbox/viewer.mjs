import { once } from "node:events";
import { createRequire } from "node:module";

// Node 20 has no WebSocket, so the server's own is borrowed.
const { WebSocket } = createRequire(new URL("../../../server/package.json", import.meta.url))("ws");

/** A designer's socket that reads nothing until `catchUp`, which resolves when it has read its run's end. */
export async function stalledViewer({ address, token }) {
  const socket = new WebSocket(`${address.replace("http", "ws")}/trpc`, {
    headers: { authorization: `Bearer ${token}` },
  });
  await once(socket, "open");
  socket.pause();
  return {
    follow({ journal_id }) {
      socket.send(
        JSON.stringify({ id: 1, method: "subscription", params: { path: "runs.events", input: { journal_id } } }),
      );
    },
    catchUp: () =>
      new Promise((resolve, reject) => {
        socket.on("error", reject).on("close", () => reject(new Error("The viewer never saw its run end.")));
        socket.on("message", (data) => data.includes('"run_finished"') && resolve());
        socket.resume();
      }).finally(() => socket.terminate()),
  };
}
