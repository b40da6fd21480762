import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { tempFolder } from "../server/src/testing/folder.ts";

const SUPERVISE = new URL("../scripts/supervise.mjs", import.meta.url);
const SERVER = `process.on("SIGTERM", () => process.stdout.write("stopped", () => process.exit()));
process.stdout.write("ready ");
setTimeout(() => {}, 20_000);`;

test.skipIf(process.platform === "win32")("SIGTERM to npm alone stops what its script started", async () => {
  const cwd = tempFolder({
    // With a second command, no shell hands its own process over to the first.
    "package.json": JSON.stringify({ scripts: { start: "node start.mjs && true" } }),
    "start.mjs": `import { supervise } from "${SUPERVISE}"; supervise({ args: ["-e", ${JSON.stringify(SERVER)}] });`,
  });
  const npm = spawn("npm", ["start", "--silent", "--no-update-notifier"], { cwd });
  let output = "";
  npm.stdout.on("data", (text) => {
    output += text;
  });
  await once(npm.stdout, "data");
  npm.kill("SIGTERM");
  await once(npm, "close");
  expect(output).toBe("ready stopped");
});
