// Runs MCP's conformance tool against a real server that has published the flows which its scenarios call.
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { NOT_OFFERED, SCENARIOS } from "./scenarios.mjs";

const here = import.meta.dirname;
const BIN = join(here, "../../dist/signalbox.js");
const TOOL = join(here, "node_modules/@modelcontextprotocol/conformance/dist/index.js");
const execute = promisify(execFile);
const toolNode = process.env.SIGNALBOX_TEST_NODE ?? process.execPath;
const token = randomUUID();

/** The tool cannot send a key, so this adds one. All else passes as it is, Host and Origin too. */
async function signingProxy(target) {
  const proxy = createServer((asked, answer) => {
    const headers = { ...asked.headers, authorization: `Bearer ${token}` };
    const passed = request(target + asked.url, { method: asked.method, headers }, (response) => {
      answer.writeHead(response.statusCode, response.headers).flushHeaders();
      pipeline(response, answer, () => {});
    });
    answer.on("close", () => passed.destroy());
    pipeline(asked, passed, () => {});
    passed.on("error", () => answer.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${proxy.address().port}/mcp`;
}

async function checksOf(url, revision, scenario, results) {
  const args = [TOOL, "server", "--url", url, "--spec-version", revision, "--scenario", scenario, "-o", results];
  // It fails for any failed check, also one of a part that is not offered.
  const { stderr } = await execute(toolNode, args).catch((failure) => failure);
  const file = readdirSync(results, { recursive: true }).find((name) => name.endsWith("checks.json"));
  if (!file) throw new Error(`The tool gave no result for ${scenario}:\n${stderr}`);
  return JSON.parse(readFileSync(join(results, file), "utf8"));
}

async function judge(url, folder) {
  const totals = { passed: 0, failed: 0, "not offered": 0 };
  for (const [revision, scenarios] of Object.entries(SCENARIOS))
    for (const scenario of scenarios) {
      const checks = await checksOf(url, revision, scenario, mkdtempSync(join(folder, "results-")));
      const passed = checks.filter(({ status }) => status === "SUCCESS").length;
      console.log(`${revision} ${scenario}: ${passed} passed`);
      totals.passed += passed;
      if (passed === 0) totals.failed++;
      for (const { id, errorMessage } of checks.filter(({ status }) => status === "FAILURE" || status === "WARNING")) {
        totals[NOT_OFFERED[id] ? "not offered" : "failed"]++;
        console.log(NOT_OFFERED[id] ? `  not offered: ${id} (${NOT_OFFERED[id]})` : `  FAILED: ${id}: ${errorMessage}`);
      }
    }
  console.log(
    Object.entries(totals)
      .map(([outcome, count]) => `${count} ${outcome}`)
      .join(", "),
  );
  return totals.failed === 0;
}

if (Number((await execute(toolNode, ["-p", "parseInt(process.versions.node)"])).stdout) < 22) {
  console.error("The conformance tool needs Node 22 or later. Set SIGNALBOX_TEST_NODE to the path of one.");
  process.exit(1);
}
const folder = mkdtempSync(join(tmpdir(), "signalbox-mcp-"));
const project = join(folder, "project");
cpSync(join(here, "project"), project, { recursive: true });
for (const file of readdirSync(join(project, "flows")))
  await execute(process.execPath, [BIN, "publish", file.replace(/\.yaml$/, ""), "--project", project]);
const server = spawn(process.execPath, [BIN, "serve", "--port", "0", "--json", "--project", project], {
  env: { ...process.env, SIGNALBOX_TOKEN: token },
  stdio: ["ignore", "pipe", "ignore"],
});
const ended = once(server, "close");
try {
  const [printed] = await Promise.race([
    once(server.stdout, "data"),
    ended.then(() => Promise.reject(new Error("The server did not start."))),
  ]);
  process.exitCode = (await judge(await signingProxy(JSON.parse(printed).local), folder)) ? 0 : 1;
} finally {
  server.kill();
  await ended;
  rmSync(folder, { recursive: true });
}
