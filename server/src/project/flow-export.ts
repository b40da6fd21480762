import { join, posix } from "node:path";
import { addNeeds, missingOf, type Needs, noNeeds } from "@signalbox/shared/compiler/needs";
import { type Bundle, BundleError, writeBundle } from "@signalbox/shared/language/bundle";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { secretLines } from "@signalbox/shared/language/secret-literals";
import { Refusal } from "../refusal.ts";
import { readText } from "./files.ts";
import type { FlowFile } from "./flow-file.ts";
import type { Project } from "./project.ts";
import { filesNamedBy, testFileOf } from "./test-files.ts";

export function textOf(flow: FlowFile, project: Project): string {
  if (flow.text !== undefined) return flow.text;
  throw new Refusal("bad_request", `${flow.file}: ${flow.compile(project.catalog).diagnostics[0]?.message}`);
}

/** These flows with all that they call, near ones first, and what they need between them. */
export function reach(project: Project, roots: FlowFile[]): { flows: FlowFile[]; needs: Needs } {
  const [flows, needs] = [new Set(roots), noNeeds()];
  for (const flow of flows) {
    addNeeds(needs, parseFlowSource(flow.text ?? "").value, project.catalog);
    for (const name of needs.flows) flows.add(project.flows.byName.get(name) ?? flow);
  }
  return { flows: [...flows], needs };
}

export const missingIn = (project: Project, needs: Needs) => missingOf(needs, project.catalog, project.secrets.names);

export function secretsIn(file: string, text: string, diagnostics: Parameters<typeof secretLines>[1]) {
  return secretLines(text, diagnostics).map((line) => ({ file, line }));
}

/** `left_out` names the agents in code and the files that tests read, which come only from disk. `secrets` are places that seem to hold one. */
export function exportBundle(project: Project, root: FlowFile) {
  const { flows, needs } = reach(project, [root]);
  const bundle: Bundle = new Map();
  const secrets: ReturnType<typeof secretsIn> = [];
  const left_out: string[] = [];
  function add(...[file, text, diagnostics]: Parameters<typeof secretsIn>): void {
    bundle.set(file, text);
    secrets.push(...secretsIn(file, text, diagnostics));
  }

  for (const flow of flows) add(flow.file, textOf(flow, project), flow.compile(project.catalog).diagnostics);
  for (const { path, file } of flows.map(testFileOf).filter(({ exists }) => exists)) {
    const { text, problem } = readText(path);
    if (problem) throw new Refusal("bad_request", `${file}: ${problem.message}`);
    add(file, text, []);
    left_out.push(...filesNamedBy(text).map((name) => posix.join("flows", name)));
  }
  for (const { file, problems } of [...needs.agents].sort().flatMap((name) => project.agents.file(name) ?? [])) {
    if (!/\.ya?ml$/i.test(file)) {
      left_out.push(file);
      continue;
    }
    const { text, problem } = readText(join(project.folder, file));
    if (problem) throw new Refusal("bad_request", `${file}: ${problem.message}`);
    add(file, text, problems);
  }
  try {
    return { zip: writeBundle(bundle), files: [...bundle.keys()], left_out, secrets };
  } catch (thrown) {
    throw thrown instanceof BundleError ? new Refusal("payload_too_large", thrown.message) : thrown;
  }
}
