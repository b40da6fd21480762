import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root, run } from "./process.mjs";
import { unlessFresh } from "./setup.mjs";

const SDK = "sdk/python";
const SETTINGS = `${SDK}/pyproject.toml`;
const NAMES = ["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11"];

export function systemPython() {
  const isRecent = (name) => spawnSync(name, ["-c", "import sys; sys.exit(sys.version_info < (3, 11))"]).status === 0;
  const found = NAMES.find(isRecent);
  if (found) return found;
  console.error("This needs Python 3.11 or later on PATH.");
  process.exit(1);
}

/** Makes a virtual environment with the SDK in it, unless it is up to date, and gives its interpreter. */
function environmentWith(folder, requirements) {
  const python = join(root, SDK, folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const list = join(root, SDK, requirements);
  unlessFresh(join(SDK, folder, ".installed"), [join(root, SETTINGS), list], () => {
    run(systemPython(), ["-m", "venv", "--clear", join(SDK, folder)]);
    run(python, ["-m", "pip", "install", "--quiet", "--no-compile", "--requirement", list, "--editable", SDK]);
  });
  return python;
}

const checkTypes = (python, path) =>
  run(python, ["-m", "mypy", "--config-file", SETTINGS, "--cache-dir", `${SDK}/.mypy_cache`, `${SDK}/${path}`]);

/** Gives the interpreter that has the SDK. */
export function testPython(args) {
  const python = environmentWith(".venv", "requirements-dev.txt");
  run(python, ["-m", "ruff", "check", SDK]);
  run(python, ["-m", "ruff", "format", "--check", SDK]);
  checkTypes(python, "src");
  run(python, ["-m", "pytest", "--quiet", `${SDK}/tests`, ...args]);
  return python;
}

export function testAgentScope(args) {
  const python = environmentWith(".venv-agentscope", "examples/requirements-dev.txt");
  checkTypes(python, "examples/agentscope_step.py");
  run(python, ["-m", "pytest", "--quiet", `${SDK}/examples`, ...args]);
}
