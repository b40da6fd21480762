import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { PAYLOAD, timed } from "../work.mjs";
import { apiClient } from "./client.mjs";

export const BIN = fileURLToPath(new URL("../../../dist/signalbox.js", import.meta.url));

export function checkReport(flow, { status, error, output, steps }) {
  assert.equal(status, "succeeded", `A run of ${flow.name} is ${status}: ${error?.message}`);
  assert.deepEqual(output, flow.output);
  for (const { id } of flow.steps) {
    const { status, runs, attempts } = steps[id];
    assert.ok(status === "succeeded" && runs === 1 && attempts === 1, `The step ${id} did not succeed exactly once.`);
  }
}

/** Starts the built `signalbox serve` on a project. */
export async function serve(bench, project, env = {}) {
  const token = randomUUID();
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--project", project, "--json"], {
    env: { ...process.env, SIGNALBOX_TOKEN: token, ...env },
  });
  const ended = bench.adopt(child);
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const [line] = await Promise.race([once(child.stdout, "data"), ended.then(() => ["{}"])]);
  const { local } = JSON.parse(line);
  assert.ok(local, `The server did not start. ${log}`);
  const api = apiClient(local, token);
  const start = (flow, wait = false) => api("POST", `/flows/${flow.name}/runs`, { input: PAYLOAD, wait });
  return {
    pid: child.pid,
    address: local,
    token,
    api,
    start,
    /** Runs a flow to its end, checks every report once the clock has stopped, and gives the milliseconds. */
    async time(flow, load = {}) {
      const { ms, results } = await timed(load, () => start(flow, true));
      for (const report of results) checkReport(flow, report);
      return ms;
    },
    kill() {
      child.kill("SIGKILL");
      return ended;
    },
  };
}
