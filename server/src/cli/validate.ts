import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { TEST_FILE } from "@signalbox/shared/flow-tests/schema";
import { isError } from "@signalbox/shared/language/diagnostics";
import { type FileDiagnostic, inFile } from "../project/files.ts";
import { FlowFile } from "../project/flow-file.ts";
import { Project } from "../project/project.ts";
import { flowFileOf } from "../project/test-files.ts";
import { EXIT, print } from "./output.ts";
import { expandWildcards } from "./wildcards.ts";

/** A path is from the current folder, or else from the project's. */
export function flowFileAt(file: string, project: Project): FlowFile {
  const inProject = join(project.folder, file);
  return new FlowFile(existsSync(file) || isAbsolute(file) || !existsSync(inProject) ? resolve(file) : inProject, file);
}

/** The flow's own problems, and those of the settings and of the agent files that it names. */
export function diagnose(flow: FlowFile, project: Project): FileDiagnostic[] {
  const { diagnostics, plan } = flow.compile(project.catalog);
  const targets = (plan?.steps ?? []).flatMap(({ callee, fallback }) => [callee?.target, fallback?.callee?.target]);
  const agentProblems = [...new Set(targets)].flatMap((name) =>
    name === undefined || (plan && name in plan.agents) ? [] : (project.agents.file(name)?.problems ?? []),
  );
  const fromHere = (problem: FileDiagnostic) => ({
    ...problem,
    file: relative(".", join(project.folder, problem.file)),
  });
  return [...inFile(flow.file, diagnostics), ...[...project.setupProblems, ...agentProblems].map(fromHere)];
}

async function diagnoseTests(tests: FlowFile, project: Project): Promise<FileDiagnostic[]> {
  if (tests.text === undefined) return diagnose(tests, project);
  const { loadTests } = await import("../runtime/flow-tests/test-file.ts");
  const { path, file } = flowFileOf(tests);
  return loadTests(project, new FlowFile(path, file), tests.text).diagnostics;
}

export const diagnosticLine = ({ file, line, column, severity, code, message }: FileDiagnostic) =>
  `${file}:${line}:${column}: ${severity} ${code}: ${message}`;

export async function reportDiagnostics(diagnostics: FileDiagnostic[], json: boolean | undefined): Promise<number> {
  const errors = diagnostics.filter(isError).length;
  const shown = diagnostics.map(({ severity, code, message, file, line, column, step }) => ({
    severity,
    code,
    message,
    file,
    line,
    column,
    step,
  }));
  const total =
    diagnostics.length === 0 ? "No problems." : `Errors: ${errors}. Warnings: ${diagnostics.length - errors}.`;
  await print(
    json
      ? JSON.stringify({ ok: errors === 0, diagnostics: shown })
      : [...diagnostics.map(diagnosticLine), total].join("\n"),
  );
  return errors === 0 ? EXIT.ok : EXIT.refused;
}

export async function validate(files: string[], options: { project: string; json?: boolean }): Promise<number> {
  const project = await Project.open(options.project, { runsCode: false });
  const diagnostics: FileDiagnostic[] = [];
  for (const given of expandWildcards(files).map((file) => flowFileAt(file, project)))
    diagnostics.push(...(TEST_FILE.test(given.path) ? await diagnoseTests(given, project) : diagnose(given, project)));
  return reportDiagnostics(
    [...new Map(diagnostics.map((diagnostic) => [diagnosticLine(diagnostic), diagnostic])).values()],
    options.json,
  );
}
