import { unescape as percentDecode } from "node:querystring";
import { refusal } from "./failures.ts";

export interface OutgoingRequest {
  url: URL;
  method: string;
  headers: Headers;
  /** Held whole, since a redirect may ask for it again. */
  body: Uint8Array | undefined;
}

const DEFAULT_HEADERS = { accept: "*/*", "accept-encoding": "gzip, br", "user-agent": "Signalbox" };

/** The client frames the message itself, whatever headers were pasted from another request. */
const FRAMING_HEADERS = ["content-length", "transfer-encoding", "keep-alive"];

export async function outgoingRequest(target: string | URL, init: RequestInit): Promise<OutgoingRequest> {
  if (!URL.canParse(String(target))) throw refusal("The URL is not valid. It must start with http:// or https://.");
  const url = new URL(target);
  const headers = new Headers(init.headers);
  for (const name of FRAMING_HEADERS) headers.delete(name);
  const setDefault = (name: string, value: string | null) => {
    if (value !== null && !headers.has(name)) headers.set(name, value);
  };
  for (const [name, value] of Object.entries(DEFAULT_HEADERS)) setDefault(name, value);
  if (url.username || url.password)
    setDefault("authorization", basicAuthorization(percentDecode(url.username), percentDecode(url.password)));

  let body: Uint8Array | undefined;
  if (init.body instanceof Uint8Array) body = init.body;
  else if (init.body !== undefined && init.body !== null) {
    const encoded = new Response(init.body);
    setDefault("content-type", encoded.headers.get("content-type"));
    body = new Uint8Array(await encoded.arrayBuffer());
  }
  return { url, method: init.method?.toUpperCase() ?? "GET", headers, body };
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
}
