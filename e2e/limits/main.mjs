// Tries the limits, and jobs at ten times their size. docs/limits.md has the method. Words choose among them by name.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Bench } from "../bench/bench.mjs";
import { cpuMs, peakBytes } from "../bench/signalbox/usage.mjs";
import { LIMITS } from "./cases.mjs";
import { JOBS } from "./growth.mjs";
import { MIB, Refused, Subject } from "./subject.mjs";

const HEAP_MIB = 1024;
const MOST_RESIDENT_MIB = 1536;
const MOST_REFUSAL_MS = 5000;
const DEADLINE_MS = 900_000;
/** Ten times the work, with room for noise. */
const MOST_GROWTH = 15;

process.env.NODE_OPTIONS = `--max-old-space-size=${HEAP_MIB}`;
const words = process.argv.slice(2);
const isChosen = ({ name }) => words.length === 0 || words.some((word) => name.includes(word));

/** The server's CPU time and peak memory for some work, and its refusal if there was one. */
async function measured(subject, work) {
  const spent = () => cpuMs(subject.pid) + subject.commandMs;
  const before = spent();
  const late = sleep(DEADLINE_MS, undefined, { ref: false }).then(() => assert.fail("It did not end."));
  const refusal = await Promise.race([work().then(() => undefined), late]).catch((thrown) => {
    if (!(thrown instanceof Refused)) throw thrown;
    return thrown.message;
  });
  const mib = Math.round(peakBytes(subject.pid) / MIB);
  assert.ok(mib <= MOST_RESIDENT_MIB, `The server grew to ${mib} MiB.`);
  return { ms: spent() - before, mib, refusal };
}

async function working(subject, work) {
  const cost = await measured(subject, work);
  assert.ok(!cost.refusal, `It was refused: ${cost.refusal}`);
  return cost;
}

async function tryLimit(subject, { under, over, cause, attempt }) {
  const worked = await working(subject, () => attempt(subject, under));
  const refused = await measured(subject, () => attempt(subject, over));
  assert.match(refused.refusal ?? "It was not refused.", cause);
  assert.ok(refused.refusal.length < 2000, `The refusal has ${refused.refusal.length} characters.`);
  assert.ok(refused.ms <= MOST_REFUSAL_MS, `The refusal took ${refused.ms} ms of CPU time.`);
  // The server is none the worse for it.
  await working(subject, () => subject.step({}));
  const said = refused.refusal.trim().slice(0, 200);
  return `${under} done in ${worked.ms} ms, ${over} refused in ${refused.ms} ms, peak ${refused.mib} MiB\n        ${said}`;
}

async function tryGrowth(subject, { usual, work }) {
  const cost = async (size) => (await working(subject, () => work(subject, size))).ms;
  // The first round pays for loading and compiling the server's code.
  await cost(usual);
  const [small, large] = [await cost(usual), await cost(10 * usual)];
  const figures = `${usual} in ${small} ms, ${10 * usual} in ${large} ms, ${(large / small).toFixed(1)} times`;
  assert.ok(large <= MOST_GROWTH * small, figures);
  return figures;
}

for (const [trials, attempt] of [
  [LIMITS, tryLimit],
  [JOBS, tryGrowth],
])
  for (const trial of trials.filter(isChosen)) {
    const bench = new Bench();
    try {
      console.log(`ok      ${trial.name}: ${await attempt(await Subject.start(bench), trial)}`);
    } catch (thrown) {
      console.log(`FAILED  ${trial.name}: ${thrown.message.slice(0, 600)}`);
      process.exitCode = 1;
    } finally {
      await bench.clear();
    }
  }
