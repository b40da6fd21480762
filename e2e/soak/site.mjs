import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { databaseOf } from "../bench/signalbox/project.mjs";
import { receiptsIn } from "./database.mjs";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const ERROR_LEVELS = ["error", "fatal", 50, 60];

/** A project, its server and its remote agent, which are killed and started again. */
export class Site {
  token = randomUUID();
  address = "http://127.0.0.1:0";
  #processes = {};
  #agentKey;
  #connections = new Agent({ keepAlive: true, maxSockets: 8 });

  constructor(bench, ledger, world) {
    Object.assign(this, { bench, ledger, world, project: bench.newFolder() });
    this.database = databaseOf(this.project);
    cpSync(beside("project"), this.project, { recursive: true });
    const base_url = `${world}/v1`;
    const settings = {
      vars: { world },
      models: { default: { base_url, model: "mock" }, vectors: { type: "embedding", base_url, model: "mock" } },
      storage: { retention: "2m", conversations: "2m" },
    };
    this.write("signalbox.yaml", JSON.stringify(settings));
  }

  write(file, text) {
    writeFileSync(join(this.project, file), text);
  }

  async startServer() {
    const { child, ended } = this.#start("server", "../../dist/signalbox.js", {
      args: ["serve", "--port", new URL(this.address).port, "--project", this.project, "--json"],
      env: { SIGNALBOX_TOKEN: this.token, SIGNALBOX_SECRET_HOOK: this.token },
      execArgv: ["--expose-gc", "--heapsnapshot-signal=SIGUSR2", "--require", beside("probe.cjs")],
    });
    createInterface(child.stderr).on("line", (line) => {
      if (!line.startsWith("{") || ERROR_LEVELS.includes(JSON.parse(line).level))
        this.ledger.fault(`The server logged: ${line}`);
    });
    const [line] = await Promise.race([once(child.stdout, "data"), ended.then(() => ["{}"])]);
    this.address = JSON.parse(line).local;
    assert.ok(this.address, "The server did not start.");
  }

  async startAgent() {
    this.#agentKey ??= (await this.api("POST", "/keys", { name: "remote_desk" })).key;
    const { child } = this.#start("agent", "remote-agent.mjs", {
      env: { SIGNALBOX_URL: this.address, SIGNALBOX_KEY: this.#agentKey },
    });
    await once(child, "message");
  }

  async kill(what) {
    const { child, ended } = this.#processes[what];
    child.kill("SIGKILL");
    await ended;
    this.ledger.killed(what);
    if (what === "server") this.ledger.committed(receiptsIn(this.database));
  }

  async usage() {
    const { child } = this.#processes.server;
    child.send("usage");
    return (await once(child, "message"))[0];
  }

  /** One request. It gives undefined if the server was not there, or died before it had answered. */
  async attempt(method, path, body, headers) {
    const bytes = body instanceof Buffer ? body : JSON.stringify(body);
    const response = await this.open(path, { method, headers, agent: this.#connections }, bytes);
    const answer = response && (await text(response).catch(() => undefined));
    return answer && { status: response.statusCode, body: JSON.parse(answer) };
  }

  /** Repeats a request until it is answered. */
  async insist(...asked) {
    for (; ; await sleep(500)) {
      const answer = await this.attempt(...asked);
      if (answer) return answer;
    }
  }

  async api(method, path, ...rest) {
    const { status, body } = await this.insist(method, `/api/v1${path}`, ...rest);
    assert.ok(status < 300, `${method} ${path} answered ${status}: ${body.error?.message}`);
    return body;
  }

  /** Gives the response once its head has come, or undefined. */
  open(path, { headers, ...options }, bytes) {
    const all = { authorization: `Bearer ${this.token}`, ...headers };
    return new Promise((resolve) =>
      request(`${this.address}${path}`, { ...options, headers: all }, resolve)
        .on("error", () => resolve())
        .end(bytes),
    );
  }

  #start(what, file, { args = [], env, execArgv }) {
    const all = { ...process.env, ...env, SOAK_WORLD: this.world };
    const child = fork(beside(file), args, { env: all, execArgv, silent: what === "server" });
    const ended = this.bench.adopt(child);
    ended.then((status) => child.killed || this.ledger.fault(`The ${what} ended by itself, with ${status}.`));
    this.#processes[what] = { child, ended };
    return this.#processes[what];
  }
}
