// Real servers on loopback, for the tests and the benchmark of the cluster.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

// The programs come from PATH, which `npm run test:cluster` sets.
const execute = promisify(execFile);

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

function supervised({ program, args, folder, user, readyLine, killSignal }) {
  let running;
  const kill = async () => {
    running?.child.kill(killSignal);
    await running?.ended;
    running = undefined;
  };
  return {
    /** Starts it, on the same port and data as before, and waits until it takes connections. */
    start: () =>
      new Promise((resolve, reject) => {
        const child = spawn(program, args, { cwd: folder, ...user, stdio: ["ignore", "pipe", "pipe"] });
        let log = "";
        for (const stream of [child.stdout, child.stderr])
          stream.on("data", (text) => {
            log = log.slice(-4000) + text;
            if (log.includes(readyLine)) resolve();
          });
        const ended = once(child, "close").then(() => reject(new Error(`${program} ended:\n${log}`)), reject);
        running = { child, ended };
      }),
    /** Stops it at once, as a crash would. */
    kill,
    async remove() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startPostgres({ fsync = "off", args = [] } = {}) {
  const [folder, port, user] = [mkdtempSync(join(tmpdir(), "signalbox-postgres-")), await freePort(), unprivileged()];
  if (user) chownSync(folder, user.uid, user.gid);
  const options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
  await execute("initdb", [...options, folder], { cwd: folder, ...user });
  // Without fsync, only a power cut loses commits.
  const settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", `fsync=${fsync}`, "max_connections=300"];
  const server = supervised({
    program: "postgres",
    args: ["-D", folder, "-p", String(port), ...settings.flatMap((setting) => ["-c", setting]), ...args],
    folder,
    user,
    readyLine: "ready to accept connections",
    // Unlike SIGKILL, it reaches every backend. The next start recovers from the log.
    killSignal: "SIGQUIT",
  });
  await server.start();
  return { ...server, url: `postgres://postgres@127.0.0.1:${port}/postgres` };
}

export async function startRedis({ args = [] } = {}) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "signalbox-redis-")), String(await freePort())];
  const server = supervised({
    program: "redis-server",
    args: ["--bind", "127.0.0.1", "--port", port, "--appendonly", "yes", "--save", "", ...args],
    folder,
    user: undefined,
    readyLine: "Ready to accept connections",
    killSignal: "SIGKILL",
  });
  await server.start();
  const empty = async () => void (await execute("redis-cli", ["-h", "127.0.0.1", "-p", port, "flushall"]));
  return { ...server, url: `redis://127.0.0.1:${port}`, empty };
}
