import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { type Json, type JsonObject, startOf } from "@signalbox/shared/language/json";
import { refusal } from "../../network/failures.ts";
import { basicAuthorization } from "../../network/outgoing-request.ts";
import { type Files, loadFile } from "./files.ts";

type Settings = SettingsOf<"http">;
type Content = { body: NonNullable<RequestInit["body"]>; type?: string };

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what a header cannot hold
const CONTROL_CHARACTER = /[\x00-\x08\x0a-\x1f\x7f]/;

export function requestUrl({ url: written, query = {} }: Settings, blank: (text: string) => string): URL {
  if (!/^\s*https?:\/\//i.test(written) || !URL.canParse(written)) {
    const shown = startOf(withoutPrivateParts(blank(written)), 200);
    throw refusal(
      `${JSON.stringify(shown)} is not a URL that can be called. Write it as https://host/path or http://host/path.`,
    );
  }
  const url = new URL(written);
  // Appended as text, since `searchParams` would encode the written query anew. Not every server reads + as a space.
  const added = urlEncoded(query).replaceAll("+", "%20");
  if (added) url.search = url.search ? `${url.search}&${added}` : `?${added}`;
  return url;
}

/** For a URL that does not parse. With an @ after a ? or #, there is no telling the password from the query. */
function withoutPrivateParts(url: string): string {
  const [start = ""] = url.split(/[?#]/, 1);
  const scheme = /^\w+:\/\//.exec(start)?.[0] ?? "";
  if (url.includes("@", start.length)) return `${scheme}…`;
  return start.includes("@") ? scheme + start.slice(start.lastIndexOf("@") + 1) : start;
}

export async function requestInit(
  settings: Settings,
  { messageId, traceparent }: { messageId: string; traceparent: string },
  files: Files,
): Promise<RequestInit> {
  const method = settings.method ?? "GET";
  const content = await contentOf(settings, files);
  if (content && (method === "GET" || method === "HEAD"))
    throw refusal(`A ${method} request cannot have a body. Set method to POST, or move the values to query.`);

  const headers = new Headers();
  setHeader(headers, "Idempotency-Key", messageId);
  // A step that gives it as null keeps the trace's id to itself.
  if (!Object.keys(settings.headers ?? {}).some((name) => name.toLowerCase() === "traceparent"))
    setHeader(headers, "traceparent", traceparent);
  if (content?.type) setHeader(headers, "Content-Type", content.type);
  if (settings.auth) {
    const { user, password = "" } = settings.auth;
    headers.set("Authorization", basicAuthorization(String(user), String(password)));
  }
  for (const [name, value] of Object.entries(settings.headers ?? {}))
    if (value !== null) setHeader(headers, name, String(value));
  // Only the encoder knows the boundary.
  if (settings.multipart && !/boundary=/i.test(headers.get("content-type") ?? "")) headers.delete("content-type");
  return { method, headers, body: content?.body };
}

export function setHeader(headers: Headers, name: string, value: string): void {
  if (!HEADER_NAME.test(name)) throw refusal(`${JSON.stringify(name)} is not a valid header name.`);
  if (CONTROL_CHARACTER.test(value))
    throw refusal(`The header ${name} holds a line break or another control character, which a header cannot carry.`);
  // `Headers` takes one character for each byte; this sends UTF-8.
  headers.set(name, Buffer.from(value).toString("latin1"));
}

async function contentOf({ json, form, multipart, body }: Settings, files: Files): Promise<Content | undefined> {
  if (json !== undefined) return jsonContent(json);
  if (form) return { body: Buffer.from(urlEncoded(form)), type: "application/x-www-form-urlencoded" };
  if (multipart) return { body: await formData(multipart, files) };
  if (body === undefined || body === null) return undefined;
  if (typeof body !== "object") return { body: Buffer.from(String(body)), type: "text/plain; charset=utf-8" };
  const file = await loadFile(body, files);
  return file ? { body: file.bytes, type: file.type } : jsonContent(body);
}

function jsonContent(value: Json): Content {
  return { body: Buffer.from(JSON.stringify(value)), type: "application/json" };
}

async function formData(values: JsonObject, files: Files): Promise<FormData> {
  const data = new FormData();
  for (const [name, value] of fieldsOf(values)) {
    const file = await loadFile(value, files);
    if (file) data.append(name, new Blob([file.bytes], { type: file.type }), file.name);
    else data.append(name, textOf(value));
  }
  return data;
}

function urlEncoded(values: JsonObject): string {
  return new URLSearchParams(
    fieldsOf(values).map(([name, value]): [string, string] => [name, textOf(value)]),
  ).toString();
}

/** A list repeats its name, and a null is left out. */
function fieldsOf(values: JsonObject): [string, Json][] {
  return Object.entries(values).flatMap(([name, value]) =>
    (Array.isArray(value) ? value : [value])
      .filter((item) => item !== null)
      .map((item): [string, Json] => [name, item]),
  );
}

function textOf(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
