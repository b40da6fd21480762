import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../rounds.mjs";
import { chainFlow } from "../signalbox/flows.mjs";
import { newProject } from "../signalbox/project.mjs";
import { serve } from "../signalbox/server.mjs";
import { residentBytes, settle } from "../signalbox/usage.mjs";
import { megabytes } from "../table.mjs";

const MOST_IDLE_BYTES = 150e6;
const MOST_DRIFT = 1.1;

const idle = (work, bytes) => ({
  work,
  ours: megabytes(bytes),
  target: `under ${megabytes(MOST_IDLE_BYTES)}`,
  met: bytes < MOST_IDLE_BYTES,
});

export async function memory(bench) {
  const flow = chainFlow(10);
  const server = await serve(bench, newProject(bench, [flow]));
  await server.time(flow);
  await sleep(2000);
  const fresh = residentBytes(server.pid);

  const samples = [];
  for (let thousands = 0; thousands < 100; thousands++) {
    await server.time(flow, { count: 1000, atOnce: 50 });
    samples.push(residentBytes(server.pid));
  }
  // The heap and SQLite's cache grow to their working size at first, and collections make the rest a sawtooth.
  const early = median(samples.slice(20, 40));
  const late = median(samples.slice(80));
  await settle();
  return [
    idle("Memory, idle after one run", fresh),
    {
      work: "Memory, runs 80,000 to 100,000",
      ours: megabytes(late),
      other: `runs 20,000 to 40,000: ${megabytes(early)}`,
      ratio: late / early,
      target: `flat: at most ${MOST_DRIFT}×`,
      met: late / early <= MOST_DRIFT,
    },
    idle("Memory, idle after those runs", residentBytes(server.pid)),
  ];
}
