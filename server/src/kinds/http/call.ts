import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import type { GuardedClient, Trust } from "../../network/guarded-client.ts";
import { statusFailure } from "../../network/status-failure.ts";
import type { Files } from "./files.ts";
import { requestInit, requestUrl } from "./request.ts";
import { bodyOf, headersOf } from "./response.ts";

export interface HttpContext {
  client: GuardedClient;
  trust: Trust;
  messageId: string;
  traceparent: string;
  signal: AbortSignal;
  files: Files;
  /** Takes the secrets out of a text. It is applied before a text is cut, since half a secret would not be found. */
  blank(text: string): string;
}

/** Makes one attempt at an `http` step, whose settings are already rendered and checked. */
export async function callHttp(settings: SettingsOf<"http">, context: HttpContext): Promise<Json> {
  const { client, trust, messageId, traceparent, signal, files } = context;
  const blank = (text: string) => context.blank(text);
  signal.throwIfAborted();
  const url = requestUrl(settings, blank);
  try {
    const init = await requestInit(settings, { messageId, traceparent }, files);
    const response = await client.fetch(url, { ...init, signal }, trust);
    if (response.status >= 400) throw await statusFailure(response, blank);
    const body = await bodyOf(response, files);
    return settings.full ? { status: response.status, headers: headersOf(response), body } : body;
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof StepFailure)) throw error;
    const { code, message, status } = error.failure;
    const call = `${settings.method ?? "GET"} ${url.origin}${url.pathname}`;
    throw new StepFailure(code, `${blank(call)}: ${message}`, { status, ...error.advice });
  }
}
