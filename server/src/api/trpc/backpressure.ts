import { once } from "node:events";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";

/**
 * Takes a subscription's next item only when the socket has sent the last. tRPC itself takes them as fast as they come,
 * and would buffer them all for a viewer that does not read.
 */
export async function* paced(items: AsyncIterable<unknown>, socket: Duplex, signal?: AbortSignal) {
  for await (const item of items) {
    yield item;
    // A socket that closes aborts its subscriptions.
    while (socket.writableNeedDrain && !signal?.aborted) await once(socket, "drain", { signal }).catch(() => {});
  }
}

/** A viewer that does not read its answers is not listened to until it does. */
export function holdRequests(client: WebSocket, socket: Duplex): void {
  // Each subscription may wait on it.
  socket.setMaxListeners(0);
  client.on("message", () => socket.writableNeedDrain && client.pause());
  socket.on("drain", () => client.isPaused && client.resume());
}
