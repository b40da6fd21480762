// Installs the packages as a user would, outside the checkout, and uses them. See CONTRIBUTING.md.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { root } from "../../scripts/process.mjs";
import { checkProduct } from "./product.mjs";
import { checkPythonSdk, checkTypeScriptSdk } from "./sdks.mjs";
import { folderIn, pack, reuseSqlite } from "./support.mjs";

const CHECKS = {
  tarball: (folder) => checkProduct(pack(root, folder), folder),
  // It installs the last commit, not the working tree.
  git: (folder) => checkProduct(`git+${pathToFileURL(root)}`, folder),
  "tarball-global": (folder) => checkProduct(pack(root, folder), folder, { isGlobal: true }),
  "git-global": (folder) => checkProduct(`git+${pathToFileURL(root)}`, folder, { isGlobal: true }),
  typescript: checkTypeScriptSdk,
  python: checkPythonSdk,
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { "own-sqlite": { type: "boolean" } } });
if (positionals.some((name) => !Object.hasOwn(CHECKS, name))) {
  console.error(`The checks are: ${Object.keys(CHECKS).join(", ")}.`);
  process.exit(2);
}

const place = mkdtempSync(join(tmpdir(), "signalbox 安装 "));
if (!values["own-sqlite"]) reuseSqlite(place);

let failed = 0;
const names = positionals.length > 0 ? positionals : Object.keys(CHECKS);
for (const name of names) {
  const started = Date.now();
  try {
    await CHECKS[name](folderIn(place, name));
    console.log(`${name}: works (${Math.round((Date.now() - started) / 1000)} s)`);
  } catch (thrown) {
    failed++;
    console.error(`${name}: failed, and is left in ${join(place, name)}\n${thrown.stack}`);
  }
}
console.log(`${names.length - failed} passed, ${failed} failed`);
if (failed === 0) rmSync(place, { recursive: true });
process.exitCode = failed === 0 ? 0 : 1;
