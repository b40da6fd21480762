import { cpSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, writeFiles } from "../../server/src/testing/folder.ts";
import { ROOT } from "./pages.ts";

/** The starter project, with these files besides. It has a folder to itself, so an example may write next to it. */
export function starterProject(files = {}) {
  const folder = join(tempFolder(), "shop");
  cpSync(join(ROOT, "examples"), folder, { recursive: true, filter: (source) => !source.endsWith(".signalbox") });
  writeFiles(folder, files);
  return folder;
}
