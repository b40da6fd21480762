import { edgeKey, edgesOf } from "@signalbox/shared/flow-tests/observe";
import type { CaseResult, FlowTestResult } from "@signalbox/shared/flow-tests/results";
import type { FlowFile } from "../../project/flow-file.ts";
import { testFileOf } from "../../project/test-files.ts";
import type { Runtime } from "../runtime.ts";
import { type CaseOptions, type PlayedCase, runCase, type Turn } from "./run-case.ts";
import { loadTests } from "./test-file.ts";

export interface TestOptions extends CaseOptions {
  /** Stands in for the test file's text. */
  text?: string;
  only?(turn: Turn): boolean;
}

/** Gives each case as it ends, and then returns the whole result. */
async function* playTests(
  runtime: Runtime,
  flow: FlowFile,
  options: TestOptions = {},
): AsyncGenerator<PlayedCase & { total: number }, FlowTestResult> {
  const loaded = loadTests(runtime.gateway.services.project, flow, options.text);
  const { file, tests, pins, rows, diagnostics } = loaded;
  const coverage = tests && pins ? edgesOf(pins.root.plan) : [];
  const cases: CaseResult[] = [];
  if (tests && pins) {
    const turns = tests.cases
      .flatMap(
        (given, index): Turn[] =>
          rows.get(index)?.map((row, place) => ({ given, index, row: { ...row, index: place } })) ?? [{ given, index }],
      )
      .filter((turn) => options.only?.(turn) ?? true);
    for (const turn of turns) {
      const played = await runCase(runtime, { ...loaded, tests, pins }, turn, options);
      for (const edge of coverage) if (played.taken.has(edgeKey(edge))) edge.cases++;
      cases.push(played.result);
      yield { ...played, total: turns.length };
    }
  }
  const failed = cases.filter(({ ok }) => !ok).length;
  const counts = { ok: tests !== undefined && failed === 0, passed: cases.length - failed, failed };
  return { flow: flow.name, file, revision: flow.revision, ...counts, diagnostics, cases, coverage };
}

/** Runs a flow's tests on the project as it stands. Undefined if the flow has none. */
export async function runFlowTests(
  runtime: Runtime,
  flow: FlowFile,
  options: TestOptions & { onCase?(played: PlayedCase): unknown } = {},
): Promise<FlowTestResult | undefined> {
  if (options.text === undefined && !testFileOf(flow).exists) return undefined;
  for (const cases = playTests(runtime, flow, options); ; ) {
    const { done, value } = await cases.next();
    if (done) return value;
    await options.onCase?.(value);
  }
}
