import { readTests } from "@signalbox/shared/flow-tests/read";
import { type FlowTestResult, summaryOf } from "@signalbox/shared/flow-tests/results";
import type { Case } from "@signalbox/shared/flow-tests/schema";
import { insertItem } from "@signalbox/shared/language/edits/yaml-edits";
import { messageOf } from "@signalbox/shared/language/errors";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { parseSource } from "@signalbox/shared/language/source";
import { describeDiagnostic, readText } from "../../project/files.ts";
import type { FlowFile } from "../../project/flow-file.ts";
import { writeWhole } from "../../project/flow-writing.ts";
import { testFileOf } from "../../project/test-files.ts";
import { Refusal } from "../../refusal.ts";
import type { Runtime } from "../runtime.ts";
import { Recording } from "./recording.ts";
import { runFlowTests } from "./run-tests.ts";

function presentText(flow: FlowFile): string {
  const { path, file, exists } = testFileOf(flow);
  const { text = "", problem } = exists ? readText(path) : {};
  const [fault] = problem ? [problem] : parseSource(text).diagnostics;
  if (fault) throw new Refusal("bad_request", describeDiagnostic({ ...fault, file }));
  return text;
}

function casesIn(text: string): Json[] {
  const { value } = parseSource(text);
  return isObject(value) && Array.isArray(value.cases) ? value.cases : [];
}

function withCase(text: string, added: Json): string {
  if (Buffer.byteLength(text + JSON.stringify(added)) > LIMITS.fileBytes)
    throw new Refusal(
      "payload_too_large",
      `With this run's input and replies, the tests would be larger than ${LIMITS.fileBytes / 2 ** 20} MB.`,
    );
  try {
    const isBlank = parseSource(text).value === null;
    return insertItem(isBlank ? `${text.trimEnd()}\ncases:\n`.trimStart() : text, ["cases"], Infinity, added);
  } catch (thrown) {
    throw new Refusal("bad_request", `The case cannot be added to the tests: ${messageOf(thrown)}`);
  }
}

/**
 * Adds a run to its flow's tests, as a case that calls nothing outside. The case is tried first: if the flow's scripts do
 * not repeat themselves, their replies are recorded too. `problems` says why it fails all the same.
 */
export async function saveAsTest(runtime: Runtime, flow: FlowFile, runId: string, name: string) {
  const { project } = runtime.gateway.services;
  const recording = await Recording.read(runtime.store, project.secrets, runId);
  const { started, run } = recording.past;
  if (run.tally.status === "running" || run.tally.isPaused)
    throw new Refusal("conflict", "The run has not ended yet. Save it as a test once it has.");
  if (started.debug?.alone !== undefined)
    throw new Refusal("bad_request", "This run was of one step alone, and a case runs the whole flow.");
  const before = presentText(flow);
  const earlier = casesIn(before);
  if (earlier.some((each) => isObject(each) && each.name === name))
    throw new Refusal("conflict", `There is already a case "${name}". Choose another name.`);

  async function tried(mocksCode: boolean) {
    const recorded: Case = await recording.asCase(name, project.settings.vars, mocksCode);
    const text = withCase(before, recording.blank(JSON.parse(JSON.stringify(recorded))));
    const result = await runFlowTests(runtime, flow, { text, only: ({ index }) => index === earlier.length });
    return { text, result: result as FlowTestResult };
  }
  const first = await tried(false);
  const second = first.result.ok ? first : await tried(true);
  const { text, result } = second.result.ok ? second : first;
  const { path, file } = testFileOf(flow);
  // A case that names a step which has gone since would stop all the others from running.
  if (result.cases.length === 0) throw new Refusal("bad_request", summaryOf(result).slice(0, 3).join("\n"));
  if (presentText(flow) !== before) throw new Refusal("conflict", `${file} has changed meanwhile. Save again.`);
  writeWhole(path, text);
  const { line } = readTests(text).locate(["cases", earlier.length]);
  return { flow: flow.name, file, line, problems: result.cases.flatMap(({ problems }) => problems) };
}
