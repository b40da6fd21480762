import { isError } from "@signalbox/shared/language/diagnostics";
import { describeDiagnostic } from "../../project/files.ts";
import { FlowLibrary } from "../../project/flow-library.ts";
import { Refusal } from "../../refusal.ts";
import type { Runtime } from "../runtime.ts";

export interface TestOutcome {
  passed: number;
  failures: { name: string; problems: string[] }[];
}

/** Tests that cannot be read have not passed, so they are a refusal. */
export async function testBeforePublishing(runtime: Runtime, flow: string): Promise<TestOutcome> {
  const [{ runFlowTests }, { problemLines }] = await Promise.all([
    import("../flow-tests/run-tests.ts"),
    import("@signalbox/shared/flow-tests/results"),
  ]);
  const result = await runFlowTests(runtime, new FlowLibrary(runtime.gateway.services.project).find(flow));
  if (!result) return { passed: 0, failures: [] };
  if (!result.ok && result.failed === 0) {
    const errors = result.diagnostics.filter(isError).slice(0, 3).map(describeDiagnostic);
    throw new Refusal("not_compiled", `The tests of "${flow}" cannot be run. ${errors.join(" ")}`);
  }
  const failures = result.cases
    .filter(({ ok }) => !ok)
    .map(({ name, problems }) => ({ name, problems: problems.flatMap(problemLines) }));
  return { passed: result.passed, failures };
}
