import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./process.mjs";

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

function filesUnder(folder) {
  return readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** Does the work unless the stamp shows that it was last done on these same files. */
export function unlessFresh(stampPath, files, work) {
  const stamp = join(root, stampPath);
  const hash = createHash("sha256").update(process.versions.modules);
  for (const file of files) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  work();
  writeFileSync(stamp, digest);
}

export function pnpm(args) {
  // Where SQLite has no prebuilt binary, these flags cut its compile time from minutes to half a minute.
  const compileFlags = { JOBS: String(availableParallelism()), CFLAGS: "-O1", CXXFLAGS: "-O1" };
  run("npx", ["--yes", `pnpm@${manifest.config.pnpm}`, ...args], compileFlags);
}

export function install(folder = ".") {
  const modules = join(root, folder, "node_modules");
  const madeByNpm = existsSync(join(modules, ".package-lock.json"));
  if (madeByNpm) rmSync(modules, { recursive: true });
  unlessFresh(join(folder, "node_modules/.installed"), [join(root, folder, "pnpm-lock.yaml")], () =>
    pnpm(["install", "--dir", folder, "--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false"]),
  );
}

export function build() {
  install();
  const settings = ["package.json", "pnpm-lock.yaml", "vite.config.ts", "web/index.html"].map((file) =>
    join(root, file),
  );
  const sources = ["shared/src", "server/src", "web/src", "scripts"].flatMap(filesUnder);
  unlessFresh("dist/.built", [...settings, ...sources], () => {
    rmSync(join(root, "dist"), { recursive: true, force: true });
    run(process.execPath, ["scripts/build-server.mjs"]);
    run("vite", ["build", "--logLevel", "warn"]);
  });
}
