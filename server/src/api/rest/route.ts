import type { IncomingHttpHeaders } from "node:http";
import type { z } from "zod";
import type { Audit } from "../audit.ts";
import { type Caller, defaultScope, type Needed } from "../caller.ts";
import type { ApiServices } from "../services.ts";
import type { EventSource } from "./event-stream.ts";

export interface RouteRequest<Body, Query> {
  params: Record<string, string>;
  body: Body;
  bytes: Uint8Array;
  query: Query;
  headers: IncomingHttpHeaders;
  caller: Caller;
  audit: Audit;
}

/** An answer as OpenAPI describes it: JSON of a schema, server-sent events by name (`*` for any other), or another media type. */
export type Answer = { description: string } & (
  | { schema: z.ZodType }
  | { events: Record<string, z.ZodType> }
  | { type: string }
);

/** One route: what checks it, what answers it, and what describes it in OpenAPI. */
export interface Route<Body = unknown, Query = unknown> {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** Under /api/v1, with `:name` for a parameter. */
  path: string;
  summary: string;
  /** When left out, `read` for a GET and otherwise `edit`. */
  scope?: Needed;
  body?: z.ZodType<Body>;
  /** The body is any bytes, rather than JSON. */
  takesBytes?: boolean;
  /** In bytes, if it is not the limit of a payload. */
  bodyLimit?: number;
  query?: z.ZodType<Query>;
  headers?: Record<string, string>;
  /** What each status means, but for refusals. */
  answers: Record<number, string | Answer>;
  /** An answer's `body` is JSON, or bytes that are sent as a download. With `stream`, it is server-sent events. */
  handle(
    services: ApiServices,
    request: RouteRequest<Body, Query>,
  ): Promise<{ status?: number; body: unknown; stream?: EventSource }>;
}

/** What OpenAPI needs of a route. */
export type Described = Omit<Route, "handle" | "scope"> & { scope?: Needed | "public" };

export const scopeOf = ({ scope, method }: Pick<Route, "scope" | "method">): Needed =>
  scope ?? defaultScope(method === "GET");

export const route = <Body, Query>(definition: Route<Body, Query>): Route => definition as Route;
