import { createHmac, hash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { parseDuration } from "@signalbox/shared/language/duration";
import type { Webhook } from "@signalbox/shared/language/triggers";

const DEFAULT_TOLERANCE_MS = 5 * 60_000;
const SECRET_HEADER = "x-webhook-secret";
export const SECRET_PARAMETER = "secret";

/** What is known of a request before its body is read. */
export interface RequestHead {
  headers: IncomingHttpHeaders;
  query: URLSearchParams;
}

/** With neither field, the sender has shown the secret. */
export interface Verdict {
  refusal?: string;
  /** All is well so far, and the body will settle it. */
  signs?(body: Uint8Array): boolean;
}

/** An HMAC-SHA256 of `prefix` and the body, as a sender claims it. A sender that is changing its secret gives several. */
interface Claim {
  key: Uint8Array | string;
  prefix: string;
  signatures: Buffer[];
  /** In seconds, if the prefix has one. */
  time?: string;
}

const WRONG_SECRET = "The request does not have the webhook's secret.";
const noHeader = (header: string) => `The request has no signature in the header ${header}.`;
const textOf = (headers: IncomingHttpHeaders, name: string) => String(headers[name.toLowerCase()] ?? "");
const allOf = (text: string, pattern: RegExp, encoding: "hex" | "base64") =>
  [...text.matchAll(pattern)].map(([, signature = ""]) => Buffer.from(signature, encoding));

type Scheme = (headers: IncomingHttpHeaders, secret: string, webhook: Webhook) => Claim | string;

const SCHEMES: Record<NonNullable<Webhook["signature"]>, Scheme> = {
  github(headers, key) {
    const signatures = allOf(textOf(headers, "x-hub-signature-256"), /^sha256=([0-9a-f]{64})$/gi, "hex");
    return signatures.length > 0 ? { key, prefix: "", signatures } : noHeader("X-Hub-Signature-256");
  },
  stripe(headers, key) {
    const header = textOf(headers, "stripe-signature");
    const time = /(?:^|,) *t=(\d+)/.exec(header)?.[1];
    const signatures = allOf(header, /(?:^|,) *v1=([0-9a-f]{64})(?=,|$)/gi, "hex");
    return time && signatures.length > 0 ? { key, prefix: `${time}.`, signatures, time } : noHeader("Stripe-Signature");
  },
  standard(headers, secret) {
    const encodedKey = secret.replace(/^whsec_/, "");
    if (!/^[A-Za-z0-9+/]{2,}={0,2}$/.test(encodedKey))
      return "The secret of a standard signature must be in base64, with or without whsec_ before it.";
    // Svix, where the standard comes from, sends the same under its own name.
    const part = (name: string) => textOf(headers, `webhook-${name}`) || textOf(headers, `svix-${name}`);
    const [id, time] = [part("id"), part("timestamp")];
    const signatures = allOf(part("signature"), /(?:^| )v1,([A-Za-z0-9+/]{43}=)/g, "base64");
    if (!id || !/^\d+$/.test(time) || signatures.length === 0)
      return "The request needs the headers webhook-id, webhook-timestamp and webhook-signature.";
    return { key: Buffer.from(encodedKey, "base64"), prefix: `${id}.${time}.`, signatures, time };
  },
  hmac(headers, key, { header = "X-Signature" }) {
    const given = textOf(headers, header).replace(/^sha256=/i, "");
    const signatures = [...allOf(given, /^([0-9a-f]{64})$/gi, "hex"), ...allOf(given, /^([\w+/-]{43})=?$/g, "base64")];
    return signatures.length > 0 ? { key, prefix: "", signatures } : noHeader(header);
  },
};

/** Node reads a header's bytes as Latin-1, so that gives them back. */
function offeredSecrets({ headers, query }: RequestHead, header = SECRET_HEADER): Buffer[] {
  const [, scheme = "", credentials = ""] = /^(bearer|basic) +(.+)$/i.exec(headers.authorization ?? "") ?? [];
  const pair = Buffer.from(credentials, "base64");
  return [
    Buffer.from(textOf(headers, header), "latin1"),
    /^basic$/i.test(scheme) ? pair.subarray(pair.indexOf(":") + 1) : Buffer.from(credentials, "latin1"),
    Buffer.from(query.get(SECRET_PARAMETER) ?? ""),
  ];
}

/** Judges a request as far as its head allows. Every comparison takes the same time wherever it differs. */
export function examine(webhook: Webhook, secret: string, head: RequestHead, now: number): Verdict {
  if (!webhook.signature) {
    const expected = hash("sha256", secret, "buffer");
    const isSecret = (offered: Buffer) => timingSafeEqual(hash("sha256", offered, "buffer"), expected);
    return offeredSecrets(head, webhook.header).some(isSecret) ? {} : { refusal: WRONG_SECRET };
  }
  const claim = SCHEMES[webhook.signature](head.headers, secret, webhook);
  if (typeof claim === "string") return { refusal: claim };
  const toleranceMs = parseDuration(webhook.tolerance) ?? DEFAULT_TOLERANCE_MS;
  if (claim.time !== undefined && Math.abs(now - Number(claim.time) * 1000) > toleranceMs)
    return { refusal: "The signature's time is further from this server's than the tolerance allows." };
  return {
    signs(body) {
      const expected = createHmac("sha256", claim.key).update(claim.prefix, "latin1").update(body).digest();
      return claim.signatures.some((signature) => timingSafeEqual(signature, expected));
    },
  };
}
