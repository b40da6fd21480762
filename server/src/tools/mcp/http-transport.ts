import { setTimeout as sleep } from "node:timers/promises";
import { isJSONRPCRequest, ProtocolErrorCode, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { bounded } from "../../network/bodies.ts";
import { refusal } from "../../network/failures.ts";
import type { GuardedClient } from "../../network/guarded-client.ts";
import type { HttpEndpoint } from "./endpoint.ts";
import { MAX_MESSAGE_BYTES, TOO_LARGE } from "./limits.ts";

export const UNANSWERED = "The connection closed before the answer came.";

type Send = Parameters<StreamableHTTPClientTransport["send"]>;

/** Streamable HTTP through the guarded client. */
export class HttpTransport extends StreamableHTTPClientTransport {
  constructor({ url, headers, trust }: HttpEndpoint, client: GuardedClient) {
    if (!URL.canParse(url)) throw refusal("Its url is not valid. It must start with http:// or https://.");
    super(new URL(url), {
      requestInit: { headers },
      fetch: async (target, init = {}) =>
        bounded(await client.fetch(target, init, trust), MAX_MESSAGE_BYTES, () => refusal(TOO_LARGE)),
    });
  }

  /**
   * The library would wait for ever on a request whose stream has ended and cannot be resumed. So each stream's end is
   * made into an error for its request, which the client drops if the real answer came first.
   */
  override send(message: Send[0], options?: Send[1]): Promise<void> {
    if (!isJSONRPCRequest(message) || options?.onRequestStreamEnd) return super.send(message, options);
    const error = { code: ProtocolErrorCode.InternalError, message: UNANSWERED };
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }

  /** A courtesy, which lets the server free the session sooner. */
  async endSession(patienceMs: number): Promise<void> {
    await Promise.race([this.terminateSession().catch(() => {}), sleep(patienceMs, undefined, { ref: false })]);
  }
}
