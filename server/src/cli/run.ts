import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { isError } from "@signalbox/shared/language/diagnostics";
import type { RunReport } from "@signalbox/shared/trace/report";
import { Project } from "../project/project.ts";
import type { LiveRun } from "../runtime/live-run.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { askOnTerminal } from "./ask.ts";
import { EXIT, print, tell } from "./output.ts";
import { readInput, withFiles } from "./run-input.ts";
import { DRAIN_MS, startRuntime } from "./start-runtime.ts";
import { diagnose, diagnosticLine, flowFileAt, reportDiagnostics } from "./validate.ts";

const EXIT_BY_STATUS = {
  succeeded: EXIT.ok,
  failed: EXIT.failed,
  cancelled: EXIT.failed,
  waiting: EXIT.waiting,
  running: EXIT.terminated,
};

function describe({ flow, run_id, status, error, duration_ms }: RunReport): string {
  if (status === "running") return `${flow} was stopped. "signalbox serve" on this project resumes it (run ${run_id}).`;
  if (status === "waiting")
    return `${flow} waits for a person. Answer in the Inbox of "signalbox serve" on this project (run ${run_id}).`;
  const cause = error ? `\n${error.code}${error.step === null ? "" : ` at ${error.step}`}: ${error.message}` : "";
  return `${flow} ${status === "cancelled" ? "was cancelled" : status} after ${duration_ms} ms (run ${run_id}).${cause}`;
}

async function answerQuestions(runtime: Runtime, first: RunReport): Promise<RunReport> {
  let report = first;
  while (report.status === "waiting" && !runtime.gateway.isDraining) {
    const [approval] = (await runtime.store.approvals.list({ run_id: report.run_id, limit: 1 })).items;
    if (!approval) await runtime.inbox.collect(false).then(() => nextTurn());
    else if (!(await askOnTerminal(runtime, approval))) break;
    report = await runtime.waitFor(report.run_id, Number.POSITIVE_INFINITY);
  }
  return report;
}

/** What the run has published is delivered before the process ends, unless that would mean a long wait. */
async function finishDeliveries({ runs, store, gateway }: Runtime): Promise<void> {
  const isBusy = ({ root, home, tally }: LiveRun) =>
    root.routed && tally.status === "running" && !(home.isResting && home.clock.nextDue - Date.now() > DRAIN_MS);
  while (!gateway.isDraining && !store.journal.trouble && (!store.journal.isIdle || [...runs.values()].some(isBusy)))
    await sleep(10);
}

/** No instance can connect to this process, so the wait would otherwise look like a hang. */
function explainRemoteWaits({ gateway }: Runtime): void {
  const told = new Set<string>();
  gateway.remotes.events.on("awaited", (name) => {
    if (told.has(name)) return;
    told.add(name);
    tell(
      `"${name}" is remote, and connects only to "signalbox serve", so its call waits here until its timeout. ` +
        "Press Ctrl-C, and start the flow in the designer or through the API.",
    );
  });
}

export async function run(
  file: string,
  options: { project: string; input: string; file?: string[]; json?: boolean },
): Promise<number> {
  const input = readInput(options.input);
  const project = await Project.open(options.project, { runsCode: true });
  const given = flowFileAt(file, project);
  const flow = given.text === undefined ? (project.flows.byName.get(file) ?? given) : given;
  const diagnostics = diagnose(flow, project);
  if (diagnostics.some(isError)) return reportDiagnostics(diagnostics, options.json);
  for (const warning of diagnostics) tell(diagnosticLine(warning));

  const { runtime, start, close } = await startRuntime(project, false);
  explainRemoteWaits(runtime);
  try {
    start();
    // Ctrl-C means that the run is not wanted. SIGTERM means only that this process must go.
    process.once("SIGINT", () => {
      for (const live of runtime.runs.values()) live.cancel();
    });
    process.once("SIGTERM", () => void runtime.drain(DRAIN_MS));
    const filled = await withFiles(input, options.file ?? [], runtime.store);
    const first = await runtime.start(flow, { input: filled, waitMs: Number.POSITIVE_INFINITY });
    const report = process.stdin.isTTY && process.stderr.isTTY ? await answerQuestions(runtime, first) : first;
    await finishDeliveries(runtime);
    if (options.json) await print(JSON.stringify(report));
    else {
      if (report.status === "succeeded") await print(JSON.stringify(report.output, null, 2));
      tell(describe(report));
    }
    return EXIT_BY_STATUS[report.status];
  } finally {
    await close();
  }
}
