import { createContext, Script } from "node:vm";
import fc from "fast-check";
import { test } from "vitest";

const seconds = Number(process.env.SIGNALBOX_FUZZ_SECONDS ?? 0);
export const isLong = seconds > 0;
const seed = Number(process.env.SIGNALBOX_FUZZ_SEED ?? 1);
const only = process.env.SIGNALBOX_FUZZ_ONLY ?? "";

/** `npm test` tries this many of each, the same ones every time. */
const FEW = 10;
/** Far above a template's own limit, and what any input of this size needs. */
const HANG_MS = 10_000;

const stage = createContext({});
const call = new Script("work()");

/** A script's timeout is the one way to stop a loop or a regular expression in this thread. */
function unlessItHangs(work) {
  stage.work = work;
  call.runInContext(stage, { timeout: HANG_MS });
}

/** Each target is `[arbitrary, check]`. They share the time budget evenly. */
export function fuzz(targets) {
  const chosen = Object.entries(targets).filter(([name]) => name.includes(only));
  const share = (seconds * 1000) / chosen.length;
  for (const [name, [arbitrary, check]] of chosen)
    test(name, { timeout: share + 120_000 }, () => {
      let tried = 0;
      const property = fc.property(arbitrary, (input) => {
        tried++;
        unlessItHangs(() => check(input));
      });
      if (!seconds) return fc.assert(property, { seed, numRuns: FEW });
      // In rounds, so that the budget cuts no shrinking short.
      for (let round = 0, end = performance.now() + share; performance.now() < end; round++)
        fc.assert(property, { seed: seed + round, numRuns: 50 });
      console.log(`${name}: ${tried} inputs`);
    });
}

/** What the engine says when our code slips. A user can do nothing with it. */
const SLIP =
  /Cannot read properties|is not a function|is not iterable|call stack|Cannot (convert|destructure|use 'in')|Invalid (array|string) length|Invalid time value|Invalid input(?!:)|\[object Object\]/;

export function assertCause(message, input = "") {
  const slip = SLIP.exec(message)?.[0];
  if (!message?.trim() || (slip && !input.includes(slip))) throw new Error(`This names no cause: ${message}`);
}

/** The work's result, or undefined if it refuses with a cause and an error of one of these very classes. */
export function orRefusal(work, ...classes) {
  try {
    return work();
  } catch (thrown) {
    if (!classes.includes(thrown?.constructor)) throw thrown;
    assertCause(thrown.message);
    return undefined;
  }
}

export function assertDiagnostics(diagnostics, isAccepted, text) {
  if (Boolean(isAccepted) === diagnostics.some(({ severity }) => severity === "error"))
    throw new Error(isAccepted ? "It is accepted despite an error." : "It is refused without an error.");
  const lines = text.split("\n").length;
  for (const { message, line, column } of diagnostics) {
    assertCause(message, text);
    if (!(line >= 1 && line <= lines && column >= 1)) throw new Error(`${line}:${column} is no place in the file.`);
  }
}
