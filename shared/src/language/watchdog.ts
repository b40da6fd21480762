/** Runs some work, and throws `TookTooLong` in its place once the time is up. */
export type Watchdog = <Result>(work: () => Result, milliseconds: number) => Result;

export class TookTooLong extends Error {}

// A page cannot interrupt itself, and holds up nobody else.
let watchdog: Watchdog = (work) => work();

export function setWatchdog(given: Watchdog): void {
  watchdog = given;
}

export const withinTime: Watchdog = (work, milliseconds) => watchdog(work, milliseconds);
