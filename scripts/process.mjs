import { spawnSync } from "node:child_process";
import { delimiter, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

// npm passes its own flags to scripts; these would turn the workspace's install into something else.
const INHERITED_FLAG = /^npm_config_(global|location|omit|include|only|production|prefix|local_prefix|dry_run|force)$/i;

export const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED_FLAG.test(name))),
  PATH: [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  SIGNALBOX_INSIDE_TASK: "1",
};

/** On Windows, npm and the tools of packages are .cmd files, which only a shell starts, and it splits words at spaces. */
export function spawnable(command, args) {
  if (process.platform !== "win32" || isAbsolute(command)) return { command, args, shell: false };
  const quoted = args.map((arg) => `"${arg.replaceAll('"', '""')}"`);
  return { command: [command, ...quoted].join(" "), args: [], shell: true };
}

/** Runs a command from the repository's root, and tells whether it succeeded. */
export function attempt(program, words, env = {}) {
  const { command, args, shell } = spawnable(program, words);
  const options = { cwd: root, stdio: "inherit", shell, env: { ...environment, ...env } };
  return spawnSync(command, args, options).status === 0;
}

export function run(command, args, env) {
  if (attempt(command, args, env)) return;
  console.error(`Failed: ${[command, ...args].join(" ")}`);
  process.exit(1);
}
