import { setMaxListeners } from "node:events";

/** Calls that outlast their step, such as one that tells another server to stop. A process ends them before it closes. */
export class Afterwork {
  private readonly closing = new AbortController();
  private readonly pending = new Set<Promise<void>>();

  constructor() {
    setMaxListeners(0, this.closing.signal);
  }

  /** `work` must not reject, and must end soon after `closing` aborts. */
  add(work: (closing: AbortSignal) => Promise<void>): void {
    const promise = work(this.closing.signal).finally(() => this.pending.delete(promise));
    this.pending.add(promise);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.pending);
  }
}
