import { Session } from "node:inspector/promises";

const ROUND_MS = 5000;
/** The share of a round that the event loop may have worked for it to count as idle. */
const MOST_WORK = 0.05;
const LEAST_GROWTH_BYTES = 16 * 2 ** 20;

async function collectGarbage(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage").finally(() => session.disconnect());
}

/** V8 keeps the heap of a burst for minutes, so a server that has fallen idle asks for it back. */
export function freeMemoryWhenIdle(): void {
  let loop = performance.eventLoopUtilization();
  let floorBytes = 0;
  setInterval(async () => {
    const { utilization } = performance.eventLoopUtilization(loop);
    if (utilization < MOST_WORK && process.memoryUsage().heapTotal > floorBytes + LEAST_GROWTH_BYTES) {
      await collectGarbage();
      floorBytes = process.memoryUsage().heapTotal;
    }
    loop = performance.eventLoopUtilization();
  }, ROUND_MS).unref();
}
