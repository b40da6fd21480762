import { LIMITS } from "@signalbox/shared/language/limits";
import { SANDBOX_LIMITS } from "./limits.ts";

/** The file name that a step's source has in stack traces. */
export const SOURCE_FILE = "step.js";

/**
 * Runs once inside QuickJS, before the snapshot. It is a function of the host's `emit` and `entropy`, and gives the
 * functions that the host calls. Text leaves as JSON, because a C string would end at a NUL.
 */
export const PRELUDE = `(emit, entropy) => {
  "use strict";
  const { parse, stringify } = JSON;
  const { Error, Map, Set, RegExp, String } = globalThis;

  const cut = (text) =>
    text.length > ${SANDBOX_LIMITS.lineCharacters} ? text.slice(0, ${SANDBOX_LIMITS.lineCharacters}).toWellFormed() + "…" : text;

  const readable = (_, value) => {
    if (typeof value === "bigint") return value + "n";
    if (value instanceof Map || value instanceof Set) return [...value];
    return value instanceof Error || value instanceof RegExp ? String(value) : value;
  };
  const show = (value) => {
    if (typeof value !== "object" || value instanceof Error || value instanceof RegExp) return String(value);
    try {
      return stringify(value, readable);
    } catch (error) {
      return "[an object that cannot be shown: " + error?.message + "]";
    }
  };

  let lines = 0;
  const log = (...values) => {
    if (++lines <= ${SANDBOX_LIMITS.logLines}) emit(stringify(cut(values.map(show).join(" "))));
    else if (lines === ${SANDBOX_LIMITS.logLines + 1}) emit('"Only the first ${SANDBOX_LIMITS.logLines} log lines are kept."');
  };
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  // The snapshot would repeat the built-in generator's numbers in every job. This is sfc32, seeded on first use.
  let a, b, c, counter;
  const next = () => {
    const sum = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return sum;
  };
  Math.random = function random() {
    if (a === undefined) (a = entropy()), (b = entropy()), (c = entropy()), (counter = 1);
    return ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
  };

  return {
    parse,
    /** Gives null for a result that is plainly too large, to save copying it out. */
    encode(value) {
      if (typeof value === "function" || typeof value === "symbol") throw new Error("it is a " + typeof value);
      const json = stringify(value) ?? "null";
      return json.length > ${LIMITS.payloadBytes} ? null : json;
    },
    describe(thrown) {
      if (!(thrown instanceof Error)) return stringify(["Error", cut(String(show(thrown))), ""]);
      return stringify([cut(String(thrown.name)), cut(String(thrown.message)), cut(String(thrown.stack))]);
    },
  };
}`;
