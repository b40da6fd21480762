import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf } from "@signalbox/shared/language/errors";
import { LIMITS } from "@signalbox/shared/language/limits";
import { FILE_TOO_LARGE } from "@signalbox/shared/language/source";
import writeFileAtomic from "write-file-atomic";
import { Refusal } from "../refusal.ts";
import type { Project } from "./project.ts";

export function firstFree(base: string, isTaken: (name: string) => boolean): string {
  let name = base;
  for (let number = 2; isTaken(name); number++) name = `${base.slice(0, LIMITS.nameLength - 6)}_${number}`;
  return name;
}

export function writeWhole(path: string, text: string): void {
  if (Buffer.byteLength(text) > LIMITS.fileBytes) throw new Refusal("payload_too_large", FILE_TOO_LARGE.message);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, text);
  } catch (thrown) {
    const isFull = (thrown as NodeJS.ErrnoException).code === "ENOSPC";
    throw new Refusal(
      isFull ? "storage_full" : "storage_unavailable",
      `${basename(path)} could not be written, and is as it was: ${messageOf(thrown)}.`,
    );
  }
}

/** Keeps a file that is about to go under `.signalbox/deleted/`. */
export function keepCopy(project: Project, path: string): void {
  const kept = project.privatePath("deleted");
  mkdirSync(kept, { recursive: true });
  const pathOf = (stamp: string) => join(kept, `${stamp}-${basename(path)}`);
  copyFileSync(path, pathOf(firstFree(String(Date.now()), (stamp) => existsSync(pathOf(stamp)))));
}
