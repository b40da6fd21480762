import { z } from "zod";
import { METRICS_TYPE } from "../metrics.ts";
import { record } from "./answers/common.ts";
import type { Described } from "./route.ts";

/** What OpenAPI says of the routes that have handlers of their own. A test holds this to the server's table of routes. */
export const ROUTES_ELSEWHERE: Described[] = [
  {
    method: "GET",
    path: "/healthz",
    summary: "Ask whether the server is ready",
    scope: "public",
    answers: { 200: { description: "It is.", schema: z.object({ status: z.literal("ok") }) } },
  },
  {
    method: "GET",
    path: "/metrics",
    summary: "Read the figures of the Health page",
    answers: { 200: { description: "Prometheus's text format.", type: METRICS_TYPE } },
  },
  {
    method: "GET",
    path: "/api/v1/openapi.json",
    summary: "Read this document",
    scope: ["read", "run"],
    answers: { 200: { description: "OpenAPI 3.1.", schema: record } },
  },
];
