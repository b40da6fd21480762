import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../refusal.ts";
import type { Access } from "./access.ts";
import { NOBODY } from "./caller.ts";
import type { Callers } from "./callers.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // No string can become markup or a script, whichever library assigns it.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
  // The code editor and the dialogs write style sheets. No style can load anything from elsewhere.
  "style-src 'self' 'unsafe-inline'",
  // Files are shown from blob: addresses, and a picture of a flow is drawn from data: ones.
  "img-src 'self' data: blob:",
  "media-src blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "form-action 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
];

const PAGE_HEADERS = {
  "content-security-policy": POLICY.join("; "),
  "referrer-policy": "no-referrer",
  "cache-control": "no-cache",
};

const NOT_A_PAGE = /^\/(api|trpc|assets)(\/|$)/;

/** Serves the designer. Its files are public; all that it shows comes from the API. */
export async function pages(
  app: FastifyInstance,
  { root, access, callers }: { root: string; access: Access; callers: Callers },
): Promise<void> {
  app.addHook("onRoute", (route) => {
    route.config = { ...route.config, scope: "public" };
  });
  // Built files have their hash in their name, so they never change.
  await app.register(fastifyStatic, {
    root: `${root}/assets`,
    prefix: "/assets/",
    index: false,
    immutable: true,
    maxAge: "1y",
  });

  app.get("/*", async (request, reply) => {
    const url = new URL(request.url.replace(/^[/\\]+/, "/"), "http://page");
    if (NOT_A_PAGE.test(url.pathname)) return reply.callNotFound();
    const token = url.searchParams.get("token");
    if (token === null) return reply.headers(PAGE_HEADERS).sendFile("index.html", root, { cacheControl: false });
    const caller = await callers.holding(token);
    if (caller === NOBODY)
      throw new Refusal(
        "unauthorized",
        'This token is not the server\'s. Open the address that "signalbox serve" printed.',
      );
    caller.need("read");
    // The token moves into a cookie, and out of the address bar and the history.
    url.searchParams.delete("token");
    return reply
      .header("set-cookie", access.cookie(token, request.headers))
      .redirect(url.pathname.replace(/^\/+/, "/") + url.search);
  });
}
