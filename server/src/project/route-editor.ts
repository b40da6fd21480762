import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { contentHash } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import { namesIn, readText } from "./files.ts";
import { keepCopy, writeWhole } from "./flow-writing.ts";
import type { Project } from "./project.ts";

const NEW_FILE = /^[\p{L}\p{M}\p{N}_-]{1,100}\.ya?ml$/u;

/** A file that is there may have any name that the project reads. */
function pathOf(project: Project, name: string): string {
  const folder = join(project.folder, "routes");
  const others = namesIn(folder).filter((other) => /\.ya?ml$/i.test(other));
  if (others.includes(name)) return join(folder, name);
  if (!NEW_FILE.test(name))
    throw new Refusal("bad_request", "A file of routes is named in letters, digits, _ and -, and ends in .yaml.");
  // Names that differ only in case are one file on some systems, where the project may be cloned.
  const fold = (text: string) => text.normalize().toLowerCase();
  const twin = others.find((other) => fold(other) === fold(name));
  if (twin) throw new Refusal("bad_request", `The project already has routes/${twin}. Choose another name.`);
  return join(folder, name);
}

/** A file that is not there reads as empty, and is made by its first save. */
export function readRoutes(project: Project, name: string) {
  const [path, file] = [pathOf(project, name), `routes/${name}`];
  const { text, problem } = existsSync(path) ? readText(path) : { text: "", problem: undefined };
  if (problem) throw new Refusal("not_found", `${file} cannot be edited here. ${problem.message}`);
  return { name, file, text, revision: contentHash(text) };
}

/** `base` is the revision that the text was made from. Between the check and the write there is no await. */
export async function saveRoutes(project: Project, name: string, text: string, base: string) {
  const [onDisk, revision] = [readRoutes(project, name), contentHash(text)];
  if (onDisk.revision !== base && onDisk.revision !== revision)
    throw new Refusal("conflict", `${onDisk.file} has changed since it was opened, so it was not overwritten.`);
  writeWhole(pathOf(project, name), text);
  await project.rescan();
  return { name, revision };
}

export async function removeRoutes(project: Project, name: string): Promise<void> {
  const path = pathOf(project, name);
  if (!existsSync(path)) return;
  keepCopy(project, path);
  rmSync(path);
  await project.rescan();
}
