import { Trace } from "@signalbox/shared/trace/trace";
import { OWNER } from "../api/caller.ts";
import { appRouter } from "../api/trpc/router.ts";
import { FlowLibrary } from "../project/flow-library.ts";
import { flowText, writeFiles } from "./folder.ts";
import { testRuntime } from "./runtime.ts";

/** Replies with its payload and its setting `add`. It counts its calls by `name`, and fails for a payload of "bad". */
const COUNTING_AGENT = `export default {
  handle({ payload }, { settings }) {
    globalThis.calls.push(settings.name);
    if (payload === "bad") throw new Error("It is bad.");
    return payload + (settings.add ?? "");
  },
};`;

export const counted = (id, rest = {}) => ({ id, target: "counting", with: { name: id, add: id }, ...rest });

/** The designer's `debug` procedures on the flow `f`. */
export async function debugging(stepsOrFolder, { files = {}, rest = {}, ...options } = {}) {
  const calls = [];
  globalThis.calls = calls;
  const harness = await testRuntime(
    typeof stepsOrFolder === "string"
      ? stepsOrFolder
      : { "agents/counting.ts": COUNTING_AGENT, "flows/f.yaml": flowText("f", stepsOrFolder, rest), ...files },
    options,
  );
  const { project, runtime, folder } = harness;
  const { debug } = appRouter.createCaller({ project, runtime, flows: new FlowLibrary(project), caller: OWNER });
  const traceOf = async (report) => {
    const trace = new Trace(report.trace_id);
    for (const event of await harness.eventsOf(report)) trace.apply(event);
    return trace;
  };
  return {
    ...harness,
    debug,
    traceOf,
    /** The calls since it was last asked. */
    called: () => calls.splice(0),
    settled: async (started) => runtime.waitFor((await started).run_id, 50_000),
    async edit(changed) {
      writeFiles(folder, Array.isArray(changed) ? { "flows/f.yaml": flowText("f", changed, rest) } : changed);
      await project.rescan();
    },
  };
}
