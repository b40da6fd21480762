import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { procedure, router } from "./base.ts";

/** However busy the server, a page hears of changes no more often than this. */
const QUIET_MS = 200;

export const projectRouter = router({
  catalog: procedure.query(async ({ ctx: { project } }) => {
    await project.refresh();
    const { flows, limiters = [], models = [], rerankers = [], tools = [], mcpServers = [] } = project.catalog;
    return {
      name: basename(project.folder),
      agents: project.listAgents(),
      flows,
      limiters,
      models,
      rerankers,
      tools,
      mcpServers,
      vars: project.settings.vars,
      secrets: project.secrets.names,
      problems: project.problems,
    };
  }),

  changes: procedure.subscription(async function* ({ ctx: { project, runtime }, signal }) {
    const pending = new Set<"files" | "runs">();
    let wake = () => {};
    const noting = (topic: "files" | "runs") => () => {
      pending.add(topic);
      wake();
    };
    const [onFiles, onRuns] = [noting("files"), noting("runs")];
    project.changes.on("change", onFiles);
    runtime.publications.events.on("change", onFiles);
    runtime.events.on("change", onRuns);
    signal?.addEventListener("abort", () => wake());
    try {
      while (!signal?.aborted) {
        if (pending.size === 0)
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        const topics = [...pending];
        pending.clear();
        for (const topic of topics) yield { topic };
        await sleep(QUIET_MS);
      }
    } finally {
      project.changes.off("change", onFiles);
      runtime.publications.events.off("change", onFiles);
      runtime.events.off("change", onRuns);
    }
  }),
});
