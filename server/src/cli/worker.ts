import { parseDuration } from "@signalbox/shared/language/duration";
import { Project } from "../project/project.ts";
import { Refusal } from "../refusal.ts";
import { EXIT, print } from "./output.ts";
import { startRuntime, watchProject } from "./start-runtime.ts";

/** Some mounts send no change events, and no request comes to a worker that would make it look. */
const REFRESH_MS = 2000;

export async function worker(options: {
  project: string;
  pool: string;
  maxConcurrency?: number;
  json?: boolean;
}): Promise<number> {
  const told = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  if (!process.env.SIGNALBOX_DATABASE_URL)
    throw new Refusal(
      "bad_request",
      "A worker needs a cluster. Set SIGNALBOX_DATABASE_URL to its PostgreSQL database.",
    );
  const project = await Project.open(options.project, { runsCode: true });
  const { runtime, start, close } = await startRuntime(project, false, { isWorker: true });
  const refreshing = setInterval(() => void project.refresh(), REFRESH_MS);
  try {
    watchProject(project, runtime.logger);
    start();
    const { pool, maxConcurrency: max_concurrency = project.settings.cluster.max_concurrency } = options;
    const drain = await runtime.cluster?.work(pool, max_concurrency);
    await print(
      options.json
        ? JSON.stringify({ id: runtime.owner, pool, max_concurrency })
        : `Signalbox is working for the pool "${pool}", ${max_concurrency} at a time, from ${project.folder}`,
    );
    await told;
    await drain?.(parseDuration(project.settings.cluster.drain) ?? 0);
    return EXIT.ok;
  } finally {
    clearInterval(refreshing);
    project.close();
    await close();
  }
}
