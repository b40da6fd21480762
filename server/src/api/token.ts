import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import type { Project } from "../project/project.ts";

/** `SIGNALBOX_TOKEN`, or else the project's own, which is made at the first start. */
export function accessToken(project: Project): string {
  const file = project.privatePath("token");
  const known = process.env.SIGNALBOX_TOKEN?.trim() || (existsSync(file) && readFileSync(file, "utf8").trim());
  if (known) return known;
  const token = randomBytes(24).toString("base64url");
  writeFileAtomic.sync(file, `${token}\n`, { mode: 0o600 });
  return token;
}
