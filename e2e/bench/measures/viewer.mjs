import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../rounds.mjs";
import { chainFlow } from "../signalbox/flows.mjs";
import { newProject } from "../signalbox/project.mjs";
import { checkReport, serve } from "../signalbox/server.mjs";
import { residentBytes } from "../signalbox/usage.mjs";
import { stalledViewer } from "../signalbox/viewer.mjs";
import { megabytes, ms } from "../table.mjs";

const ROUNDS = 5;
const MOST_RATIO = 1.1;

/** Small enough to travel in its event, so that each run sends a viewer 9 MB. */
const INPUT = { text: "x".repeat(9000) };
const FLOW = { ...chainFlow(1000), output: INPUT };
const RUNS = 10;

/** A new server each time, since one that has grown does not shrink again. */
async function turn(bench, isWatched) {
  const server = await serve(bench, newProject(bench, [FLOW]));
  const start = (wait) => server.api("POST", `/flows/${FLOW.name}/runs`, { input: INPUT, wait });
  await start(true);
  const [viewers, runs] = [[], []];
  let time = 0;
  for (let count = 0; count < RUNS; count++) {
    if (isWatched) viewers.push(await stalledViewer(server));
    runs.push(await start(false));
    viewers.at(-1)?.follow(runs.at(-1));
    const newest = async () => (await server.api("GET", "/runs?limit=1")).items[0];
    while ((await newest()).status === "running") await sleep(50);
    time += (await newest()).duration_ms / RUNS;
  }
  const bytes = residentBytes(server.pid);
  for (const viewer of viewers) await viewer.catchUp();
  for (const { run_id } of runs) checkReport(FLOW, await server.api("GET", `/runs/${run_id}`));
  await server.kill();
  return { time, bytes };
}

export async function viewer(bench) {
  const [watched, alone] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    alone.push(await turn(bench, false));
    watched.push(await turn(bench, true));
  }
  const row = (work, key, shown) => {
    const [ours, other] = [watched, alone].map((turns) => median(turns.map((result) => result[key])));
    const ratio = ours / other;
    const target = `at most ${MOST_RATIO}×`;
    return { work, ours: shown(ours), other: `no viewer: ${shown(other)}`, ratio, target, met: ratio <= MOST_RATIO };
  };
  return [
    row("1,000 steps of 9 KB, with a viewer that does not read", "time", ms),
    row(`Memory after ${RUNS} such runs and viewers`, "bytes", megabytes),
  ];
}
