import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

const EVERYTHING = pathToFileURL(
  createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js"),
).href;

export const MODERN = fileURLToPath(new URL("./modern-server.mjs", import.meta.url));
export const QUIRKY = fileURLToPath(new URL("./quirky-server.mjs", import.meta.url));

/** The files of a project whose `everything.mjs` is the reference server over stdio, noting each start in `pids`. */
export const everythingFiles = {
  "everything.mjs": `import { appendFileSync } from "node:fs";
appendFileSync("pids", process.pid + "\\n");
await import(${JSON.stringify(EVERYTHING)});`,
};

export const stdio = (script, settings = {}) => ({ command: process.execPath, args: [script].flat(), ...settings });

/** JSON is YAML. */
export const settingsWith = (mcp_servers, rest = {}) => JSON.stringify({ mcp_servers, ...rest });

export function linesOf(folder, file) {
  return existsSync(join(folder, file)) ? readFileSync(join(folder, file), "utf8").trim().split("\n") : [];
}

export const pidsIn = (folder) => linesOf(folder, "pids").map(Number);

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing adopts orphans, as in some containers, the dead stay listed.
    return !(existsSync("/proc/self") && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
  } catch {
    return false;
  }
}

/** Starts a script that sends its port once it listens. */
async function httpServer(args, env = {}) {
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore", "ipc"] });
  const exited = once(child, "exit");
  const server = {
    output: "",
    kill() {
      child.kill("SIGKILL");
      return exited;
    },
  };
  child.stdout.on("data", (text) => {
    server.output += text;
  });
  onTestFinished(server.kill);
  const [port] = await once(child, "message");
  return Object.assign(server, { port, url: `http://127.0.0.1:${port}/mcp` });
}

/** Left to itself, the reference server would listen on every interface, and not say which port it got. */
const ON_LOOPBACK = `import { Server } from "node:net";
const { listen } = Server.prototype;
Server.prototype.listen = function (port) {
  return listen.call(this, Number(port), "127.0.0.1", () => process.send(this.address().port));
};
process.argv[2] = "streamableHttp";
await import(${JSON.stringify(EVERYTHING)});`;

export const everythingOverHttp = (port = 0) =>
  httpServer(["--input-type=module", "-e", ON_LOOPBACK], { PORT: String(port) });

export const modernOverHttp = () => httpServer([MODERN, "http"]);
