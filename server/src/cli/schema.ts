import { join } from "node:path";
import { messageOf } from "@signalbox/shared/language/errors";
import { EDITOR_SETTINGS, SCHEMA_FILE, schemaText, writeEditorSetup } from "../project/editor-setup.ts";
import { Refusal } from "../refusal.ts";
import { EXIT, print } from "./output.ts";

function write(project: string): boolean {
  try {
    return writeEditorSetup(project);
  } catch (thrown) {
    throw new Refusal("bad_request", `The schema cannot be written to ${project}: ${messageOf(thrown)}.`);
  }
}

export async function schema(options: { project: string; write?: boolean; json?: boolean }): Promise<number> {
  const file = join(options.project, SCHEMA_FILE);
  if (!options.write) await print(schemaText(), "");
  else {
    const advice = write(options.project)
      ? ".vscode/settings.json points at it."
      : `For VS Code, .vscode/settings.json needs ${JSON.stringify(EDITOR_SETTINGS).slice(1, -1)}.`;
    await print(options.json ? JSON.stringify({ file }) : `Wrote ${file}. ${advice}`);
  }
  return EXIT.ok;
}
