import { availableParallelism } from "node:os";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { FairQueue } from "./fair-queue.ts";
import { SANDBOX_LIMITS } from "./limits.ts";
import { VARIABLES_TOO_LARGE } from "./outcomes.ts";
import type { Outcome } from "./protocol.ts";
import { Thread } from "./thread.ts";
import { readableBy, type Variables } from "./variables.ts";

export { SANDBOX_LIMITS };

export interface Job {
  /** The body of a function. */
  source: string;
  variables: Variables;
  signal: AbortSignal;
  log(text: string): void;
}

interface OpenJob {
  job: Job;
  readable: Variables;
  thread?: Thread;
  resolve(result: Json): void;
  reject(reason: unknown): void;
  abort(): void;
}

/** How long jobs wait for a busy thread before another is started, which takes longer than most jobs do. */
const PATIENCE_MILLISECONDS = 50;

const CLOSED: Outcome = { code: "agent_error", message: "The sandbox is closed." };

/** Runs the JavaScript of `code` steps in a pool of threads that grows on demand and ends when idle. */
export class Sandbox {
  readonly #workerFile: URL;
  readonly #open = new Set<OpenJob>();
  readonly #queue = new FairQueue<OpenJob>(SANDBOX_LIMITS.workersPerSource);
  #threads: Thread[] = [];
  #growthTimer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(options: { workerFile: URL }) {
    this.#workerFile = options.workerFile;
  }

  run(job: Job): Promise<Json> {
    return new Promise((resolve, reject) => {
      job.signal.throwIfAborted();
      const abort = () => {
        if (this.#release(open)) reject(job.signal.reason);
        void open.thread?.end();
      };
      const open: OpenJob = { job, readable: readableBy(job.source, job.variables), resolve, reject, abort };
      job.signal.addEventListener("abort", abort);
      this.#open.add(open);
      this.#queue.add(job.source, open);
      if (this.#closed) this.#finish(open, CLOSED);
      else this.#dispatch();
    });
  }

  /** Ends every thread, and fails the jobs that are left. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#growthTimer);
    for (const open of this.#open) this.#finish(open, CLOSED);
    await Promise.all(this.#threads.map((thread) => thread.end()));
  }

  #dispatch(): void {
    this.#threads = this.#threads.filter((thread) => thread.state !== "ended");
    // Always in the same order, so that spare threads stay idle and end.
    for (const thread of this.#threads)
      while (thread.state === "idle") {
        const open = this.#queue.take();
        if (!open) break;
        this.#start(open, thread);
      }
    if (!this.#queue.hasNext) {
      clearTimeout(this.#growthTimer);
      this.#growthTimer = undefined;
    } else if (this.#threads.length === 0) this.#addThread();
    else this.#growthTimer ??= setTimeout(() => this.#grow(), PATIENCE_MILLISECONDS);
  }

  /** Past one thread for each core, another helps only when all are stuck on long jobs. */
  #grow(): void {
    this.#growthTimer = undefined;
    const threads = this.#threads;
    const stuckBefore = performance.now() - PATIENCE_MILLISECONDS;
    const helps = threads.length < availableParallelism() || threads.every((thread) => thread.busySince <= stuckBefore);
    const allAtWork = threads.every((thread) => thread.state === "busy");
    const waitedForStart = threads.some((thread) => thread.readySince > stuckBefore);
    if (helps && allAtWork && !waitedForStart && this.#queue.hasNext && threads.length < SANDBOX_LIMITS.workers)
      this.#addThread();
    this.#dispatch();
  }

  #addThread(): void {
    const failedToStart = (reason: string) => {
      const outcome: Outcome = { code: "agent_error", message: `The sandbox could not start: ${reason}` };
      for (const open of this.#open) if (!open.thread) this.#finish(open, outcome);
    };
    this.#threads.push(new Thread(this.#workerFile, { changed: () => this.#dispatch(), failedToStart }));
  }

  #start(open: OpenJob, thread: Thread): void {
    const { job, readable } = open;
    // A shared signal tells its jobs one by one, and this one's turn may not have come.
    if (job.signal.aborted) {
      open.abort();
      return;
    }
    let values: string;
    try {
      values = JSON.stringify(readable);
    } catch {
      // Longer than a string can be.
      this.#finish(open, VARIABLES_TOO_LARGE);
      return;
    }
    open.thread = thread;
    thread.run(
      { source: job.source, names: Object.keys(readable), values },
      { log: (text) => job.log(text), finish: (outcome) => this.#finish(open, outcome) },
    );
  }

  #finish(open: OpenJob, outcome: Outcome): void {
    if (!this.#release(open)) return;
    if ("json" in outcome) open.resolve(JSON.parse(outcome.json));
    else open.reject(new StepFailure(outcome.code, outcome.message, outcome.permanent ? { permanent: true } : {}));
  }

  /** False if the job has already ended. */
  #release(open: OpenJob): boolean {
    if (!this.#open.delete(open)) return false;
    open.job.signal.removeEventListener("abort", open.abort);
    this.#queue.remove(open.job.source, open);
    return true;
  }
}
