import type { IncomingHttpHeaders } from "node:http";
import { MIMEType } from "node:util";
import { messageOf } from "@signalbox/shared/language/errors";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import mime from "mime";
import { Refusal } from "../refusal.ts";
import { storeFile } from "../runtime/files.ts";
import type { Store } from "../store/store.ts";

const MOST_FILES = 100;
const MOST_PARTS = 10_000;
const FORM = "application/x-www-form-urlencoded";
const JSON_TYPE = /[/+]json$/;
const TEXT_TYPE = /^text\/|[/+](xml|yaml|x-yaml|x-ndjson|jsonl|javascript|graphql)$/;

/** A name that comes more than once has a list. */
export function fieldsOf(entries: Iterable<[string, Json]>): JsonObject {
  const lists = new Map<string, Json[]>();
  for (const [name, value] of entries) (lists.get(name) ?? lists.set(name, []).get(name))?.push(value);
  return Object.fromEntries([...lists].map(([name, values]) => [name, values.length > 1 ? values : (values[0] ?? "")]));
}

async function read<Value>(as: string, parse: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await parse();
  } catch (thrown) {
    throw new Refusal("bad_request", `The body cannot be read as ${as}: ${messageOf(thrown).replace(/\.$/, "")}.`);
  }
}

function jsonIn(text: string): Json | undefined {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Parsing is slow for each part, so they are counted first. */
function checkParts(bytes: Uint8Array, type: string): void {
  const boundary = new MIMEType(type).params.get("boundary");
  if (!boundary) return;
  const body = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const next = (from: number) => body.indexOf(`\r\n--${boundary}`, from);
  for (let at = next(0), parts = 1; at >= 0; at = next(at + 1), parts++)
    if (parts > MOST_PARTS) throw new Refusal("payload_too_large", `The body has more than ${MOST_PARTS} parts.`);
}

async function multipart(store: Store, bytes: Uint8Array, type: string): Promise<JsonObject> {
  checkParts(bytes, type);
  const response = new Response(bytes as Uint8Array<ArrayBuffer>, { headers: { "content-type": type } });
  const parts = [...(await read("multipart/form-data", () => response.formData()))];
  if (parts.filter(([, part]) => typeof part !== "string").length > MOST_FILES)
    throw new Refusal("payload_too_large", `The body has more than ${MOST_FILES} files.`);
  const fields: [string, Json][] = [];
  for (const [name, part] of parts) {
    if (typeof part === "string") fields.push([name, part]);
    // A browser sends this for a file field that was left empty.
    else if (part.name !== "" || part.size > 0)
      fields.push([
        name,
        { ...(await storeFile(store, new Uint8Array(await part.arrayBuffer()), part.name, part.type)) },
      ]);
  }
  return fieldsOf(fields);
}

/** A webhook's body as its flow gets it. Files are stored. */
export async function bodyOf(store: Store, bytes: Uint8Array, headers: IncomingHttpHeaders): Promise<Json> {
  if (bytes.length === 0) return null;
  const { "content-type": given = FORM, "content-encoding": encoding = "identity" } = headers;
  if (encoding.toLowerCase() !== "identity")
    throw new Refusal("bad_request", `The body has the Content-Encoding ${encoding}. Send it uncompressed.`);
  const { essence, params } = await read("its Content-Type", () => new MIMEType(given));
  if (essence === "multipart/form-data") return multipart(store, bytes, given);
  const isJson = JSON_TYPE.test(essence);
  if (!isJson && essence !== FORM && !TEXT_TYPE.test(essence))
    return { ...(await storeFile(store, bytes, `body.${mime.getExtension(essence) ?? "bin"}`, essence)) };
  const charset = params.get("charset") ?? "utf-8";
  const text = await read(`text in ${charset}`, () => new TextDecoder(charset, { fatal: true }).decode(bytes));
  if (isJson) return read("JSON", () => JSON.parse(text));
  if (essence !== FORM) return text;
  // curl gives the type of a form to any body that is not given another.
  return jsonIn(text) ?? (headers["content-type"] ? fieldsOf(new URLSearchParams(text)) : text);
}
