import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { basename, delimiter, join, relative } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { tempFolder } from "../testing/folder.ts";
import { eventually, TOKEN } from "../testing/process.ts";
import { freePort, ownPostgres, ownRedis } from "../testing/servers.ts";

// No Docker engine takes part. The commands of the two files run as plain processes, with their ports moved to free ones
// on loopback.
const root = join(import.meta.dirname, "../../..");
const execute = promisify(execFile);
const textOf = (name) => readFileSync(join(root, name), "utf8");
const [, buildStage, imageStage] = textOf("Dockerfile")
  .replaceAll("\\\n", "")
  .split(/^FROM .*$/m);
const given = (stage, keyword) => [...stage.matchAll(new RegExp(`^${keyword} (.*)`, "gm"))].map(([, rest]) => rest);
const listOf = (keyword) => JSON.parse(/\[.*\]/.exec(given(imageStage, keyword)[0])[0]);

const servicesWith = (variables) =>
  parse(
    textOf("compose.yaml").replace(/\$\{(\w+):([-?])(.*?)\}/g, (_, name, kind, rest) => {
      if (kind === "?") expect(variables).toHaveProperty(name);
      return variables[name] ?? (rest || '""');
    }),
    { merge: true },
  ).services;

/** Runs the build stage on what .dockerignore lets in, and gives the folder that the image takes from it. */
async function buildImage() {
  const source = tempFolder();
  const allowed = [...textOf(".dockerignore").matchAll(/^!(.*)/gm)].map(([, path]) => `${path.replace("*", "[^/]*")}/`);
  const filter = (file) => {
    const path = `${relative(root, file)}/`;
    const isAllowed = allowed.some((start) => start.startsWith(path) || new RegExp(`^${start}`).test(path));
    return file === root || (isAllowed && basename(file) !== "node_modules");
  };
  cpSync(root, source, { recursive: true, filter });
  // Where SQLite has to be compiled, this takes a tenth of the time.
  const env = { ...process.env, SIGNALBOX_INSIDE_TASK: "", NODE_ENV: "", JOBS: "max", CFLAGS: "-O0", CXXFLAGS: "-O0" };
  for (const command of given(buildStage, "RUN")) await execute("sh", ["-c", command], { cwd: source, env });
  const image = tempFolder();
  const copied = join(source, relative(given(buildStage, "WORKDIR")[0], given(imageStage, "COPY")[0].split(" ")[1]));
  cpSync(copied, image, { recursive: true, verbatimSymlinks: true });
  return image;
}

test("the Dockerfile's build gives a command that runs as the Compose file has it", {
  timeout: 1_200_000,
}, async () => {
  const PATH = [join(await buildImage(), "bin"), process.env.PATH].join(delimiter);
  expect(given(imageStage, "USER")).toEqual(["node"]);

  for (const queue of [{}, { SIGNALBOX_REDIS_URL: "redis://redis:6379" }]) {
    const services = servicesWith({ POSTGRES_PASSWORD: "secret", SIGNALBOX_TOKEN: TOKEN, ...queue });
    const postgres = new URL((await ownPostgres({ args: services.postgres.command.slice(1) })).url);
    const redis = new URL((await ownRedis({ args: services.redis.command.slice(1) })).url);
    const ports = { 4400: await freePort(), 5432: postgres.port, 6379: redis.port };
    const moved = (text) =>
      text
        .replace(/0\.0\.0\.0|(?<=[@/])(postgres|redis)(?=:\d)/, "127.0.0.1")
        .replace(/\b(4400|5432|6379)\b/, (port) => ports[port]);

    // What PostgreSQL's image does with its variables.
    const { POSTGRES_USER, POSTGRES_DB } = services.postgres.environment;
    const admin = new pg.Client(postgres.href);
    await admin.connect();
    for (const statement of [`create user ${POSTGRES_USER} superuser`, `create database ${POSTGRES_DB}`])
      await admin.query(statement);
    await admin.end();

    const cwd = tempFolder();
    const start = ([program, ...args], environment = {}) => {
      const own = Object.fromEntries(Object.entries(environment).map(([name, value]) => [name, moved(value)]));
      const child = spawn(program, args.map(moved), { cwd, env: { PATH, ...own }, stdio: "ignore" });
      const status = once(child, "close").then(([status]) => status);
      onTestFinished(() => child.kill("SIGKILL") && status);
      return { child, status };
    };
    const container = ({ environment, command = listOf("CMD") }) =>
      start([...listOf("ENTRYPOINT"), ...command], environment);
    const runOnce = (...command) => container({ ...services.server, command }).status;
    const healthCheck = () => start(listOf("HEALTHCHECK")).status;
    const api = async (path, body?) => {
      const options = { method: body ? "POST" : "GET", body, headers: { authorization: `Bearer ${TOKEN}` } };
      return (await fetch(moved(`http://127.0.0.1:4400/api/v1${path}`), options)).json();
    };

    for (const { healthcheck } of [services.postgres, services.redis])
      expect(await start(healthcheck.test.slice(1)).status).toBe(0);
    expect(await runOnce("init")).toBe(0);
    expect(await healthCheck()).toBe(1);
    const running = [services.server, ...Array(services.worker.deploy.replicas).fill(services.worker)].map(container);
    await eventually(async () => {
      const { members } = await api("/health");
      expect(members.map(({ role, pool }) => pool ?? role).sort()).toEqual(["default", "default", "server"]);
    });
    expect(await healthCheck()).toBe(0);
    expect(await (await fetch(moved("http://127.0.0.1:4400/"))).text()).toContain("<title>Signalbox");
    expect(await api("/flows/poll_job/runs", JSON.stringify({ input: {}, wait: true }))).toMatchObject({
      status: "succeeded",
    });
    expect(await runOnce("backup", "signalbox.backup")).toBe(0);

    expect(services.worker.stop_grace_period).toBe("30s");
    for (const { child } of running) child.kill("SIGTERM");
    expect(await Promise.all(running.map(({ status }) => status))).toEqual([0, 0, 0]);
    expect(await runOnce("restore", "signalbox.backup", "--replace")).toBe(0);
  }
});
