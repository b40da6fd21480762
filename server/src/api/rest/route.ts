import type { IncomingHttpHeaders } from "node:http";
import type { z } from "zod";
import type { ApiServices } from "../services.ts";
import type { EventSource } from "./event-stream.ts";

export interface RouteRequest<Body, Query> {
  params: Record<string, string>;
  body: Body;
  bytes: Uint8Array;
  query: Query;
  headers: IncomingHttpHeaders;
}

/** One route: what checks it, what answers it, and what describes it in OpenAPI. */
export interface Route<Body = unknown, Query = unknown> {
  method: "GET" | "POST";
  /** Under /api/v1, with `:name` for a parameter. */
  path: string;
  summary: string;
  body?: z.ZodType<Body>;
  /** The body is any bytes, rather than JSON. */
  takesBytes?: boolean;
  query?: z.ZodType<Query>;
  headers?: Record<string, string>;
  /** What each successful status means. */
  answers: Record<number, string>;
  /** An answer's `body` is JSON, or bytes that are sent as a download. With `stream`, it is server-sent events. */
  handle(
    services: ApiServices,
    request: RouteRequest<Body, Query>,
  ): Promise<{ status?: number; body: unknown; stream?: EventSource }>;
}

export const route = <Body, Query>(definition: Route<Body, Query>): Route => definition as Route;
