import { type Logger, pino } from "pino";
import type { Project } from "../project/project.ts";
import { LOG_LEVELS } from "../project/telemetry-settings.ts";
import { Refusal } from "../refusal.ts";

function levelFromEnvironment(): string | undefined {
  const level = process.env.SIGNALBOX_LOG_LEVEL?.trim().toLowerCase() || undefined;
  if (level === undefined || LOG_LEVELS.some((known) => known === level)) return level;
  throw new Refusal("bad_request", `SIGNALBOX_LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);
}

/** The process's log, and its log of runs and deliveries: JSON lines on standard error, without secrets. */
export function openLogs(project: Project, servesProject: boolean): { logger: Logger; activity: Logger } {
  const logger = pino(
    { base: undefined, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    { write: (line) => void process.stderr.write(project.secrets.blank(line)) },
  );
  const activity = logger.child({});
  const given = levelFromEnvironment();
  const setLevels = () => {
    logger.level = given ?? (servesProject ? project.settings.log_level : "warn");
    // A command tells of its own run in plain words.
    activity.level = given ?? (servesProject ? logger.level : "silent");
  };
  setLevels();
  project.changes.on("change", setLevels);
  return { logger, activity };
}
