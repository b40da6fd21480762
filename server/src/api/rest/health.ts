import { z } from "zod";
import { PERIODS, type Period } from "../../runtime/health/history.ts";
import { health, healthHistory } from "./answers/gateway.ts";
import { route } from "./route.ts";

export const periodQuery = z.strictObject({ period: z.enum(Object.keys(PERIODS) as Period[]).default("5m") });

export const healthRoutes = [
  route({
    method: "GET",
    path: "/health",
    summary: "Read each agent's figures, the bottleneck and the recent alerts",
    answers: { 200: { description: "The figures as they stand.", schema: health } },
    handle: async ({ runtime }) => ({ body: await runtime.health.report() }),
  }),
  route({
    method: "GET",
    path: "/health/history",
    summary: "Read each agent's figures over time",
    query: periodQuery,
    answers: { 200: { description: "Each agent's points, oldest first.", schema: healthHistory } },
    handle: async ({ runtime }, { query }) => ({ body: runtime.health.history(query.period) }),
  }),
];
