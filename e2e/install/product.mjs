import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { browserOnPath } from "../../scripts/browser.mjs";
import { output, withServer } from "./support.mjs";

const SANDBOXED = { workflow: "sum", steps: [{ id: "add", target: "code", with: { source: "return 20 + 22" } }] };

async function runInDesigner(url) {
  const browser = await chromium.launch({ executablePath: browserOnPath() });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "response",
      (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`),
    );
    await page.goto(url.replace("/?", "/flows/sum?"));
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await page.locator('[data-step="add"][data-status="succeeded"]').waitFor();
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

function install(source, folder, isGlobal) {
  writeFileSync(join(folder, "package.json"), "{}");
  output("npm", ["install", ...(isGlobal ? ["--global", "--install-links", "--prefix", "."] : []), source], folder);
  const onWindows = process.platform === "win32";
  const [commands, packages] = !isGlobal
    ? ["node_modules/.bin", "node_modules"]
    : onWindows
      ? [".", "node_modules"]
      : ["bin", "lib/node_modules"];
  return { commands: join(folder, commands), installed: join(folder, packages, "signalbox") };
}

/** Installs the product from `source` into `folder`, and uses each part that is loaded from a file of its own. */
export async function checkProduct(source, folder, { isGlobal = false } = {}) {
  const { commands, installed } = install(source, folder, isGlobal);
  for (const file of ["LICENSE", "dist/THIRD-PARTY-NOTICES.txt", "dist/web/THIRD-PARTY-NOTICES.txt", "dist/cmaps"])
    assert.ok(existsSync(join(installed, file)), `${file} is not in the package`);

  // Through the link that npm has made.
  const PATH = [commands, dirname(process.execPath)].join(delimiter);
  const signalbox = (...args) => JSON.parse(output("signalbox", [...args, "--json"], folder, { PATH }));
  const { project } = signalbox("init", "shop");
  const inProject = (...args) => signalbox(...args, "--project", project);
  writeFileSync(join(project, "flows/sum.yaml"), JSON.stringify(SANDBOXED));

  assert.equal(inProject("run", "flows/sum.yaml").output, 42);
  const tests = inProject("test");
  assert.ok(tests.ok && tests.passed > 0, "the starter's tests pass");
  inProject("ingest", "handbook", join(project, "handbook"));
  const found = inProject("run", "flows/search_handbook.yaml", "--input", '{"query": "退货"}');
  assert.match(JSON.stringify(found.output), /三十天/);

  await withServer(join(installed, "dist/signalbox.js"), project, ({ url }) => runInDesigner(url));
}
