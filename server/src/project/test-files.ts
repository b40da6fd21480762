import { existsSync } from "node:fs";
import { TEST_FILE } from "@signalbox/shared/flow-tests/schema";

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
