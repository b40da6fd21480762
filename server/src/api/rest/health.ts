import { z } from "zod";
import { PERIODS, type Period } from "../../runtime/health/history.ts";
import { route } from "./route.ts";

export const periodQuery = z.strictObject({ period: z.enum(Object.keys(PERIODS) as Period[]).default("5m") });

export const healthRoutes = [
  route({
    method: "GET",
    path: "/health",
    summary: "Read each agent's figures, the bottleneck and the recent alerts",
    answers: { 200: "{ at, degrade, bottleneck, runs, dead_letters, agents, alerts }" },
    handle: async ({ runtime }) => ({ body: await runtime.health.report() }),
  }),
  route({
    method: "GET",
    path: "/health/history",
    summary: "Read each agent's figures over time",
    query: periodQuery,
    answers: { 200: "{ until, step_ms, agents: [{ name, points }] }, oldest point first." },
    handle: async ({ runtime }, { query }) => ({ body: runtime.health.history(query.period) }),
  }),
];
