import { setTimeout as sleep } from "node:timers/promises";
import { SignalboxError } from "./errors.ts";
import { Http } from "./http.ts";
import { apiUrl, bearer } from "./settings.ts";
import type { Json, JsonObject, Message, RunEvent, RunReport } from "./types.ts";

const DEFAULT_WAIT_MS = 30_000;
/** `fetch` and most proxies give up on an answer that takes much longer, so the rest of a wait is polled. */
const LONGEST_CALL_MS = 50_000;
const POLL_MS = 500;

export interface ClientOptions {
  /** SIGNALBOX_URL when left out, or else http://127.0.0.1:4400. */
  url?: string;
  /** The server's access token. SIGNALBOX_TOKEN when left out. */
  token?: string;
}

interface CallOptions {
  /** 1 to 9, higher first. */
  priority?: number;
  /** Makes it part of the caller's trace. */
  traceparent?: string;
  /** Stops the waiting, not the work. */
  signal?: AbortSignal;
}

export interface SendOptions extends CallOptions {
  from?: string;
  role?: Message["role"];
  action?: string;
  metadata?: JsonObject;
  /** The topic on which the reply is sent on. */
  replyTo?: string;
  version?: number;
}

export interface RunOptions extends CallOptions {
  /** A repeat of the key gets the run that it first started. */
  idempotencyKey?: string;
  /** Called with each event as it comes. */
  onEvent?(event: RunEvent): unknown;
}

export interface SubscribeOptions {
  signal?: AbortSignal;
  /** Called with a count if the reader has fallen behind, and with null after a lost connection, when nobody has counted. */
  onMissed?(count: number | null): void;
}

export interface Subscription<Payload = Json> extends AsyncIterable<Message<Payload>> {
  close(): void;
}

type Receipt = Pick<Message, "id" | "trace_id">;

/** Sends messages and runs flows. A refusal is thrown as a `SignalboxError` with the server's code. */
export class Client {
  readonly #http: Http;

  constructor({ url, token }: ClientOptions = {}) {
    this.#http = new Http(apiUrl(url), bearer(token, "token", "SIGNALBOX_TOKEN"));
  }

  /** Resolves once the message is stored. */
  async send(topic: string, payload: unknown = {}, options: SendOptions = {}): Promise<Receipt> {
    return (await this.#post({ topic, payload }, options)).body;
  }

  /** Gives the reply. Throws the code of a dead letter, or `wait_timeout` after `timeoutMs` (30 s), when the message stays on its way. */
  async sendAndWait<Payload = Json>(
    topic: string,
    payload: unknown = {},
    { timeoutMs = DEFAULT_WAIT_MS, ...options }: SendOptions & { timeoutMs?: number } = {},
  ): Promise<Message<Payload>> {
    const deadline = performance.now() + timeoutMs;
    const timeout = `${Math.ceil(Math.min(timeoutMs, LONGEST_CALL_MS))}ms`;
    const { status, body } = await this.#post({ topic, payload, wait: true, timeout }, options);
    if (status === 200) return body as Message<Payload>;
    while (performance.now() < deadline) {
      await sleep(Math.min(POLL_MS, Math.max(0, deadline - performance.now())), undefined, { signal: options.signal });
      const reply = await this.reply<Payload>(body.id, options).catch((thrown) => {
        // The message is stored, so a server that restarts will still answer it.
        if (!(thrown instanceof SignalboxError) || thrown.code !== "unreachable") throw thrown;
      });
      if (reply) return reply;
    }
    throw new SignalboxError("wait_timeout", `No reply on ${topic} came within ${timeoutMs} ms.`, {
      messageId: body.id,
    });
  }

  /** A message's reply, or undefined while it has none. Throws if it has become a dead letter. */
  async reply<Payload = Json>(
    messageId: string,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<Message<Payload> | undefined> {
    const { status, body } = await this.#http.json<Message<Payload> & { error?: { code: string; message: string } }>(
      `/messages/${encodeURIComponent(messageId)}/reply`,
      { signal },
    );
    if (body.error) throw new SignalboxError(body.error.code, body.error.message, { messageId });
    return status === 200 ? body : undefined;
  }

  /** Resolves once the server listens. It hears copies of the messages from then on; to miss none, be an agent that consumes them. */
  async subscribe<Payload = Json>(topic: string, options: SubscribeOptions = {}): Promise<Subscription<Payload>> {
    const closing = new AbortController();
    const signal = options.signal ? AbortSignal.any([closing.signal, options.signal]) : closing.signal;
    const events = this.#http.events(`/messages/stream?topic=${encodeURIComponent(topic)}`, signal);
    await events.next();
    return {
      close: () => closing.abort(),
      async *[Symbol.asyncIterator]() {
        try {
          for await (const { type, data } of events) {
            if (type === "message") yield data as Message<Payload>;
            else if (type === "missed") options.onMissed?.(data as number);
            else if (type === "listening") options.onMissed?.(null);
          }
        } catch (thrown) {
          if (!signal.aborted) throw thrown;
        } finally {
          closing.abort();
        }
      },
    };
  }

  /** Runs a flow to its end, across restarts of the server and waits for a person. A run that fails is reported, not thrown. */
  async run<Output = Json>(flow: string, input: unknown = {}, options: RunOptions = {}): Promise<RunReport<Output>> {
    const { priority, traceparent, idempotencyKey, signal, onEvent } = options;
    const { body } = await this.#http.json<RunReport>(`/flows/${encodeURIComponent(flow)}/runs`, {
      body: { input, priority },
      headers: { traceparent, "idempotency-key": idempotencyKey },
      signal,
    });
    const path = `/runs/${body.run_id}/events`;
    for await (const event of this.#http.events(path, signal, true)) {
      await onEvent?.(event as RunEvent);
      if (event.type === "report") return event.data as RunReport<Output>;
    }
    throw new SignalboxError("unreachable", "The run's events ended before its report.");
  }

  async cancel(runId: string): Promise<RunReport> {
    return (await this.#http.json<RunReport>(`/runs/${encodeURIComponent(runId)}/cancel`, { body: {} })).body;
  }

  #post(
    fields: object,
    { from, role, action, metadata, replyTo, priority, version, traceparent, signal }: SendOptions,
  ) {
    return this.#http.json<Receipt>("/messages", {
      body: { ...fields, from, role, action, metadata, reply_to: replyTo, priority, version },
      headers: { traceparent },
      signal,
    });
  }
}
