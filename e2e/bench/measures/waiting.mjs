import { median } from "../rounds.mjs";
import { newProject } from "../signalbox/project.mjs";
import { serve } from "../signalbox/server.mjs";
import { cpuShare, residentBytes, settle } from "../signalbox/usage.mjs";
import { checkSleepers, SLEEPER, startSleepers } from "../signalbox/waiting-runs.mjs";
import { megabytes, percent } from "../table.mjs";

const MOST_BYTES = 100e6;
const PERIOD_MS = 10_000;
/** Two of the kernel's ticks in the period: the least that can be told from rounding. */
const CPU_MARGIN = 0.002;

/** The median of three periods, since V8 collects a burst's garbage once more at a time of its own choosing. */
async function usualCpuShare({ pid }) {
  const shares = [];
  while (shares.length < 3) shares.push(await cpuShare(pid, PERIOD_MS));
  return median(shares);
}

/** Two servers side by side, one with 10,000 waiting runs and one with none. */
export async function waiting(bench) {
  const [loaded, idle] = await Promise.all([1, 2].map(() => serve(bench, newProject(bench, [SLEEPER]))));
  const runIds = await startSleepers(loaded, 10_000);
  await settle();
  const [loadedCpu, idleCpu] = await Promise.all([loaded, idle].map(usualCpuShare));
  const idleBytes = residentBytes(idle.pid);
  const moreBytes = residentBytes(loaded.pid) - idleBytes;
  await checkSleepers(loaded, runIds);
  return [
    {
      work: "10,000 runs on timers: CPU",
      ours: percent(loadedCpu),
      other: `idle server: ${percent(idleCpu)}`,
      target: "no more than idle",
      met: loadedCpu <= idleCpu + CPU_MARGIN,
    },
    {
      work: "10,000 runs on timers: memory",
      ours: `${megabytes(moreBytes)} more`,
      other: `idle server: ${megabytes(idleBytes)}`,
      target: `under ${megabytes(MOST_BYTES)} more`,
      met: moreBytes < MOST_BYTES,
    },
  ];
}
