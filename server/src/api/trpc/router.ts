import { agentsRouter } from "./agents.ts";
import { approvalsRouter } from "./approvals.ts";
import { router } from "./base.ts";
import { deadLettersRouter } from "./dead-letters.ts";
import { debugRouter } from "./debug.ts";
import { flowsRouter } from "./flows.ts";
import { healthRouter } from "./health.ts";
import { callerQuery, keysRouter } from "./keys.ts";
import { knowledgeRouter } from "./knowledge.ts";
import { projectRouter } from "./project.ts";
import { historyRouter, publicationsRouter } from "./publications.ts";
import { routesRouter } from "./routes.ts";
import { payloadsRouter, runsRouter } from "./runs.ts";
import { settingsRouter } from "./settings.ts";
import { testsRouter } from "./tests.ts";
import { toolsRouter } from "./tools.ts";
import { triggersRouter } from "./triggers.ts";

export const appRouter = router({
  flows: flowsRouter,
  publications: publicationsRouter,
  history: historyRouter,
  runs: runsRouter,
  payloads: payloadsRouter,
  project: projectRouter,
  debug: debugRouter,
  tests: testsRouter,
  agents: agentsRouter,
  routes: routesRouter,
  approvals: approvalsRouter,
  settings: settingsRouter,
  tools: toolsRouter,
  triggers: triggersRouter,
  knowledge: knowledgeRouter,
  keys: keysRouter,
  caller: callerQuery,
  health: healthRouter,
  deadLetters: deadLettersRouter,
});

export type AppRouter = typeof appRouter;
