export interface Clock {
  now(): number;
  /** Calls back once the time has come. Returns a function that calls it off. */
  at(time: number, callback: () => void): () => void;
}

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: Date.now,
  at(time, callback) {
    // A timeout may fire a little early, and cannot span more than 24 days.
    const arm = () => setTimeout(check, Math.min(Math.max(time - Date.now(), 0), LONGEST_TIMEOUT_MS));
    const check = () => {
      if (Date.now() < time) timer = arm();
      else callback();
    };
    let timer = arm();
    return () => clearTimeout(timer);
  },
};

export function sleepUntil(clock: Clock, time: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const onAbort = () => {
      callOff();
      reject(signal.reason);
    };
    const callOff = clock.at(time, () => {
      signal.removeEventListener("abort", onAbort);
      resolve();
    });
    signal.addEventListener("abort", onAbort, { once: true });
  });
}
