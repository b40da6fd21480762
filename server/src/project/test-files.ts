import { existsSync } from "node:fs";
import { TEST_FILE } from "@signalbox/shared/flow-tests/schema";
import type { Subject } from "@signalbox/shared/flow-tests/selectors";
import { isObject } from "@signalbox/shared/language/json";
import { parseSource } from "@signalbox/shared/language/source";
import type { Pins } from "./pins.ts";
import type { Project } from "./project.ts";

const YAML = /(\.ya?ml)?$/i;
const ENDINGS = [".yaml", ".yml"];

interface Located {
  path: string;
  /** How the path is shown. */
  file: string;
}

function beside({ path, file }: Located, ending: RegExp, infix: string): Located & { exists: boolean } {
  const named = (name: string, extension: string) => name.replace(ending, infix + extension);
  const found = ENDINGS.find((extension) => existsSync(named(path, extension)));
  const extension = found ?? ".yaml";
  return { path: named(path, extension), file: named(file, extension), exists: found !== undefined };
}

/** Where a flow's tests are, or would be. */
export const testFileOf = (flow: Located) => beside(flow, YAML, ".test");

export const flowFileOf = (tests: Located) => beside(tests, TEST_FILE, "");

/** What the mocks and drills of a flow can name. */
export function subjectOf({ catalog }: Project, { root, subFlows }: Pins): Subject {
  return {
    plan: root.plan,
    subFlows: [...subFlows.values()].map(({ plan }) => plan),
    agents: Object.keys(catalog.agents),
    tools: catalog.tools ?? [],
  };
}

/** The files of rows and of inputs that a test file reads. */
export function filesNamedBy(text: string): string[] {
  const { value } = parseSource(text);
  const cases = isObject(value) && Array.isArray(value.cases) ? value.cases.filter(isObject) : [];
  const named = cases.flatMap(({ rows, files }) => [rows, ...(isObject(files) ? Object.values(files) : [])]);
  return [...new Set(named.filter((name) => typeof name === "string"))];
}
