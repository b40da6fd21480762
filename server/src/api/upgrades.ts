import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { Logger } from "pino";
import { Refusal } from "../refusal.ts";
import type { Access } from "./access.ts";

/** Who takes a WebSocket at each path. One that throws a `Refusal` turns it away. */
export type Upgrades = Map<string, (request: IncomingMessage, socket: Duplex, head: Buffer) => void | Promise<void>>;

function refuse(socket: Duplex, { status, code, message, headers }: Refusal): void {
  const body = JSON.stringify({ error: { code, message } });
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join("")}Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
  );
}

export function routeUpgrades(server: Server, access: Access, logger: Logger): Upgrades {
  const upgrades: Upgrades = new Map();
  server.on("upgrade", async (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    try {
      const stranger = access.strangerRefusal(request.headers);
      if (stranger) throw stranger;
      const take = upgrades.get(request.url?.split("?")[0] ?? "");
      if (!take) throw new Refusal("not_found", `The sockets are at ${[...upgrades.keys()].join(" and ")}.`);
      await take(request, socket, head);
    } catch (thrown) {
      if (thrown instanceof Refusal) return refuse(socket, thrown);
      logger.error({ err: thrown }, "A socket could not be opened.");
      socket.destroy();
    }
  });
  return upgrades;
}
