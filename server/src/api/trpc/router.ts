import { router } from "./base.ts";
import { flowsRouter } from "./flows.ts";
import { projectRouter } from "./project.ts";
import { payloadsRouter, runsRouter } from "./runs.ts";

export const appRouter = router({
  flows: flowsRouter,
  runs: runsRouter,
  payloads: payloadsRouter,
  project: projectRouter,
});

export type AppRouter = typeof appRouter;
