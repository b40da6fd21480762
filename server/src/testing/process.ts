import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const BIN = fileURLToPath(new URL("../../../dist/signalbox.js", import.meta.url));
export const TOKEN = "test-token";

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** Starts the built command. `ended` gives its exit status and output. */
export function launch(args, { cwd, env } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...process.env, SIGNALBOX_TOKEN: TOKEN, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => kill());
  return { child, output, ended, kill };
}

export const signalbox = (args, options) => launch(args, options).ended;

export async function serve(folder, env = {}) {
  const server = launch(["serve", "--port", "0", "--project", folder, "--json"], { env });
  await Promise.race([
    once(server.child.stdout, "data"),
    server.ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  const { url, local } = JSON.parse(server.output.stdout);
  const api = async (method, path, body?, headers = {}) => {
    const text = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
    const response = await fetch(`${local}/api/v1${path}`, {
      method,
      body: text,
      headers: { authorization: `Bearer ${TOKEN}`, ...headers },
    });
    return { status: response.status, body: await response.json() };
  };
  const report = async ({ run_id }) => (await api("GET", `/runs/${run_id}`)).body;
  return {
    ...server,
    url,
    local,
    api,
    report,
    start: async (flow, input = {}, wait = false) =>
      (await api("POST", `/flows/${encodeURIComponent(flow)}/runs`, { input, wait })).body,
    finished: (run) =>
      eventually(async () => {
        const latest = await report(run);
        if (latest.status === "running") throw new Error(`The run has not ended: ${JSON.stringify(latest)}`);
        return latest;
      }),
  };
}

/** A server on loopback that records its requests. `answer` may leave one unanswered. */
export async function outside(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    const seen = { url: request.url, headers: request.headers, isClosed: false, response };
    response.on("close", () => {
      seen.isClosed = true;
    });
    requests.push(seen);
    const json = (value, status = 200) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    answer({ ...seen, json, count: requests.length });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
