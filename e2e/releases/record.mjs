// Records what a build promises, and a project that it has used, in recorded/NAME. See CONTRIBUTING.md.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, hostname, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs, promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { commandLine } from "./command-line.mjs";
import { HOOK_SECRET, populate, populateServed } from "./populate.mjs";

const here = import.meta.dirname;
const { values, positionals } = parseArgs({ allowPositionals: true, options: { bin: { type: "string" } } });
const bin = resolve(values.bin ?? join(here, "../../dist/signalbox.js"));
const target = join(here, "recorded", positionals[0] ?? "");
if (positionals.length !== 1 || existsSync(target)) {
  console.error("Give a name that no recorded release has: npm run record-release -- NAME [--bin dist/signalbox.js]");
  process.exit(2);
}

// No database, secret or collector of whoever runs this may take part.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(SIGNALBOX|OTEL)_/.test(name))),
  SIGNALBOX_TOKEN: "recording",
  SIGNALBOX_SECRET_HOOK: HOOK_SECRET,
};
const signalbox = async (...args) => (await promisify(execFile)(process.execPath, [bin, ...args], { env })).stdout;

async function withServer(folder, use) {
  const args = [bin, "serve", "--port", "0", "--json", "--project", folder];
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  try {
    const failed = ended.then(([status]) => Promise.reject(new Error(`The server ended with status ${status}.`)));
    const { local } = JSON.parse((await Promise.race([once(child.stdout, "data"), failed]))[0]);
    async function send(method, path, body, headers) {
      const isBytes = body instanceof Uint8Array;
      const response = await fetch(local + path, {
        method,
        body: isBytes ? body : JSON.stringify(body),
        headers: { "content-type": isBytes ? "application/octet-stream" : "application/json", ...headers },
      });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response;
    }
    const api = async (method, path, body, headers) =>
      (await send(method, `/api/v1${path}`, body, { authorization: "Bearer recording", ...headers })).json();
    return await use({
      folder,
      get: (path) => api("GET", path),
      post: (...args) => api("POST", ...args),
      hook: async (flow, ...args) => (await send("POST", `/webhooks/${flow}`, ...args)).headers.get("signalbox-run-id"),
    });
  } finally {
    child.kill();
    await ended;
  }
}

/** The duration of a run that has not ended depends on when it is asked for. */
const withoutRunningTimes = (answer) =>
  JSON.parse(JSON.stringify(answer), (_, value) =>
    ["running", "waiting"].includes(value?.status) ? { ...value, duration_ms: undefined } : value,
  );

const folder = mkdtempSync(join(tmpdir(), "signalbox-release-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

const commands = await commandLine((path) => signalbox(...path, "--help"));
const isServed = "signalbox publish" in commands;
for (const part of isServed ? ["project", "served"] : ["project"])
  cpSync(join(here, part), folder, { recursive: true });

const { openapi, stored } = await withServer(folder, async (server) => {
  const parts = [await populate(server), ...(isServed ? [await populateServed(server)] : [])];
  const answers = {};
  for (const path of parts.flatMap(({ paths }) => paths)) answers[path] = withoutRunningTimes(await server.get(path));
  const facts = Object.assign({ recorded_at: new Date().toISOString() }, ...parts.map((part) => part.facts));
  return { openapi: await server.get("/openapi.json"), stored: { ...facts, answers } };
});

const file = join(folder, ".signalbox/signalbox.db");
if (existsSync(`${file}-wal`)) throw new Error("The server did not close its database.");
const database = readFileSync(file);
const snapshots = { stored, openapi, commands, "flow-schema": JSON.parse(await signalbox("schema")) };

// Short names, such as "/" for a home, would be found by chance.
const personal = [basename(folder), dirname(dirname(bin)), homedir(), hostname()].filter((text) => text.length > 4);
const leaked = personal.find((text) => database.includes(text) || JSON.stringify(snapshots).includes(text));
if (leaked) throw new Error(`Nothing was recorded, since the recording would hold "${leaked}".`);

mkdirSync(target, { recursive: true });
cpSync(folder, join(target, "project"), { recursive: true, filter: (path) => basename(path) !== ".signalbox" });
writeFileSync(join(target, "signalbox.db.gz"), gzipSync(database, { level: 9 }));
for (const [name, value] of Object.entries(snapshots))
  writeFileSync(join(target, `${name}.json`), `${JSON.stringify(value)}\n`);
console.log(`Recorded ${target}.`);
