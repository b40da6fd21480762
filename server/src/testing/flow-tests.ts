import { summaryOf } from "@signalbox/shared/flow-tests/results";
import { OWNER } from "../api/caller.ts";
import { appRouter } from "../api/trpc/router.ts";
import { FlowLibrary } from "../project/flow-library.ts";
import { runFlowTests } from "../runtime/flow-tests/run-tests.ts";
import { writeFiles } from "./folder.ts";
import { testRuntime } from "./runtime.ts";

/** A project whose flow `f` can be tested, with the designer's procedures. */
export async function testedProject(files, options = {}) {
  const harness = await testRuntime(files, options);
  const { project, runtime, folder } = harness;
  const flows = new FlowLibrary(project);
  const api = appRouter.createCaller({ project, runtime, flows, caller: OWNER });
  /** With a text, that is written as the test file first. */
  function results(text) {
    if (text !== undefined) writeFiles(folder, { "flows/f.test.yaml": text });
    return runFlowTests(runtime, project.flows.byName.get("f"));
  }
  return {
    ...harness,
    api,
    flows,
    results,
    problems: async (text) => summaryOf(await results(text)),
    settled: async (started) => runtime.waitFor((await started).run_id, 50_000),
  };
}
