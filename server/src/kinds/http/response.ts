import { unescape as percentDecode } from "node:querystring";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { decode, mediaType, readPast } from "../../network/bodies.ts";
import { type Files, UNKNOWN_TYPE } from "./files.ts";

const JSON_TYPE = /[/+](x-)?json$|\/x-amz-json/;
const TEXT_TYPE = /^text\/|[/+](x-)?(xml|yaml|toml|javascript|ndjson|jsonl|graphql|sql|www-form-urlencoded)$/;

/** An answer's body as a payload: JSON, text, a file, or null when it is empty. */
export async function bodyOf(response: Response, files: Files): Promise<Json> {
  const declaredSize = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  if (response.body && declaredSize > LIMITS.payloadBytes) {
    await response.body.cancel();
    throw tooLarge();
  }
  const bytes = await readPast(response, LIMITS.payloadBytes);
  if (bytes.length > LIMITS.payloadBytes) throw tooLarge();
  if (bytes.length === 0) return null;

  const type = mediaType(response);
  const mayBeJson = !type || JSON_TYPE.test(type.essence);
  const text = mayBeJson || TEXT_TYPE.test(type.essence) ? decode(bytes, type) : undefined;
  if (text !== undefined) return mayBeJson ? jsonOrText(text) : text;
  return {
    $file: await files.put(bytes),
    name: fileName(response),
    type: type?.essence ?? UNKNOWN_TYPE,
    size: bytes.length,
  };
}

/** Names are in lower case, and a repeated header is joined with commas. */
export function headersOf({ headers }: Response): JsonObject {
  return Object.fromEntries([...headers.keys()].map((name) => [name, headerText(headers.get(name) ?? "")]));
}

function tooLarge(): StepFailure {
  const message = `The answer is larger than ${LIMITS.payloadBytes / 2 ** 20} MiB, the limit for a payload.`;
  return new StepFailure("payload_too_large", message, { permanent: true });
}

function jsonOrText(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function headerText(value: string): string {
  return decode(Buffer.from(value, "latin1"), undefined) ?? value;
}

function fileName(response: Response): string {
  const disposition = headerText(response.headers.get("content-disposition") ?? "");
  const [, encoded] = /\bfilename\*\s*=\s*utf-8'[^']*'([^;\s]+)/i.exec(disposition) ?? [];
  const [, quoted, bare] = /\bfilename\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^;]+))/i.exec(disposition) ?? [];
  const path = encoded
    ? percentDecode(encoded)
    : (quoted?.replaceAll('\\"', '"') ?? bare ?? percentDecode(new URL(response.url).pathname));
  return path.split(/[/\\]/).at(-1)?.trim() || "file";
}
