import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { newProject } from "../bench/signalbox/project.mjs";
import { serve } from "../bench/signalbox/server.mjs";

const BIN = fileURLToPath(new URL("../../dist/signalbox.js", import.meta.url));
const TELL_CPU = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(1, String(Math.round((process.cpuUsage().user + process.cpuUsage().system) / 1000))));`;

export const MIB = 2 ** 20;
export const range = (length, make = (index) => index) => Array.from({ length }, (_, index) => make(index));
export const chain = (length) =>
  range(length, (index) => ({ id: `s${index}`, ...(index + 1 < length && { next: `s${index + 1}` }) }));

/** What the product said no with: an error of a request, of a run or of a step. */
export class Refused extends Error {}

/** A server on a project of its own. */
export class Subject {
  #connections = new Agent({ keepAlive: true, maxSockets: 8 });
  #flows = 0;
  commandMs = 0;

  static async start(bench) {
    const subject = new Subject();
    subject.project = newProject(bench, []);
    subject.write("routes/echo.yaml", { routes: [{ id: "echo", topic: "echo", to: "echo" }] });
    subject.write(
      "agents/echo.ts",
      'export default { consumes: ["echo", "*.new"], handle: ({ payload }) => payload };',
    );
    subject.write(".env", "HOOK=open-sesame\n");
    return Object.assign(subject, await serve(bench, subject.project));
  }

  write(file, content) {
    mkdirSync(dirname(join(this.project, file)), { recursive: true });
    writeFileSync(join(this.project, file), typeof content === "string" ? content : JSON.stringify(content, null, 1));
  }

  /** A text or bytes are sent as they are, and anything else as JSON. */
  async send(method, path, body, headers) {
    const options = {
      method,
      agent: this.#connections,
      headers: { authorization: `Bearer ${this.token}`, ...headers },
    };
    const bytes = typeof body === "string" || body instanceof Buffer ? body : JSON.stringify(body);
    const response = await new Promise((resolve, reject) =>
      request(`${this.address}${path}`, options, resolve).on("error", reject).end(bytes),
    );
    const answer = JSON.parse(await text(response));
    assert.notEqual(response.statusCode, 500, "The server failed.");
    if (answer.error) throw new Refused(`${answer.error.code}: ${answer.error.message}`);
    return answer;
  }

  post(path, body, headers) {
    return this.send("POST", `/api/v1${path}`, body, headers);
  }

  /** Writes a flow under a new name, which it gives once the server knows it. `rest` is YAML that follows the keys. */
  async flow(keys, rest = "") {
    const name = `f${++this.#flows}`;
    const lines = Object.entries(keys).map(
      ([key, value]) => `${key}: ${JSON.stringify(value).replaceAll('},{"id"', '},\n  {"id"')}`,
    );
    this.write(`flows/${name}.yaml`, [`workflow: ${name}`, ...lines, rest].join("\n"));
    while (!(await this.send("GET", `/api/v1/flows/${name}`).catch(unlessRefused))) await sleep(100);
    return name;
  }

  async until(path, isSo) {
    while (!isSo(JSON.stringify(await this.send("GET", `/api/v1${path}`)))) await sleep(100);
  }

  /** The command's CPU time counts as the server's. */
  async importBundle(bytes) {
    const file = join(this.project, "bundle.zip");
    writeFileSync(file, bytes);
    const args = ["--import", TELL_CPU, BIN, "import", file, "--project", this.project];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    this.commandMs += Number(stdout.split("\n").at(-1));
    if (status !== 0) throw new Refused(stderr);
  }

  runNamed(name, input = {}) {
    return this.post(`/flows/${name}/runs`, { input, wait: true, timeout: "5m" });
  }

  /** Gives the output of a run that succeeds. */
  async run(keys, input, rest) {
    const report = await this.runNamed(await this.flow(keys, rest), input);
    assert.equal(report.status, "succeeded");
    return report.output;
  }

  step(step, input) {
    return this.run({ steps: [{ id: "a", ...step }] }, input);
  }
}

function unlessRefused(thrown) {
  if (!(thrown instanceof Refused)) throw thrown;
}
