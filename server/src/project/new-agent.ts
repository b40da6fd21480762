import { randomUUID } from "node:crypto";
import { linkSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { agentProblems } from "@signalbox/shared/compiler/agents";
import { isKindName } from "@signalbox/shared/kinds/registry";
import { check } from "@signalbox/shared/language/check";
import { isError } from "@signalbox/shared/language/diagnostics";
import { setValue } from "@signalbox/shared/language/edits/yaml-edits";
import { messageOf } from "@signalbox/shared/language/errors";
import { name as nameSchema } from "@signalbox/shared/language/fields";
import type { Json } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { agentSchema } from "@signalbox/shared/language/schema";
import { FILE_TOO_LARGE } from "@signalbox/shared/language/source";
import { Refusal } from "../refusal.ts";
import { namesIn } from "./files.ts";
import type { Project } from "./project.ts";

const taken = (file: string) => new Refusal("conflict", `The project already has ${file}. Choose another name.`);

function checkName(folder: string, name: string): void {
  const { error } = nameSchema.safeParse(name);
  if (error) throw new Refusal("bad_request", `An agent's name ${error.issues[0]?.message}.`);
  if (isKindName(name))
    throw new Refusal("conflict", `"${name}" is a built-in kind, which this agent would hide. Choose another name.`);
  // Names that differ only in case are one file on some systems, where the project may be cloned.
  const fold = (text: string) => text.normalize().toLowerCase();
  const other = namesIn(folder).find((file) => fold(file).replace(/\.(ya?ml|ts)$/, "") === fold(name));
  if (other !== undefined) throw taken(`agents/${other}`);
}

function textOf(definition: Record<string, unknown>): string {
  const checked = check(agentSchema, definition as Json);
  const fault = (checked.problems ?? agentProblems(checked.value, [])).find(isError);
  if (fault) throw new Refusal("bad_request", fault.message);
  const text = Object.entries(definition).reduce(
    (written, [key, value]) => setValue(written, [key], value as Json),
    "",
  );
  if (Buffer.byteLength(text) > LIMITS.fileBytes) throw new Refusal("payload_too_large", FILE_TOO_LARGE.message);
  return text;
}

/** Writes `agents/NAME.yaml` whole or not at all, and never over a file that is there. */
export async function createAgentFile(project: Project, typedName: string, definition: Record<string, unknown>) {
  const name = typedName.normalize();
  const [folder, file] = [join(project.folder, "agents"), `agents/${name}.yaml`];
  checkName(folder, name);
  const text = textOf(definition);
  const draft = join(folder, `.${randomUUID()}.tmp`);
  try {
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(draft, text, { flush: true });
      // Unlike a rename, a link fails if the name has just been taken.
      linkSync(draft, join(project.folder, file));
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (thrown) {
    const { code, syscall } = thrown as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "link") throw taken(file);
    throw new Refusal(
      code === "ENOSPC" ? "storage_full" : "storage_unavailable",
      `${file} could not be written: ${messageOf(thrown)}.`,
    );
  }
  await project.rescan();
  return { name, file };
}
