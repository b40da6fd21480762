import type { Socket } from "node:net";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import { messageOf, refusalIn, SignalboxError } from "./errors.ts";
import type { ServerFrame } from "./frames.ts";

const FIRST_HEARTBEAT_MS = 5000;
const MISSED_BEATS = 3;
const FINAL_STATUSES = [401, 403, 404];
const FINAL_CLOSE_CODES = [4401, 4403, 4422, 4426];

export interface Loss {
  error: SignalboxError;
  /** Connecting again cannot help. */
  isFinal: boolean;
}

/** One socket, from its opening to its loss. */
export class Connection {
  readonly lost: Promise<Loss>;
  isWelcome = false;
  private readonly client: WebSocket;
  private socket: Socket | undefined;
  private cause: SignalboxError | undefined;
  private timer: NodeJS.Timeout | undefined;
  private missedBeats = 0;
  private isCorked = false;

  constructor(url: string, headers: Record<string, string>, hello: string, onFrame: (frame: ServerFrame) => void) {
    const client = new WebSocket(url, { headers, perMessageDeflate: false });
    this.client = client;
    this.watch(FIRST_HEARTBEAT_MS);
    client.on("upgrade", ({ socket }) => {
      this.socket = socket;
    });
    client.on("open", () => {
      this.socket?.on("data", () => {
        this.missedBeats = 0;
      });
      client.send(hello);
    });
    client.on("unexpected-response", async (_, response) => {
      this.cause ??= refusalIn(response.statusCode ?? 0, await text(response).catch(messageOf));
      client.terminate();
    });
    client.on("error", (error) => this.drop(messageOf(error)));
    client.on("message", (data) => {
      let frame: ServerFrame;
      try {
        frame = JSON.parse(String(data)) ?? {};
      } catch {
        return this.drop("It sent a frame that is not JSON.");
      }
      if (frame.type === "goodbye") this.cause ??= new SignalboxError(frame.code, frame.message);
      if (frame.type === "welcome") {
        this.isWelcome = true;
        this.watch(frame.heartbeat_ms);
      }
      onFrame(frame);
    });
    this.lost = new Promise((resolve) => {
      client.on("close", (code) => {
        clearInterval(this.timer);
        const error = this.cause ?? new SignalboxError("unreachable", `The connection was closed (${code}).`);
        resolve({ error, isFinal: FINAL_CLOSE_CODES.includes(code) || FINAL_STATUSES.includes(error.status ?? 0) });
      });
    });
  }

  send(frame: string): void {
    if (this.client.readyState !== WebSocket.OPEN) return;
    // The frames of one turn share a system call.
    if (!this.isCorked) {
      this.isCorked = true;
      this.socket?.cork();
      process.nextTick(() => {
        this.isCorked = false;
        this.socket?.uncork();
      });
    }
    this.client.send(frame);
  }

  drop(reason: string): void {
    this.cause ??= new SignalboxError("unreachable", reason);
    this.client.terminate();
  }

  /** Beats are counted rather than timed, so that a stall of this process is not held against the server. */
  private watch(heartbeatMs: number): void {
    clearInterval(this.timer);
    this.timer = setInterval(() => {
      if (this.missedBeats++ >= MISSED_BEATS) this.drop("The server has gone silent.");
    }, heartbeatMs);
  }
}
