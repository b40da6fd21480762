import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "@signalbox/shared/language/errors";
import { writeEditorSetup } from "../project/editor-setup.ts";
import { ignoreInGit } from "../project/git-ignore.ts";
import { Refusal } from "../refusal.ts";
import { EXIT, print } from "./output.ts";

const EXAMPLES = fileURLToPath(new URL("../examples", import.meta.url));

/** Files that are already there are left as they are. */
export async function init(dir: string, { json }: { json?: boolean }): Promise<number> {
  const folder = resolve(dir);
  try {
    cpSync(EXAMPLES, folder, {
      recursive: true,
      force: false,
      dereference: true,
      filter: (source) => !source.endsWith(".signalbox"),
    });
    ignoreInGit(folder);
    writeEditorSetup(folder);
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
