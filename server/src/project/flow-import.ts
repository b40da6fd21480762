import { existsSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { compileSource } from "@signalbox/shared/compiler/compile";
import { addNeeds, noNeeds } from "@signalbox/shared/compiler/needs";
import { TEST_FILE } from "@signalbox/shared/flow-tests/schema";
import { type Bundle, BundleError, readBundle } from "@signalbox/shared/language/bundle";
import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject } from "@signalbox/shared/language/json";
import { parseSource } from "@signalbox/shared/language/source";
import { Refusal } from "../refusal.ts";
import { readText } from "./files.ts";
import { headingOf } from "./flow-file.ts";
import { FLOW_FILE } from "./flow-files.ts";
import { firstFree, keepCopy, writeWhole } from "./flow-writing.ts";
import type { Project } from "./project.ts";
import { testFileOf } from "./test-files.ts";

function refuse(file: string, problem: Diagnostic | undefined): void {
  if (problem)
    throw new Refusal("bad_request", `${file}, line ${problem.line}, column ${problem.column}: ${problem.message}`);
}

/** Gives the flow's data, unless this release could not even show it. Lesser problems are mended once it is in. */
export function importable(text: string, file: string) {
  const source = parseFlowSource(text);
  const { diagnostics } = compileSource(source);
  const isFlow = isObject(source.value) && "steps" in source.value;
  refuse(
    file,
    isFlow ? diagnostics.find(({ code }) => code === "newer_format" || code === "too_large") : diagnostics[0],
  );
  return source.value;
}

/** A file to be written, and the project's file that stands for the same thing, if there is one. */
interface Arrival {
  file: string;
  text: string;
  present?: string;
}

function open(zip: Uint8Array): Bundle {
  try {
    return readBundle(zip);
  } catch (thrown) {
    throw thrown instanceof BundleError ? new Refusal("bad_request", thrown.message) : thrown;
  }
}

/** Reads a bundle and finds its files' places. Nothing is written. `name` is the flow that the others serve. */
export function planBundle(project: Project, zip: Uint8Array): { name: string; arrivals: Arrival[] } {
  const bundle = open(zip);
  const exists = (file: string) => existsSync(join(project.folder, file));
  const [arrivals, needs, flows, agents] = [[] as Arrival[], noNeeds(), new Set<string>(), new Set<string>()];
  function claim(names: Set<string>, name: string, file: string): void {
    if (names.has(name)) throw new Refusal("bad_request", `${file} is the second in it to define "${name}". Keep one.`);
    names.add(name);
  }

  /** Where each of the bundle's flows goes, by its path there without the extension. */
  const places = new Map<string, string>();
  const isTests = (file: string) => file.startsWith("flows/") && TEST_FILE.test(file);
  for (const [file, text] of [...bundle].sort(([left], [right]) => Number(isTests(left)) - Number(isTests(right)))) {
    const stem = parse(file).name;
    if (file.startsWith("flows/") && FLOW_FILE.test(file)) {
      const flow = importable(text, file);
      const name = headingOf(flow).name ?? stem;
      claim(flows, name, file);
      addNeeds(needs, flow, project.catalog);
      // A flow is known by its name, so a file that holds another flow is only stepped round.
      const present = project.flows.byName.get(name)?.file;
      const pathOf = (free: string) => (free === stem ? file : `flows/${free}.yaml`);
      const isTaken = (free: string) => exists(pathOf(free)) || (free !== stem && bundle.has(pathOf(free)));
      const place = present ?? pathOf(firstFree(stem, isTaken));
      places.set(`flows/${stem}`, place);
      arrivals.push({ file: place, text, present });
      continue;
    }
    refuse(file, parseSource(text).diagnostics[0]);
    const tested = isTests(file) ? places.get(file.replace(TEST_FILE, "")) : undefined;
    if (tested !== undefined) {
      const tests = testFileOf({ path: join(project.folder, tested), file: tested });
      arrivals.push({ file: tests.file, text, present: tests.exists ? tests.file : undefined });
      continue;
    }
    if (file.startsWith("agents/")) claim(agents, stem, file);
    const agent = file.startsWith("agents/") ? project.agents.file(stem)?.file : undefined;
    if (agent && !/\.ya?ml$/i.test(agent))
      throw new Refusal("bad_request", `${agent} already defines the agent "${stem}" in code. Rename one of the two.`);
    arrivals.push({ file: agent ?? file, text, present: agent ?? (exists(file) ? file : undefined) });
  }
  const name = [...flows].find((each) => !needs.flows.has(each)) ?? [...flows][0];
  if (name === undefined) throw new Refusal("bad_request", "It holds no flow. A bundle has one under flows/.");
  return { name, arrivals };
}

/** Writes all of the files or none. One that would be changed is refused, unless it is to be replaced. */
export function receive(project: Project, arrivals: Arrival[], replace: boolean) {
  const pathOf = (file: string) => join(project.folder, file);
  const earlier = new Map(arrivals.map(({ file, present }) => [file, present && readText(pathOf(present)).text]));
  const changed = arrivals.filter(({ file, text }) => earlier.get(file) !== text);
  const replaced = changed.flatMap(({ present }) => present ?? []);
  if (replaced.length > 0 && !replace)
    throw new Refusal("conflict", `The project has other versions of ${replaced.join(", ")}, so nothing was written.`);
  for (const file of replaced) keepCopy(project, pathOf(file));
  const done: Arrival[] = [];
  try {
    for (const arrival of changed) {
      writeWhole(pathOf(arrival.file), arrival.text);
      done.push(arrival);
    }
  } catch (thrown) {
    for (const { file, present } of done)
      if (present) writeWhole(pathOf(file), earlier.get(file) ?? "");
      else rmSync(pathOf(file));
    throw thrown;
  }
  return { added: changed.filter(({ present }) => !present).map(({ file }) => file), replaced };
}
