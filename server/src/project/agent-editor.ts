import { join } from "node:path";
import { EditError } from "@signalbox/shared/language/edits/edit-error";
import { deleteValue, setValue } from "@signalbox/shared/language/edits/yaml-edits";
import { Refusal } from "../refusal.ts";
import { readText } from "./files.ts";
import { writeWhole } from "./flow-writing.ts";
import type { Project } from "./project.ts";

/** Changes that one key of the file as it now stands. Agents in code and remote ones say it themselves. */
export async function setConsumes(project: Project, name: string, consumes: string[]): Promise<void> {
  await project.rescan();
  const file = project.agents.definition(name) && project.agents.file(name)?.file;
  if (!file) throw new Refusal("not_found", `The project has no YAML agent "${name}".`);
  const path = join(project.folder, file);
  const { text, problem } = readText(path);
  if (problem) throw new Refusal("bad_request", `${file} cannot be edited here. ${problem.message}`);
  try {
    writeWhole(path, consumes.length > 0 ? setValue(text, ["consumes"], consumes) : deleteValue(text, ["consumes"]));
  } catch (thrown) {
    throw thrown instanceof EditError ? new Refusal("bad_request", `${file}: ${thrown.message}`) : thrown;
  }
  await project.rescan();
}
