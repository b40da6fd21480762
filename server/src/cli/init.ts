import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "@signalbox/shared/language/errors";
import { Refusal } from "../refusal.ts";
import { EXIT, print } from "./output.ts";

const EXAMPLES = fileURLToPath(new URL("../examples", import.meta.url));
const IGNORED = [".env", ".signalbox/"];

function ignoreInGit(file: string): void {
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const missing = IGNORED.filter((pattern) => !text.split(/\r?\n/).includes(pattern));
  if (missing.length > 0)
    writeFileSync(file, `${text === "" || text.endsWith("\n") ? "" : "\n"}${missing.join("\n")}\n`, { flag: "a" });
}

/** Files that are already there are left as they are. */
export async function init(dir: string, { json }: { json?: boolean }): Promise<number> {
  const folder = resolve(dir);
  try {
    cpSync(EXAMPLES, folder, { recursive: true, force: false, filter: (source) => !source.endsWith(".signalbox") });
    ignoreInGit(join(folder, ".gitignore"));
  } catch (thrown) {
    throw new Refusal("bad_request", `The starter project cannot be written to ${folder}: ${messageOf(thrown)}.`);
  }
  await print(
    json
      ? JSON.stringify({ project: folder })
      : `The starter project is in ${folder}. Run "signalbox serve" there to open it.`,
  );
  return EXIT.ok;
}
