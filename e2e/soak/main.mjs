// Mixed load with viewers and kills. docs/durability.md has the method.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Bench } from "../bench/bench.mjs";
import { faultsIn, storageOf } from "./database.mjs";
import { JOBS, prepare } from "./jobs.mjs";
import { Ledger } from "./ledger.mjs";
import { levelsOf } from "./levels.mjs";
import { Site } from "./site.mjs";
import { Designer, listenToTopics } from "./viewers.mjs";
import { startWorld } from "./world.mjs";

const { values } = parseArgs({
  options: { minutes: { type: "string", default: "30" }, rate: { type: "string", default: "2" } },
});
const totalMs = Number(values.minutes) * 60_000;
const SAMPLE_MS = 10_000;
/** Caches fill and code is compiled in a process's first minutes. */
const WARM_UP_MS = 180_000;
/** Each third must hold a whole round of pruning. */
const LEAST_SAMPLES = 18;
const JOB_DEADLINE_MS = 300_000;

const bench = new Bench();
const ledger = new Ledger();
const world = await startWorld(ledger);
const site = new Site(bench, ledger, world.address);
const ending = new AbortController();
const samples = [];
let began;
const elapsed = () => Date.now() - began;

async function load(designer) {
  const kinds = Object.keys(JOBS);
  const open = new Set();
  for (let number = 0; elapsed() < totalMs; number++) {
    const kind = kinds[number % kinds.length];
    const job = `${kind}-${number}`;
    const late = sleep(JOB_DEADLINE_MS, undefined, { ref: false }).then(() =>
      Promise.reject(new Error("It never ended.")),
    );
    const done = Promise.race([JOBS[kind](site, job, designer), late])
      .catch((error) => ledger.fault(`${job}: ${error.message}`))
      .finally(() => open.delete(done));
    open.add(done);
    await sleep(Math.max(0, (number * 1000) / Number(values.rate) - elapsed()));
  }
  await Promise.all(open);
}

/** One kill in four comes within a second of the start, while runs are being resumed. */
async function killServerUntil(share) {
  while (elapsed() < totalMs * share) {
    await sleep(randomInt(4) === 0 ? randomInt(1000) : randomInt(2000, 20_000));
    await site.kill("server");
    await site.startServer();
  }
}

async function watchServerUntil(share) {
  for (const bornAt = elapsed(); elapsed() + SAMPLE_MS < totalMs * share; ) {
    await sleep(SAMPLE_MS);
    const sample = { ms: elapsed(), ...(await site.usage()), ...storageOf(site.database) };
    if (sample.ms - bornAt > WARM_UP_MS) samples.push(sample);
    const sizes = ["heap", "rss", "disk"].map((name) => `${name} ${(sample[name] / 2 ** 20).toFixed(1)} MiB`);
    console.error(`${Math.round(sample.ms / 1000)} s: ${sizes.join(", ")}, ${sample.rows.runs} runs kept`);
  }
}

async function troubleServer() {
  await killServerUntil(0.2);
  await watchServerUntil(0.85);
  await killServerUntil(1);
}

async function troubleAgent() {
  for (let at = randomInt(60_000); at < totalMs; at += randomInt(10_000, 90_000)) {
    await sleep(Math.max(0, at - elapsed()));
    await site.kill("agent");
    await site.startAgent();
  }
}

function report() {
  console.table(ledger.counts);
  if (samples.length < LEAST_SAMPLES) return console.log("The run was too short to judge memory and disk.");
  const [first, last] = [samples[0], samples.at(-1)];
  const minutes = ((last.ms - first.ms) / 60_000).toFixed(1);
  const cores = ((last.cpu - first.cpu) / 1000 / (last.ms - first.ms)).toFixed(2);
  console.log(`One process over ${minutes} minutes after its warm-up, using ${cores} of a core:`);
  const levels = levelsOf(samples).filter(({ late }) => late > 0);
  const rounded = (value) => Number(value.toFixed(1));
  console.table(levels.map(({ name, early, late }) => ({ name, early: rounded(early), late: rounded(late) })));
  for (const { name, isLevel } of levels) if (!isLevel) ledger.fault(`${name} did not level off.`);
}

try {
  await site.startServer();
  await site.startAgent();
  await prepare(site);
  const designer = new Designer(site);
  began = Date.now();
  listenToTopics(site, ending.signal);
  await Promise.all([load(designer), troubleServer(), troubleAgent()]);
  designer.close();
  for (const fault of faultsIn(site.database)) ledger.fault(fault);
  report();
} finally {
  ending.abort();
  await bench.clear();
  world.close();
}
console.log(ledger.faults.length === 0 ? "Passed." : `Failed, with ${ledger.faults.length} faults.`);
// A job that never ended is still asking.
process.exit(ledger.faults.length === 0 ? 0 : 1);
