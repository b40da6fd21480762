import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root, spawnable } from "../../scripts/process.mjs";

export const TOKEN = "install-check";

// What npm and the task add to the environment would let the checkout's tools and settings stand in for missing ones.
const OF_THE_CHECKOUT = /^(npm_(package|lifecycle)_|npm_config_local_prefix$|SIGNALBOX_|NODE_PATH$|INIT_CWD$)/i;
export const environment = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !OF_THE_CHECKOUT.test(name))
    .map(([name, value]) => [name, /^path$/i.test(name) ? withoutCheckout(value) : value]),
);

function withoutCheckout(path) {
  const folders = path.split(delimiter);
  return folders.filter((folder) => !folder.includes("node_modules")).join(delimiter);
}

/** Gives the command's standard output, and throws with all that it said if it fails. */
export function output(program, words, cwd, env = {}) {
  const { command, args, shell } = spawnable(program, words);
  const result = spawnSync(command, args, {
    cwd,
    shell,
    env: { ...environment, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (result.status === 0) return result.stdout;
  throw new Error(`${program} ${words.join(" ")} failed: ${result.error ?? ""}\n${result.stdout}${result.stderr}`);
}

export function pack(source, destination) {
  output("npm", ["pack", "--pack-destination", destination], source);
  return join(
    destination,
    readdirSync(destination).find((name) => name.endsWith(".tgz")),
  );
}

export function folderIn(parent, name) {
  mkdirSync(join(parent, name), { recursive: true });
  return join(parent, name);
}

/**
 * Offers the checkout's SQLite binding to its installer as a prebuilt one. Where none can be downloaded, each install
 * would compile it for minutes, and one from git three times.
 */
export function reuseSqlite(folder) {
  const sqlite = realpathSync(join(root, "node_modules/better-sqlite3"));
  const { version } = JSON.parse(readFileSync(join(sqlite, "package.json"), "utf8"));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  output("tar", ["-czf", name, "-C", sqlite, "build/Release/better_sqlite3.node"], folder);
  environment.npm_config_better_sqlite3_local_prebuilds = folder;
}

export async function withServer(bin, project, use) {
  const child = spawn(process.execPath, [bin, "serve", "--port", "0", "--json"], {
    cwd: project,
    env: { ...environment, SIGNALBOX_TOKEN: TOKEN },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(child, "exit");
  try {
    const failed = ended.then(([status]) => Promise.reject(new Error(`The server ended with status ${status}.`)));
    return await use(JSON.parse((await Promise.race([once(child.stdout, "data"), failed]))[0]));
  } finally {
    child.kill();
    await ended;
  }
}
