import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { messageOf } from "@signalbox/shared/language/errors";
import { formatOf } from "../knowledge/reading/formats.ts";

/** Hidden files, packages, and the lock files that Word leaves beside an open document. */
const IGNORED = /^(\.|~\$|node_modules$)/;

export interface FoundFiles {
  files: string[];
  /** In a folder, and of no format that can be read. */
  skipped: string[];
  folders: string[];
  failed: { path: string; message: string }[];
}

/** A file's name in a collection does not depend on where the command is run: it is its path in the project, or else its whole path. */
export function sourceName(projectFolder: string, path: string): string {
  const inside = relative(realpathSync(projectFolder), path);
  const name = inside.split(sep)[0] === ".." || isAbsolute(inside) ? path : inside;
  return name.split(sep).join("/").normalize();
}

/** The name that `ingest` gave to the file at a path as someone types it. The file may be gone. */
export const ingestedName = (projectFolder: string, typed: string) =>
  sourceName(projectFolder, existsSync(typed) ? realpathSync(typed) : resolve(typed));

export const fileFault = (thrown: unknown) =>
  (thrown as NodeJS.ErrnoException).code === "ENOENT" ? "There is no such file or folder." : `${messageOf(thrown)}.`;

export function findFiles(paths: string[]): FoundFiles {
  const found: FoundFiles = { files: [], skipped: [], folders: [], failed: [] };
  const seen = new Set<string>();
  const visit = (given: string, isNamed: boolean) => {
    try {
      const real = realpathSync(given);
      const path = isNamed ? real : given;
      // Links may lead to one place twice, or in a circle.
      if (seen.has(real)) return;
      seen.add(real);
      if (!statSync(path).isDirectory()) return void found[isNamed || formatOf(path) ? "files" : "skipped"].push(path);
      const names = readdirSync(path).filter((name) => !IGNORED.test(name));
      if (isNamed) found.folders.push(path);
      for (const name of names.sort()) visit(join(path, name), false);
    } catch (thrown) {
      found.failed.push({ path: given, message: fileFault(thrown) });
    }
  };
  for (const path of paths) visit(resolve(path), true);
  return found;
}
