import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Connection } from "./connection.ts";
import type { Agent, Tool } from "./define.ts";
import { SignalboxError } from "./errors.ts";
import { hello, type ServerFrame } from "./frames.ts";
import { apiUrl, backoffMs, bearer } from "./settings.ts";
import type { Logger } from "./types.ts";
import { Worker } from "./worker.ts";

const DEFAULT_GRACE_MS = 30_000;
/** A connection that ends sooner counts as one more failure, so a server that keeps dropping it is not hammered. */
const STEADY_MS = 5000;

export interface ConnectOptions {
  agents?: Agent[];
  tools?: Tool[];
  /** SIGNALBOX_URL when left out, or else http://127.0.0.1:4400. */
  url?: string;
  /** SIGNALBOX_KEY when left out. */
  key?: string;
  /** Tells this instance from others. The host's name and the process id when left out. */
  label?: string;
  /** Closes the link, also while it still waits for the server. */
  signal?: AbortSignal;
  /** Hears of lost connections and of the server's warnings. `console` when left out. */
  logger?: Logger;
}

export interface Link {
  /** Resolves when the link has ended: with the cause if the server turned it away for good, as when its key is revoked. */
  readonly closed: Promise<SignalboxError | undefined>;
  /** Takes no more calls, and lets those in flight answer. After `graceMs` (30 s) they go to another instance. */
  close(graceMs?: number): Promise<void>;
}

class ServerLink implements Link {
  readonly closed: Promise<SignalboxError | undefined>;
  maxFrameBytes = 0;
  private connection: Connection | undefined;
  private readonly closing = new AbortController();
  private readonly worker: Worker;
  private readonly logger: Logger;
  private isTroubled = false;

  constructor(
    options: ConnectOptions,
    private readonly onWelcome: (link: Link) => void,
  ) {
    const { agents = [], tools = [], label = `${hostname()}:${process.pid}`, logger = console, signal } = options;
    const url = `${apiUrl(options.url)}/connect`;
    const headers = bearer(options.key, "key", "SIGNALBOX_KEY");
    const greeting = hello(label, agents, tools);
    this.logger = logger;
    this.worker = new Worker(agents, tools, this);
    const close = () => void this.close();
    signal?.throwIfAborted();
    signal?.addEventListener("abort", close);
    this.closed = this.stayConnected(
      () => new Connection(url, headers, greeting, (frame) => this.receive(frame)),
    ).finally(() => {
      signal?.removeEventListener("abort", close);
      this.worker.cancelAll("The link has closed.");
    });
  }

  async close(graceMs = DEFAULT_GRACE_MS): Promise<void> {
    const { connection } = this;
    this.closing.abort();
    if (connection?.isWelcome) connection.send('{"type":"drain"}');
    const timer = setTimeout(() => connection?.drop("The link has closed."), connection?.isWelcome ? graceMs : 0);
    await this.closed;
    clearTimeout(timer);
  }

  send(frame: string): void {
    this.connection?.send(frame);
  }

  private async stayConnected(open: () => Connection): Promise<SignalboxError | undefined> {
    const { signal } = this.closing;
    for (let failures = 0; !signal.aborted; failures++) {
      const openedAt = performance.now();
      const connection = open();
      this.connection = connection;
      const { error, isFinal } = await connection.lost;
      this.worker.onDisconnect();
      if (signal.aborted) break;
      if (isFinal) {
        this.logger.warn(`Signalbox has turned this process away. ${error.message}`);
        return error;
      }
      if (!this.isTroubled) this.logger.warn(`No connection to Signalbox, so trying again. ${error.message}`);
      this.isTroubled = true;
      if (connection.isWelcome && performance.now() - openedAt > STEADY_MS) failures = 0;
      await sleep(backoffMs(failures), undefined, { signal }).catch(() => {});
    }
    return undefined;
  }

  private receive(frame: ServerFrame): void {
    if (frame.type === "warning") return this.logger.warn(frame.message);
    if (frame.type !== "welcome") return this.worker.receive(frame);
    this.maxFrameBytes = frame.max_frame_bytes;
    if (this.isTroubled) this.logger.warn("Connected to Signalbox.");
    this.isTroubled = false;
    for (const warning of frame.warnings) this.logger.warn(warning);
    this.onWelcome(this);
  }
}

/**
 * Offers agents and tools to a server, and connects again whenever the connection is lost. Resolves once the server has
 * welcomed them, however long it takes to come up, and rejects if it turns them away.
 */
export function connect(options: ConnectOptions): Promise<Link> {
  return new Promise((resolve, reject) => {
    new ServerLink(options, resolve).closed.then(
      (cause) => reject(cause ?? options.signal?.reason ?? new SignalboxError("cancelled", "The link has closed.")),
      reject,
    );
  });
}
