import type { Logger } from "pino";
import { describeDiagnostic } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import { type OpenRuntime, openRuntime } from "../runtime/open.ts";
import { openLogs } from "./logging.ts";

/** How long calls in flight get to answer when the process is told to stop. */
export const DRAIN_MS = 8000;

/** Opens the runtime for a command, with its log on standard error. */
export function startRuntime(
  project: Project,
  servesProject: boolean,
  { isWorker = false } = {},
): Promise<OpenRuntime> {
  const { logger, activity } = openLogs(project, servesProject || isWorker);
  // An agent in code shares this process, and a stray error of its own must not end every other run.
  process.on("uncaughtException", (thrown) => logger.error({ err: thrown }, "An error was thrown outside any call."));
  return openRuntime(project, {
    logger,
    activity,
    servesProject,
    isWorker,
    sandboxWorker: new URL("./sandbox-worker.js", import.meta.url),
  });
}

/** For a process that stays: takes up edits of the folder, and logs what is wrong in it, now and after each. */
export function watchProject(project: Project, logger: Logger): void {
  const logProblems = () => {
    for (const problem of project.problems) logger.warn(describeDiagnostic(problem));
  };
  logProblems();
  project.changes.on("change", logProblems);
  project.watch();
}
