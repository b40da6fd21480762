import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { parse, serialize } from "cookie";
import { Refusal } from "../refusal.ts";

const COOKIE_SECONDS = 400 * 24 * 3600;

const parseUrl = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);
const unbracketed = (hostname: string) => hostname.replace(/^\[|\]$/g, "");
const isLoopback = (hostname: string) => /^(localhost|.+\.localhost|127(\.\d+){3}|::1)$/.test(unbracketed(hostname));

export const UNAUTHORIZED =
  'This needs the access token. Send "Authorization: Bearer TOKEN", or open the address that "signalbox serve" printed.';

/** Decides who may talk to the server. */
export class Access {
  private readonly expected: Buffer;
  /** Cookies do not tell ports apart, so two servers on one machine need two names. */
  private readonly cookieName: string;
  /** The last request that was no stranger's. Most are like it, and parsing their addresses is slow. */
  private admitted: { host: string; origin: string | undefined; publicUrl: string } | undefined;

  constructor(
    token: string,
    private readonly listenHost: string,
    readonly publicUrl: () => string | undefined,
  ) {
    this.expected = Buffer.from(token);
    this.cookieName = `signalbox_${hash("sha256", token).slice(0, 8)}`;
  }

  isToken(text: string | undefined): boolean {
    if (text === undefined) return false;
    const { expected } = this;
    const given = Buffer.from(text);
    const fits = given.length === expected.length;
    // A text of another length takes as long to refuse as any.
    return timingSafeEqual(fits ? given : expected, expected) && fits;
  }

  credentials({ authorization, cookie }: IncomingHttpHeaders): Record<"bearer" | "cookie", string | undefined> {
    return { bearer: /^Bearer +(.+)$/i.exec(authorization ?? "")?.[1], cookie: parse(cookie ?? "")[this.cookieName] };
  }

  cookie(secret: string, { host }: IncomingHttpHeaders): string {
    const published = parseUrl(this.publicUrl() ?? "");
    const secure = published?.protocol === "https:" && parseUrl(`http://${host}`)?.hostname === published.hostname;
    return serialize(this.cookieName, secret, {
      httpOnly: true,
      sameSite: "lax",
      path: "/",
      maxAge: COOKIE_SECONDS,
      secure,
    });
  }

  /** Refuses what a page of another site can make a browser send: a foreign Origin, or a name of its own pointed at this machine. */
  strangerRefusal({ host = "", origin }: IncomingHttpHeaders): Refusal | undefined {
    const publicUrl = this.publicUrl() ?? "";
    const { admitted } = this;
    if (admitted?.host === host && admitted.origin === origin && admitted.publicUrl === publicUrl) return undefined;
    const refusal = this.judge(host, origin, publicUrl);
    if (!refusal) this.admitted = { host, origin, publicUrl };
    return refusal;
  }

  private judge(host: string, origin: string | undefined, publicUrl: string): Refusal | undefined {
    const published = parseUrl(publicUrl);
    const hostname = parseUrl(`http://${host}`)?.hostname ?? "";
    const isOwnAddress =
      !isLoopback(this.listenHost) && (isIP(unbracketed(hostname)) !== 0 || hostname === this.listenHost.toLowerCase());
    if (!isLoopback(hostname) && !isOwnAddress && hostname !== published?.hostname)
      return new Refusal(
        "forbidden",
        `The Host "${host}" is not this server's. If it is served under that name, set public_url in signalbox.yaml.`,
      );
    if (origin === undefined || origin === published?.origin || parseUrl(origin)?.host === host.toLowerCase())
      return undefined;
    return new Refusal(
      "forbidden",
      `The Origin "${origin}" is not this server's. If it is served at that address, set public_url in signalbox.yaml.`,
    );
  }
}
