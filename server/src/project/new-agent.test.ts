import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../testing/folder.ts";
import { createAgentFile } from "./new-agent.ts";
import { Project } from "./project.ts";

const CODE = { kind: "code", with: { source: "const a = 1;\nreturn a;\n" } };
const open = (files = {}) => Project.open(tempFolder(files), { runsCode: false });

test("an agent is written as plain YAML, and can be called at once", async () => {
  const project = await open();
  expect(await createAgentFile(project, "计数", CODE)).toEqual({ name: "计数", file: "agents/计数.yaml" });
  expect(readdirSync(join(project.folder, "agents"))).toEqual(["计数.yaml"]);
  expect(readFileSync(join(project.folder, "agents/计数.yaml"), "utf8")).toBe(
    "kind: code\nwith:\n  source: |\n    const a = 1;\n    return a;\n",
  );
  expect(project.agents.definition("计数")).toEqual(CODE);
});

test.each([
  ["broken", CODE, "already has agents/broken.yaml"],
  ["BROKEN", CODE, "already has agents/broken.yaml"],
  ["coded", CODE, "already has agents/coded.ts"],
  ["http", CODE, "built-in kind"],
  ["../flows/a", CODE, "letters, digits"],
  ["", CODE, "letters, digits"],
  ["fine", { kind: "cod" }, 'no kind "cod"'],
  ["fine", { kind: "wait", with: { for: "soon" } }, "duration"],
])("%j with %j is refused, and nothing is written", async (name, definition, reason) => {
  const project = await open({ "agents/broken.yaml": "kind: [", "agents/coded.ts": "" });
  await expect(createAgentFile(project, name, definition)).rejects.toThrow(reason);
  expect(readdirSync(join(project.folder, "agents"))).toEqual(["broken.yaml", "coded.ts"]);
  expect(readFileSync(join(project.folder, "agents/broken.yaml"), "utf8")).toBe("kind: [");
});
