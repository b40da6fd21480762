import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../rounds.mjs";
import { newProject } from "../signalbox/project.mjs";
import { serve } from "../signalbox/server.mjs";
import { residentBytes } from "../signalbox/usage.mjs";
import { stalledViewer } from "../signalbox/viewer.mjs";
import { megabytes, ms } from "../table.mjs";

const ROUNDS = 5;
const MOST_RATIO = 1.1;

/** Its events must far outweigh the few megabytes that the system's own socket buffers take off the server. */
const CALLS = 5000;
const TALKER = `export default { handle(_, { log }) { log("a".repeat(8000)); log("b".repeat(8000)); return 1; } };\n`;
const FLOW = {
  name: "talk",
  steps: [{ id: "each", target: "talker", for_each: { items: "{{ input.items }}", concurrency: 1 } }],
};

/** A new server each time, since one that has grown does not shrink again. */
async function turn(bench, isWatched) {
  const project = newProject(bench, [FLOW]);
  writeFileSync(join(project, "agents/talker.ts"), TALKER);
  const server = await serve(bench, project);
  const start = (calls, wait) =>
    server.api("POST", "/flows/talk/runs", { input: { items: Array(calls).fill(0) }, wait });
  const newest = async () => (await server.api("GET", "/runs?limit=1")).items[0];
  await start(100, true);
  const watcher = isWatched ? await stalledViewer(server) : undefined;
  const run = await start(CALLS, false);
  watcher?.follow(run);
  while ((await newest()).status === "running") await sleep(50);
  const bytes = residentBytes(server.pid);
  await watcher?.catchUp();
  const { output, duration_ms } = await server.api("GET", `/runs/${run.run_id}`);
  assert.deepEqual(output, Array(CALLS).fill(1));
  await server.kill();
  return { time: duration_ms, bytes };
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
    row("A run of 80 MB of events, with a viewer that does not read", "time", ms),
    row("Memory at that run's end", "bytes", megabytes),
  ];
}
