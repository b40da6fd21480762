import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, run } from "./process.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** A Chromium on PATH. Without one, Playwright uses its own. */
export function browserOnPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function installBrowser() {
  if (browserOnPath()) return;
  const isRoot = process.getuid?.() === 0;
  const systemLibraries = isRoot ? ["--with-deps"] : [];
  if (
    attempt("playwright", ["install", "--only-shell", "chromium"]) &&
    attempt("playwright", ["install", ...systemLibraries, "--only-shell", "chromium"])
  )
    return;
  console.log("Playwright's browser could not be installed; installing Debian's chromium.");
  const apt = (...args) =>
    isRoot ? run("apt-get", args, { DEBIAN_FRONTEND: "noninteractive" }) : run("sudo", ["apt-get", ...args]);
  apt("update", "-qq");
  apt("install", "-y", "-qq", "--no-install-recommends", "chromium");
}
