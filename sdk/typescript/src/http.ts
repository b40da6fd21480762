import { setTimeout as sleep } from "node:timers/promises";
import type { EventSourceMessage } from "eventsource-parser";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { messageOf, refusalIn, SignalboxError } from "./errors.ts";
import { backoffMs } from "./settings.ts";

export interface Call {
  body?: object;
  headers?: Record<string, string | undefined>;
  signal?: AbortSignal;
}

export interface ServerEvent {
  type: string;
  data: unknown;
}

/** A server that restarts, or the proxy in front of it, answers so for a while. */
const mayPass = (thrown: unknown) => !(thrown instanceof SignalboxError) || (thrown.status ?? 500) >= 500;

/** The REST API. */
export class Http {
  constructor(
    private readonly base: string,
    private readonly headers: Record<string, string>,
  ) {}

  async json<Body>(path: string, call: Call): Promise<{ status: number; body: Body }> {
    const response = await this.open(path, call);
    return { status: response.status, body: (await response.json()) as Body };
  }

  /** Server-sent events, for as long as they are read. Once it has been open, a stream that ends is taken up again. */
  async *events(path: string, signal: AbortSignal | undefined, isKnownGood = false): AsyncGenerator<ServerEvent> {
    let lastId: string | undefined;
    for (let failures = 0, mayRetry = isKnownGood; ; failures++) {
      try {
        const { body } = await this.open(path, { headers: { "last-event-id": lastId }, signal });
        mayRetry = true;
        const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()) ?? [];
        for await (const { event = "message", data, id } of events as AsyncIterable<EventSourceMessage>) {
          failures = 0;
          lastId = id ?? lastId;
          yield { type: event, data: JSON.parse(data) };
        }
      } catch (thrown) {
        if (!mayRetry || !mayPass(thrown)) throw thrown;
      }
      await sleep(backoffMs(failures), undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }

  private async open(path: string, { body, headers = {}, signal }: Call): Promise<Response> {
    const given = Object.entries(headers).filter((entry): entry is [string, string] => entry[1] !== undefined);
    const response = await fetch(this.base + path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { ...this.headers, ...Object.fromEntries(given), ...(body && { "content-type": "application/json" }) },
      signal,
    }).catch((thrown) => {
      signal?.throwIfAborted();
      throw new SignalboxError("unreachable", `${this.base} cannot be reached: ${messageOf(thrown)}.`);
    });
    if (!response.ok) throw refusalIn(response.status, await response.text(), response.headers.get("retry-after"));
    return response;
  }
}
