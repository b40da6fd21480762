import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { flowJsonSchema } from "@signalbox/shared/kinds/flow-json-schema";

export const SCHEMA_FILE = "flow.schema.json";
export const EDITOR_SETTINGS = {
  "yaml.schemas": { [`./${SCHEMA_FILE}`]: ["flows/*.yaml", "flows/*.yml", "!flows/*.test.yaml"] },
};

export const schemaText = () => `${JSON.stringify(flowJsonSchema(), null, 2)}\n`;

/** Writes the schema, and tells whether VS Code was pointed at it. Settings that are there are left alone. */
export function writeEditorSetup(folder: string): boolean {
  writeFileSync(join(folder, SCHEMA_FILE), schemaText());
  const settings = join(folder, ".vscode", "settings.json");
  if (existsSync(settings)) return false;
  mkdirSync(join(folder, ".vscode"), { recursive: true });
  writeFileSync(settings, `${JSON.stringify(EDITOR_SETTINGS, null, 2)}\n`);
  return true;
}
