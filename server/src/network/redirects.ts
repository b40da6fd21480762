import { refusal } from "./failures.ts";
import type { OutgoingRequest } from "./outgoing-request.ts";

export const MAX_REDIRECTS = 10;

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

/** Any other header may hold a credential, so it stays with the origin that it was written for. */
const HARMLESS_HEADERS = new Set([
  "accept",
  "accept-encoding",
  "accept-language",
  "content-encoding",
  "content-type",
  "range",
  "user-agent",
]);

export function isRedirect({ status, headers }: Response): boolean {
  return REDIRECT_STATUSES.has(status) && headers.has("location");
}

/** The request that a redirect asks for. Methods change as they do in a browser. */
export function redirected(request: OutgoingRequest, { status, headers: answered }: Response): OutgoingRequest {
  const location = Buffer.from(answered.get("location") ?? "", "latin1").toString();
  if (!URL.canParse(location, request.url.href))
    throw refusal(`${request.url.host} redirected to a URL that is not valid.`);
  const url = new URL(location, request.url);

  const sameOrigin = url.origin === request.url.origin;
  const becomesGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  const headers = new Headers(
    [...request.headers].filter(
      ([name]) => (sameOrigin || HARMLESS_HEADERS.has(name)) && !(becomesGet && name.startsWith("content-")),
    ),
  );
  return becomesGet ? { url, method: "GET", headers, body: undefined } : { ...request, url, headers };
}
