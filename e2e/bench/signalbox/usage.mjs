// A process as Linux sees it from outside, all its threads included.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const MS_A_TICK = 10;
/** V8 gives a burst's garbage back some seconds after the process falls quiet. */
const SETTLING_MS = 20_000;

export const settle = () => sleep(SETTLING_MS);

const statusBytes = (pid, field) =>
  Number(new RegExp(`^${field}:\\s+(\\d+) kB$`, "m").exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1024;

export const residentBytes = (pid) => statusBytes(pid, "VmRSS");
export const peakBytes = (pid) => statusBytes(pid, "VmHWM");

export function cpuMs(pid) {
  const afterName = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  const [user, system] = afterName.slice(11, 13).map(Number);
  return (user + system) * MS_A_TICK;
}

/** The share of one core that the process uses over the coming period. */
export async function cpuShare(pid, periodMs) {
  const before = cpuMs(pid);
  await sleep(periodMs);
  return (cpuMs(pid) - before) / periodMs;
}
