import {
  type CallToolResult,
  Client,
  type Tool as ListedTool,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import type { JsonObject } from "@signalbox/shared/language/json";
import { version } from "../../../../package.json";
import type { Work } from "../../kinds/handler.ts";
import type { GuardedClient } from "../../network/guarded-client.ts";
import type { Endpoint } from "./endpoint.ts";
import { HttpTransport, UNANSWERED } from "./http-transport.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import { ProcessTransport } from "./process-transport.ts";

export type { ListedTool };

export interface Surroundings {
  client: GuardedClient;
  blank(text: string): string;
  log(level: "debug" | "info" | "warn", text: string): void;
  onClosed(): void;
}

/** Long enough for `npx` or `uvx` to fetch a server. */
const START_MS = 120_000;
/** The step's timeout is the limit on a call; the library wants one too. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const LIST_FRESH_MS = 60_000;
const GOODBYE_MS = 1000;

/** The server has not acted on the request, and a new connection may take it. */
export class NotTaken extends Error {}

/** One process of a server, or one session with it. Once it has failed, it is not used again. */
export class Connection {
  private client: Client | undefined;
  private transport: Transport | undefined;
  private readonly ready: Promise<Client>;
  private listing: { tools: Promise<ListedTool[]>; at: number } | undefined;
  private requests = 0;
  private isRetired = false;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly surroundings: Surroundings,
  ) {
    this.ready = this.open().catch((thrown) => {
      throw this.closing ? new NotTaken("It was stopped as it started.") : thrown;
    });
    this.ready.catch(() => this.close());
  }

  get isUsable(): boolean {
    return !this.isRetired && !(this.transport instanceof ProcessTransport && this.client && this.transport.isEnding);
  }

  get protocol(): string | undefined {
    return this.client?.getNegotiatedProtocolVersion();
  }

  tools(isFresh: boolean): Promise<ListedTool[]> {
    if (this.listing && !isFresh && performance.now() - this.listing.at < LIST_FRESH_MS) return this.listing.tools;
    const tools = this.request(async (client) => (await client.listTools(undefined, { cacheMode: "refresh" })).tools);
    this.listing = { tools, at: performance.now() };
    tools.catch(() => {
      this.listing = undefined;
    });
    return tools;
  }

  call(tool: ListedTool, args: JsonObject, { signal, traceparent }: Work): Promise<CallToolResult> {
    const params = { name: tool.name, arguments: args, _meta: { traceparent } };
    const options = { signal, timeout: NO_TIMEOUT_MS, toolDefinition: tool };
    return this.request((client) => client.callTool(params, options), signal);
  }

  /** Takes no new requests, and closes when those under way have ended. */
  retire(): void {
    this.isRetired = true;
    if (this.requests === 0 || !this.client) void this.close();
  }

  close(): Promise<void> {
    this.isRetired = true;
    this.closing ??= this.hangUp().finally(this.surroundings.onClosed);
    return this.closing;
  }

  /**
   * Over HTTP, a server is asked first for the stateless revision. Over stdio it is greeted in the old way first, since
   * some old servers exit or fall silent at a request that they do not know.
   */
  private async open(): Promise<Client> {
    const isHttp = "url" in this.endpoint;
    try {
      return await this.greet(isHttp ? "auto" : "legacy");
    } catch (thrown) {
      const isDeclined = isHttp
        ? thrown instanceof SdkHttpError && thrown.status >= 500
        : thrown instanceof ProtocolError;
      if (!isDeclined) throw thrown;
      await this.transport?.close();
      if (this.closing) throw thrown;
      return this.greet(isHttp ? "legacy" : "auto");
    }
  }

  private async greet(mode: "auto" | "legacy"): Promise<Client> {
    const onChanged = () => {
      this.listing = undefined;
    };
    const client = new Client(
      { name: "signalbox", version },
      { versionNegotiation: { mode }, listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged } } },
    );
    client.onerror = ({ message }) => {
      if (!message.includes(UNANSWERED)) this.surroundings.log("debug", message);
    };
    this.transport = this.newTransport();
    await client.connect(this.transport, { timeout: START_MS });
    client.onclose = () => {
      if (!this.closing) this.surroundings.log("warn", `${this.ending()} It is started again when it is next needed.`);
      void this.close();
    };
    this.client = client;
    return client;
  }

  private newTransport(): Transport {
    const { endpoint } = this;
    const { client, blank, log } = this.surroundings;
    if ("url" in endpoint) return new HttpTransport(endpoint, client);
    // Windows has no process groups, and needs the library's way of starting a .cmd file.
    if (process.platform === "win32")
      return new StdioClientTransport({ ...endpoint, stderr: "ignore", maxBufferSize: MAX_MESSAGE_BYTES });
    return new ProcessTransport(endpoint, { blank, log: (line) => log("info", line) });
  }

  private async request<Value>(send: (client: Client) => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    this.requests++;
    try {
      return await send(await this.ready);
    } catch (thrown) {
      throw signal?.aborted ? thrown : this.explain(thrown);
    } finally {
      this.requests--;
      if (this.isRetired) this.retire();
    }
  }

  private explain(thrown: unknown): Error {
    if (thrown instanceof SdkHttpError) return this.explainStatus(thrown);
    if (!(thrown instanceof SdkError)) return thrown instanceof Error ? thrown : new Error(String(thrown));
    if (thrown.cause instanceof StepFailure) return thrown.cause;
    if (thrown.code === SdkErrorCode.ConnectionClosed) {
      const written = this.transport instanceof ProcessTransport && this.transport.stderr;
      return new Error(`${this.ending()}${written ? ` It last wrote:\n${written}` : ""}`);
    }
    return thrown.code === SdkErrorCode.RequestTimeout ? new Error("It did not answer in time.") : thrown;
  }

  private explainStatus({ status, data }: SdkHttpError): Error {
    const body = this.surroundings
      .blank(messageOf(data.text ?? ""))
      .trim()
      .slice(0, 500);
    const message = `It answered with status ${status}${body ? `: ${body}` : "."}`;
    // The protocol asks for 404, but many servers answer 400.
    if (
      this.client &&
      this.transport?.sessionId &&
      (status === 404 || (status === 400 && /session|not initialized/i.test(body)))
    ) {
      this.isRetired = true;
      return new NotTaken(message);
    }
    // Another server, of another revision, may have taken its place.
    if (status === 400) this.isRetired = true;
    return new StepFailure("agent_error", message, { status, permanent: status < 500 && ![408, 429].includes(status) });
  }

  private ending(): string {
    return (this.transport instanceof ProcessTransport && this.transport.ending) || "The connection closed.";
  }

  private async hangUp(): Promise<void> {
    const { transport } = this;
    if (transport instanceof HttpTransport) await transport.endSession(GOODBYE_MS);
    await transport?.close();
  }
}
