import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ECHO_AGENT = "export default { handle: (message: { payload: unknown }) => message.payload };\n";

/** A project with these flows, the echo agent, and no settings. */
export function newProject(bench, flows) {
  const folder = bench.newFolder();
  for (const part of ["agents", "flows"]) mkdirSync(join(folder, part));
  writeFileSync(join(folder, "agents/echo.ts"), ECHO_AGENT);
  for (const { name, steps } of flows) {
    const lines = [`workflow: ${name}`, "steps:", ...steps.map((step) => `  - ${JSON.stringify(step)}`), ""];
    writeFileSync(join(folder, `flows/${name}.yaml`), lines.join("\n"));
  }
  return folder;
}

export const databaseOf = (project) => join(project, ".signalbox/signalbox.db");
