import { readFileSync } from "node:fs";
import { isError } from "@signalbox/shared/language/diagnostics";
import { messageOf } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import type { RunReport } from "@signalbox/shared/trace/report";
import { Project } from "../project/project.ts";
import { Refusal } from "../refusal.ts";
import { EXIT, print } from "./output.ts";
import { DRAIN_MS, startRuntime } from "./start-runtime.ts";
import { diagnose, diagnosticLine, flowFileAt, reportDiagnostics } from "./validate.ts";

function readInput(argument: string): Json {
  const file = argument.startsWith("@") ? argument.slice(1) : undefined;
  try {
    return JSON.parse(
      file === undefined ? argument : new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)),
    );
  } catch (thrown) {
    throw new Refusal("bad_request", `${file ?? "--input"} cannot be read as JSON in UTF-8: ${messageOf(thrown)}.`);
  }
}

function describe({ flow, run_id, status, error, duration_ms }: RunReport): string {
  if (status === "running") return `${flow} was stopped. "signalbox serve" on this project resumes it (run ${run_id}).`;
  const cause = error ? `\n${error.code}${error.step === null ? "" : ` at ${error.step}`}: ${error.message}` : "";
  return `${flow} ${status === "cancelled" ? "was cancelled" : status} after ${duration_ms} ms (run ${run_id}).${cause}`;
}

export async function run(file: string, options: { project: string; input: string; json?: boolean }): Promise<number> {
  const input = readInput(options.input);
  const project = await Project.open(options.project, { runsCode: true });
  const flow = flowFileAt(file, project);
  const diagnostics = diagnose(flow, project);
  if (diagnostics.some(isError)) return reportDiagnostics(diagnostics, options.json);
  for (const warning of diagnostics) console.error(diagnosticLine(warning));

  const { runtime, start, close } = await startRuntime(project, false);
  try {
    start();
    // Ctrl-C means that the run is not wanted. SIGTERM means only that this process must go.
    process.once("SIGINT", () => {
      for (const live of runtime.runs.values()) live.cancel();
    });
    process.once("SIGTERM", () => void runtime.drain(DRAIN_MS));
    const report = await runtime.start(flow, { input, waitMs: Number.POSITIVE_INFINITY });
    if (options.json) await print(JSON.stringify(report));
    else {
      if (report.status === "succeeded") await print(JSON.stringify(report.output, null, 2));
      console.error(describe(report));
    }
    return report.status === "succeeded" ? EXIT.ok : report.status === "running" ? EXIT.terminated : EXIT.failed;
  } finally {
    await close();
  }
}
