import assert from "node:assert/strict";
import { timed } from "../work.mjs";
import { waitingFlow } from "./flows.mjs";

export const SLEEPER = waitingFlow("1h");

export async function startSleepers(server, count) {
  const { results } = await timed({ count, atOnce: 50 }, () => server.start(SLEEPER));
  return results.map((report) => report.run_id);
}

/** Checks that each run is past its first step and on its timer. */
export async function checkSleepers(server, runIds) {
  for (const id of runIds) {
    const { status, steps } = await server.api("GET", `/runs/${id}`);
    assert.deepEqual(
      [status, steps.s1.status, steps.s2.attempts, steps.s3.status],
      ["running", "succeeded", 1, "pending"],
    );
  }
}
