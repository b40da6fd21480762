import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../rounds.mjs";
import { waitingFlow } from "../signalbox/flows.mjs";
import { newProject } from "../signalbox/project.mjs";
import { checkReport, serve } from "../signalbox/server.mjs";
import { checkSleepers, SLEEPER, startSleepers } from "../signalbox/waiting-runs.mjs";
import { ms } from "../table.mjs";

const MOST_MS = 1000;
const KILLS = 5;
const NAP_MS = 500;
const NAPPER = waitingFlow(`${NAP_MS}ms`);

async function pollUntil(server, runId, isThere) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(25)) {
    const report = await server.api("GET", `/runs/${runId}`);
    if (isThere(report)) return report;
  }
  throw new Error(`The run ${runId} stands still.`);
}

/**
 * Kills a server whose newest run is on a short timer, and lets that fall due. Times the next server from its spawn to
 * that run's end. Runs are resumed oldest first, so this one waits for all the others.
 */
async function timeToResume(bench, others) {
  const project = newProject(bench, [SLEEPER, NAPPER]);
  let server = await serve(bench, project);
  const sleepers = await startSleepers(server, others);
  const samples = [];
  while (samples.length < KILLS) {
    const { run_id: runId } = await server.start(NAPPER);
    await sleep(NAP_MS / 5);
    await server.kill();
    await sleep(NAP_MS);
    const spawnedAt = Date.now();
    server = await serve(bench, project);
    const report = await pollUntil(server, runId, ({ status }) => status !== "running");
    checkReport(NAPPER, report);
    const endedAt = Date.parse(report.started_at) + report.duration_ms;
    assert.ok(endedAt > spawnedAt, "The run ended before its server was killed.");
    samples.push(endedAt - spawnedAt);
  }
  await checkSleepers(server, sleepers);
  await server.kill();
  return median(samples);
}

export async function resume(bench) {
  const row = (work, time) => ({ work, ours: ms(time), target: "within a second", met: time <= MOST_MS });
  return [
    row("Moving again after a kill, 1 run", await timeToResume(bench, 0)),
    row("Moving again, 10,000 more waiting", await timeToResume(bench, 10_000)),
  ];
}
