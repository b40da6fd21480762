import assert from "node:assert/strict";
import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/process.mjs";
import { systemPython } from "../../scripts/python.mjs";
import { folderIn, output, pack, TOKEN, withServer } from "./support.mjs";

const BIN = join(root, "dist/signalbox.js");
const FLOW = { workflow: "greet", steps: [{ id: "ask", target: "shout", timeout: "60s" }] };

/** The program offers the agent `shout`, and prints the output of a flow that calls it. */
async function checkProgram(interpreter, program, folder) {
  copyFileSync(join(import.meta.dirname, program), join(folder, program));
  const project = folderIn(folder, "project");
  writeFileSync(join(folderIn(project, "flows"), "greet.yaml"), JSON.stringify(FLOW));
  const key = output(process.execPath, [BIN, "keys", "create", "shout"], project).trim();
  const printed = await withServer(BIN, project, ({ local }) =>
    output(interpreter, [program], folder, { SIGNALBOX_URL: local, SIGNALBOX_KEY: key, SIGNALBOX_TOKEN: TOKEN }),
  );
  assert.equal(printed.trim().split("\n").at(-1), "HELLO");
}

export async function checkTypeScriptSdk(folder) {
  writeFileSync(join(folder, "package.json"), "{}");
  output("npm", ["install", pack(join(root, "sdk/typescript"), folder)], folder);
  for (const file of ["LICENSE", "dist/THIRD-PARTY-NOTICES.txt"])
    assert.ok(existsSync(join(folder, "node_modules/@signalbox/sdk", file)), `${file} is not in the package`);
  await checkProgram(process.execPath, "shout.mjs", folder);
  // Its declarations must stand without the libraries that were bundled.
  const strictly = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "shout.mjs"];
  output(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...strictly], folder);
}

export async function checkPythonSdk(folder) {
  output(systemPython(), ["-m", "venv", "venv"], folder);
  const python = join(folder, "venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  output(python, ["-m", "pip", "wheel", "--no-deps", join(root, "sdk/python")], folder);
  output(python, ["-m", "pip", "install", readdirSync(folder).find((name) => name.endsWith(".whl"))], folder);
  const files = output(python, ["-m", "pip", "show", "--files", "signalbox"], folder);
  for (const file of ["LICENSE", "py.typed"]) assert.ok(files.includes(file), `${file} is not in the wheel`);
  await checkProgram(python, "shout.py", folder);
}
