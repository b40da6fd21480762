import { Trace } from "@signalbox/shared/trace/trace";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { Project } from "../project/project.ts";
import { openRuntime } from "../runtime/open.ts";
import { tempFolder } from "./folder.ts";
import { databaseUrlOf } from "./postgres.ts";
import { VirtualClock } from "./virtual-clock.ts";

const sandboxWorker = new URL("../../../dist/sandbox-worker.js", import.meta.url);

/** The real runtime in this process, on a folder or on new files. Its clock is virtual, and `isPaused` holds it still. */
export async function testRuntime(
  filesOrFolder,
  { clock = new VirtualClock(), isPaused = false, sleeps = false } = {},
) {
  const folder = typeof filesOrFolder === "string" ? filesOrFolder : tempFolder(filesOrFolder);
  const project = await Project.open(folder, { runsCode: true });
  const opened = await openRuntime(project, {
    logger: pino({ level: "silent" }),
    sandboxWorker,
    servesProject: true,
    clock,
    databaseUrl: databaseUrlOf(folder),
  });
  const { runtime } = opened;
  // A virtual clock jumps only to timers in memory, so a trace must stay there unless the test moves the clock itself.
  if (!sleeps) runtime.sleepers.sweep = () => {};
  const stopClock = clock.drive(
    () =>
      isPaused || runtime.gateway.working > 0 || !runtime.store.journal.isIdle || runtime.store.database.pending > 0,
  );
  let closing: Promise<void> | undefined;
  const close = () => {
    stopClock();
    closing ??= opened.close();
    return closing;
  };
  onTestFinished(close);
  opened.start();
  const start = (name, input = {}, waitMs = 0) => runtime.start(project.flows.byName.get(name), { input, waitMs });
  const eventsOf = async ({ journal_id }) => {
    const all = [];
    for await (const { events } of runtime.store.journal.read(journal_id)) all.push(...events);
    return all;
  };
  return {
    folder,
    project,
    runtime,
    clock,
    close,
    start,
    eventsOf,
    run: (name, input = {}) => start(name, input, 50_000),
    async spansOf(report) {
      const trace = new Trace(report.trace_id);
      for (const event of await eventsOf(report)) trace.apply(event);
      return [...trace.records.values()].map(({ span }) => span);
    },
  };
}
