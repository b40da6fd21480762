import { hash, randomFillSync } from "node:crypto";

const pool = Buffer.alloc(4096);
let used = pool.length;

function randomHex(bytes: number): string {
  if (used + bytes > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += bytes;
  return pool.toString("hex", used - bytes, used);
}

const HALF = 2 ** 28;
const hexDigits = (half: number) => (half | 0).toString(16).padStart(7, "0");

let lastTick = 0;

/** Ids that begin with the time sort by age, and keep the database's writes on the same pages. */
function timeHex(): string {
  lastTick = Math.max(Date.now() * 256, lastTick + 1);
  // In halves, since V8 writes small integers much faster than large ones.
  return hexDigits(Math.floor(lastTick / HALF)) + hexDigits(lastTick % HALF);
}

export const newTraceId = () => timeHex().slice(0, 12) + randomHex(10);
export const newRunId = () => timeHex() + randomHex(5);
/** As long as a trace's id, and in the very order in which they were made. */
export const sortableId = () => timeHex() + randomHex(9);
export const timeOfId = (sortable: string) => Number.parseInt(sortable.slice(0, 12), 16);
/** The time that a new id would bear. It never goes back, though the clock may. */
export const idTime = () => Math.max(Date.now(), Math.floor(lastTick / 256));
/** Sorts after the ids that were made before this time, and before the rest. */
export const idAt = (time: number) => Math.max(0, Math.floor(time)).toString(16).padStart(12, "0");
export const newSpanId = () => randomHex(8);
export const derivedSpanId = (from: string, key: string) => contentHash(`${from} ${key}`).slice(0, 16);
export const contentHash = (content: string | Uint8Array) => hash("sha256", content, "hex");
