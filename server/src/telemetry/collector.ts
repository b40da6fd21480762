import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { JsonTraceSerializer, ProtobufTraceSerializer } from "@opentelemetry/otlp-transformer";
import { StepFailure } from "@signalbox/shared/language/errors";
import { readPast } from "../network/bodies.ts";
import type { GuardedClient } from "../network/guarded-client.ts";
import { statusFailure } from "../network/status-failure.ts";
import { Secrets } from "../project/secrets.ts";
import type { Destination } from "./destination.ts";
import type { OtlpSpan } from "./spans.ts";

const FORMATS = {
  "http/protobuf": { serializer: ProtobufTraceSerializer, type: "application/x-protobuf" },
  "http/json": { serializer: JsonTraceSerializer, type: "application/json" },
};
const LONGEST_ANSWER = 64 * 1024;

/** A header that came from the environment is none of the project's secrets, and a refusal may echo it. */
function headerSecrets({ headers }: Destination): Secrets {
  const entries = Object.entries(headers).map(([name, value]) => [`SIGNALBOX_SECRET_${name}`, value.split(" ").at(-1)]);
  return new Secrets("", Object.fromEntries(entries));
}

/** Sends one OTLP request, and throws if it is not taken. Gives the collector's complaint if it left some spans out. */
export async function sendSpans(
  spans: OtlpSpan[],
  destination: Destination,
  client: GuardedClient,
  stop: AbortSignal,
): Promise<string | undefined> {
  const { url, protocol, trust, timeoutMs } = destination;
  const { serializer, type } = FORMATS[protocol];
  const blank = (text: string) => headerSecrets(destination).blank(text);
  const bytes = serializer.serializeRequest(spans) ?? new Uint8Array();
  const headers = {
    ...destination.headers,
    "content-type": type,
    ...(destination.gzip && { "content-encoding": "gzip" }),
  };
  const body = destination.gzip ? await promisify(gzip)(bytes) : Buffer.from(bytes);

  const controller = new AbortController();
  const onStop = () => controller.abort(stop.reason);
  const timer = setTimeout(
    () => controller.abort(new Error(`${url.host} did not answer within ${timeoutMs} ms.`)),
    timeoutMs,
  );
  stop.addEventListener("abort", onStop);
  let answer: Uint8Array;
  try {
    stop.throwIfAborted();
    // A redirect that is followed may end at a login page, whose 200 would pass for success.
    const init = { method: "POST", headers, body, signal: controller.signal, redirect: "error" } as const;
    const response = await client.fetch(url, init, trust);
    if (!response.ok) {
      const { message, advice } = await statusFailure(response, blank);
      const sentence = message.replace(/^Answered/, `${url.host} answered`);
      throw new StepFailure("agent_error", sentence, { ...advice, status: response.status });
    }
    answer = await readPast(response, LONGEST_ANSWER);
    if (answer.length > 0 && response.headers.get("content-type")?.startsWith("text/html"))
      throw new Error(`${url.host} answered with a web page. Use its OTLP port, which is usually 4318.`);
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", onStop);
  }
  try {
    const { rejectedSpans, errorMessage } = serializer.deserializeResponse(answer).partialSuccess ?? {};
    return Number(rejectedSpans) > 0
      ? `${url.host} left out ${rejectedSpans} spans: ${blank(errorMessage ?? "")}`
      : undefined;
  } catch {
    // The spans were taken. Some trace servers answer with a body of their own.
    return undefined;
  }
}
