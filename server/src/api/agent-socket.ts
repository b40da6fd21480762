import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { messageOf } from "@signalbox/shared/language/errors";
import type { FastifyInstance } from "fastify";
import { type WebSocket, WebSocketServer } from "ws";
import { Goodbye, MAX_FRAME_BYTES, parseFrame, parseHello } from "../gateway/remote/frames.ts";
import type { Instance, Wire } from "../gateway/remote/instance.ts";
import type { Remotes } from "../gateway/remote/remotes.ts";
import { Refusal } from "../refusal.ts";
import type { AgentKey } from "../store/agent-keys.ts";
import type { ApiServices } from "./services.ts";
import type { Upgrades } from "./upgrades.ts";

const PATH = "/api/v1/connect";
const HELLO_MS = 10_000;
const MISSED_BEATS = 3;
const MOST_UNSENT_BYTES = 64 * 1024 * 1024;
/** How long the other side gets to answer a close frame. */
const CLOSING_MS = 1000;
/** Another process may revoke a key. */
const KEY_CHECK_MS = 500;

/** One agent process's socket. Whatever it does wrong ends only itself. */
class Connection implements Wire {
  private instance: Instance | undefined;
  private timer: NodeJS.Timeout;
  private isClosed = false;
  private isCorked = false;
  private missedBeats = 0;

  constructor(
    private readonly client: WebSocket,
    private readonly socket: Duplex,
    private readonly key: AgentKey,
    private readonly remotes: Remotes,
  ) {
    this.timer = setTimeout(() => this.close(new Goodbye("silent", "No hello came within 10 seconds.")), HELLO_MS);
    // Part of a large frame is a sign of life too.
    socket.on("data", () => {
      this.missedBeats = 0;
    });
    socket.on("drain", () => client.isPaused && client.resume());
    client.on("message", (data, isBinary) => this.receive(data as Buffer, isBinary));
    client.on("error", (error) => this.end(error.message));
    client.on("close", () => this.end());
  }

  send(frame: object): void {
    if (this.isClosed) return;
    // The frames of one turn share a system call.
    if (!this.isCorked) {
      this.isCorked = true;
      this.socket.cork();
      process.nextTick(() => {
        this.isCorked = false;
        this.socket.uncork();
      });
    }
    this.client.send(JSON.stringify(frame));
    // One that asks and never reads must not fill the memory. It is not heard until it has caught up, or missed its heartbeats.
    if (this.socket.writableLength > MOST_UNSENT_BYTES) this.client.pause();
  }

  close(reason?: Goodbye): void {
    if (this.isClosed) return;
    if (reason) this.send({ type: "goodbye", code: reason.code, message: reason.message });
    this.client.close(reason?.closeCode ?? 1000, reason?.code);
    this.end(reason?.message);
  }

  private receive(data: Buffer, isBinary: boolean): void {
    if (this.isClosed) return;
    try {
      if (isBinary) throw new Goodbye("bad_frame", "A frame must be text, not binary.");
      if (!this.instance) return this.greet(data.toString());
      const frame = parseFrame(data.toString());
      if (frame.type === "drain") this.remotes.drain(this.instance);
      else this.instance.receive(frame);
    } catch (thrown) {
      const code = this.instance ? "bad_frame" : "bad_hello";
      this.close(thrown instanceof Goodbye ? thrown : new Goodbye(code, `It cannot be read: ${messageOf(thrown)}.`));
    }
  }

  private greet(text: string): void {
    this.instance = this.remotes.join(this.key, parseHello(text), this);
    clearTimeout(this.timer);
    // Beats are counted rather than timed, so that a stall of this process is not held against the agent.
    this.timer = setInterval(() => {
      if (this.missedBeats++ < MISSED_BEATS) return this.client.ping();
      this.end(`It missed ${MISSED_BEATS} heartbeats.`);
      this.client.terminate();
    }, this.remotes.heartbeatMs);
  }

  private end(reason?: string): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.timer);
    setTimeout(() => this.client.terminate(), CLOSING_MS).unref();
    if (this.instance) this.remotes.leave(this.instance, reason);
  }
}

/** Where remote agents connect. */
export function agentSocket(app: FastifyInstance, { runtime }: ApiServices, upgrades: Upgrades): void {
  const { gateway, logger } = runtime;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES, clientTracking: false });
  const connections = new Set<Connection>();

  async function keyOf({ headers }: IncomingMessage): Promise<AgentKey> {
    const key = await gateway.keys.find(/^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "");
    if (gateway.isDraining) throw new Refusal("stopping", "The server is stopping.");
    if (key && key.agents.length + key.tools.length === 0)
      throw new Refusal("forbidden", `The key "${key.name}" may declare no agent and no tool.`);
    if (key) return key;
    throw new Refusal(
      "unauthorized",
      'This needs an agent key that has not been revoked, as "Authorization: Bearer KEY". Make one with "signalbox keys create NAME".',
    );
  }

  upgrades.set(PATH, async (request, socket, head) => {
    const key = await keyOf(request);
    sockets.handleUpgrade(request, socket, head, (client) => {
      const connection = new Connection(client, socket, key, gateway.remotes);
      connections.add(connection);
      client.on("close", () => connections.delete(connection));
    });
  });

  const checking = setInterval(
    () => gateway.remotes.dropRevoked().catch((thrown) => logger.error({ err: thrown }, "The keys cannot be read.")),
    KEY_CHECK_MS,
  ).unref();
  app.addHook("preClose", async () => {
    clearInterval(checking);
    for (const connection of connections) connection.close(new Goodbye("stopping", "The server is stopping."));
  });
}
