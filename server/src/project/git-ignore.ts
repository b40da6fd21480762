import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const IGNORED = [".env", ".signalbox/"];

/** Keeps a project's secrets and database out of git. */
export function ignoreInGit(folder: string): void {
  const file = join(folder, ".gitignore");
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const missing = IGNORED.filter((pattern) => !text.split(/\r?\n/).includes(pattern));
  if (missing.length > 0)
    appendFileSync(file, `${text === "" || text.endsWith("\n") ? "" : "\n"}${missing.join("\n")}\n`);
}
