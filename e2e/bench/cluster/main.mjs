// The cluster's targets, on a PostgreSQL that waits for its disk, with the queue there and on Redis.
import assert from "node:assert/strict";
import { execFileSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { startPostgres, startRedis } from "../../../scripts/database-servers.mjs";
import { Bench } from "../bench.mjs";
import { turnAbout } from "../rounds.mjs";
import { chainFlow } from "../signalbox/flows.mjs";
import { newProject } from "../signalbox/project.mjs";
import { BIN, serve } from "../signalbox/server.mjs";
import { perSecond, table } from "../table.mjs";

const SLOW_AGENT = `export default {
  handle: ({ payload }) => new Promise((resolve) => setTimeout(resolve, 50, payload)),
};`;
const USUAL_CONCURRENCY = 20;

/** Gives a function that makes a new database, and gives the variables that name it. */
async function startServers(bench, backend) {
  const postgres = bench.keep(await startPostgres({ fsync: "on" }));
  const redis = backend === "Redis" ? bench.keep(await startRedis()) : undefined;
  return (name) => {
    execFileSync("createdb", [`--maintenance-db=${postgres.url}`, name]);
    return { SIGNALBOX_DATABASE_URL: new URL(name, postgres.url).href, SIGNALBOX_REDIS_URL: redis?.url ?? "" };
  };
}

/** One server that makes no call itself, and its workers. Gives a function that runs a load, and gives its steps a second. */
async function startCluster(bench, env, { flow, workers, concurrency, agent }) {
  const project = newProject(bench, [flow]);
  if (agent) writeFileSync(join(project, "agents/echo.ts"), agent);
  writeFileSync(join(project, "signalbox.yaml"), `cluster: { stand_in: false, max_concurrency: ${concurrency} }`);
  for (let started = 0; started < workers; started++) {
    const options = { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] };
    const child = spawn(process.execPath, [BIN, "worker", "--project", project], options);
    assert.ok(
      Array.isArray(await Promise.race([once(child.stdout, "data"), bench.adopt(child)])),
      "A worker did not start.",
    );
  }
  const server = await serve(bench, project, env);
  return async (load) => (1000 * load.count * flow.steps.length) / (await server.time(flow, load));
}

async function startBare(bench, env) {
  const start = async (...args) => {
    const child = fork(new URL("bare.mjs", import.meta.url), args, { env: { ...process.env, ...env } });
    assert.ok(Array.isArray(await Promise.race([once(child, "message"), bench.adopt(child)])), "BullMQ did not start.");
    return child;
  };
  const [worker, producer] = [await start("worker", USUAL_CONCURRENCY), await start("producer")];
  return async (count) => {
    const begun = performance.now();
    producer.send(count);
    await once(worker, "message");
    return (1000 * count) / (performance.now() - begun);
  };
}

async function scale(bench, backend) {
  const database = await startServers(bench, backend);
  const shape = { flow: chainFlow(5), concurrency: 5, agent: SLOW_AGENT };
  const one = await startCluster(bench, database("one"), { ...shape, workers: 1 });
  const four = await startCluster(bench, database("four"), { ...shape, workers: 4 });
  const rates = await turnAbout(
    { warmUps: 2, rounds: 3 },
    { one: () => one({ count: 75, atOnce: 75 }), four: () => four({ count: 300, atOnce: 75 }) },
  );
  const ratio = rates.four / rates.one;
  const [ours, other] = [`${perSecond(rates.four)} with 4 workers`, `${perSecond(rates.one)} with 1`];
  return { work: `Steps of 50 ms, queue on ${backend}`, ours, other, ratio, target: "3× or more", met: ratio >= 3 };
}

async function echo(bench, backend) {
  const database = await startServers(bench, backend);
  const shape = { flow: chainFlow(10), concurrency: USUAL_CONCURRENCY, workers: 1 };
  const [cluster, bare] = [
    await startCluster(bench, database("ours"), shape),
    await startBare(bench, database("bare")),
  ];
  const rates = await turnAbout(
    { warmUps: 2, rounds: 5 },
    { ours: () => cluster({ count: 400, atOnce: 100 }), bare: () => bare(4000) },
  );
  const ratio = rates.ours / rates.bare;
  const [ours, other] = [perSecond(rates.ours), `${perSecond(rates.bare)}, bare BullMQ`];
  return { work: `Echo steps, queue on ${backend}`, ours, other, ratio, target: "0.5× or more", met: ratio >= 0.5 };
}

const chosen = process.argv.slice(2);
const rows = [];
for (const measure of [scale, echo].filter(({ name }) => chosen.length === 0 || chosen.includes(name)))
  for (const backend of ["PostgreSQL", "Redis"]) {
    console.error(`Measuring ${measure.name} on ${backend}…`);
    const bench = new Bench();
    rows.push(await measure(bench, backend).finally(() => bench.clear()));
  }
const version = (program) => execFileSync(program, ["--version"], { encoding: "utf8" }).match(/\d+\.\d+/)[0];
console.log(`\n${availableParallelism()} cores, PostgreSQL ${version("postgres")}, Redis ${version("redis-server")}\n`);
console.log(table(rows));
