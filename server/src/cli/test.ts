import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { FlowTestResult } from "@signalbox/shared/flow-tests/results";
import { TEST_FILE } from "@signalbox/shared/flow-tests/schema";
import { messageOf } from "@signalbox/shared/language/errors";
import { namesIn } from "../project/files.ts";
import { FlowFile } from "../project/flow-file.ts";
import { Project } from "../project/project.ts";
import { flowFileOf, testFileOf } from "../project/test-files.ts";
import { Refusal } from "../refusal.ts";
import { runFlowTests } from "../runtime/flow-tests/run-tests.ts";
import { junitXml } from "./junit.ts";
import { EXIT, print } from "./output.ts";
import { startRuntime } from "./start-runtime.ts";
import { caseLines, closingLines } from "./test-report.ts";
import { flowFileAt } from "./validate.ts";
import { expandWildcards } from "./wildcards.ts";

interface Options {
  project: string;
  json?: boolean;
  junit?: string;
  case?: string;
}

function flowOfTests(tests: { path: string; file: string }): FlowFile {
  const { path, file } = flowFileOf(tests);
  return new FlowFile(path, file);
}

function flowsIn(folder: string): FlowFile[] {
  return namesIn(folder)
    .filter((name) => TEST_FILE.test(name))
    .map((name) => flowOfTests({ path: join(folder, name), file: relative(".", join(folder, name)) }));
}

/** An argument is a test file, a flow's file or name, or a folder. */
function flowsNamed(argument: string, project: Project): FlowFile[] {
  const given = flowFileAt(argument, project);
  const found = statSync(given.path, { throwIfNoEntry: false });
  const named = found?.isFile() ? undefined : project.flows.byName.get(argument);
  if (!named && found?.isDirectory()) return flowsIn(given.path);
  if (!named && !found) throw new Refusal("not_found", `There is no file or flow ${argument}.`);
  const flow = named ?? (TEST_FILE.test(argument) ? flowOfTests(given) : given);
  const { exists, file } = testFileOf(flow);
  if (!exists) throw new Refusal("not_found", `${flow.name} has no tests. Write them in ${file}.`);
  return [flow];
}

function writeReport(path: string, results: FlowTestResult[]): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, junitXml(results));
  } catch (thrown) {
    throw new Refusal("bad_request", `${path} could not be written: ${messageOf(thrown)}.`);
  }
}

export async function test(files: string[], options: Options): Promise<number> {
  const project = await Project.open(options.project, { runsCode: true });
  const named =
    files.length > 0
      ? expandWildcards(files).flatMap((file) => flowsNamed(file, project))
      : flowsIn(join(project.folder, "flows"));
  const say = async (text: string) => options.json || print(text);
  const wanted = options.case?.toLowerCase() ?? "";
  const results: FlowTestResult[] = [];
  // It is never started, so it takes up no run, message or trigger of the project's.
  const { runtime, close } = await startRuntime(project, false);
  try {
    for (const flow of new Map(named.map((each) => [each.path, each])).values()) {
      const { file } = testFileOf(flow);
      let heading = `${file}\n`;
      const result = await runFlowTests(runtime, flow, {
        only: ({ given }) => given.name.toLowerCase().includes(wanted),
        async onCase({ result }) {
          await say(heading + caseLines(result, file));
          heading = "";
        },
      });
      if (!result || (result.ok && result.cases.length === 0)) continue;
      results.push(result);
      await say(heading + [...closingLines(result), ""].join("\n"));
    }
  } finally {
    await close();
  }
  if (wanted && results.length === 0) throw new Refusal("not_found", `No case has "${options.case}" in its name.`);
  if (options.junit) writeReport(options.junit, results);
  const count = (key: "passed" | "failed") => results.reduce((sum, result) => sum + result[key], 0);
  const [ok, passed, failed] = [results.every((result) => result.ok), count("passed"), count("failed")];
  const broken = results.filter((result) => !result.ok && result.cases.length === 0).length;
  if (options.json) await print(JSON.stringify({ ok, passed, failed, files: results }));
  else if (results.length === 0) await print("There are no tests. Write them beside a flow, in NAME.test.yaml.");
  else await print(`Passed: ${passed}. Failed: ${failed}.${broken > 0 ? ` Files with errors: ${broken}.` : ""}`);
  return ok ? EXIT.ok : EXIT.failed;
}
