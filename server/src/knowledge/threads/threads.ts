import { Worker } from "node:worker_threads";
import type { Tasks } from "./worker.ts";

const IDLE_MS = 20_000;
const HEAP_MEGABYTES = 2048;

/** A worker thread that does one task at a time. It starts when it is needed, and ends when it has been idle. */
export class Thread {
  private worker: Worker | undefined;
  private waiting: { resolve(result: never): void; reject(error: Error): void } | undefined;

  constructor(private readonly file: URL) {}

  call<Task extends keyof Tasks>(task: Task, ...args: Parameters<Tasks[Task]>) {
    return new Promise<Awaited<ReturnType<Tasks[Task]>>>((resolve, reject) => {
      this.worker ??= this.start();
      this.waiting = { resolve, reject };
      this.worker.ref();
      this.worker.postMessage({ task, args });
    });
  }

  async end(cause = new Error("Its thread was stopped.")): Promise<void> {
    const { worker, waiting } = this;
    this.worker = this.waiting = undefined;
    waiting?.reject(cause);
    await worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.file, { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } });
    worker.on("error", (error) => this.worker === worker && void this.end(error));
    worker.on("exit", () => this.worker === worker && void this.end());
    return worker.on("message", ({ result, error }) => {
      if (this.worker !== worker) return;
      const { waiting } = this;
      this.waiting = undefined;
      worker.unref();
      if (error === undefined) waiting?.resolve(result as never);
      else waiting?.reject(new Error(error));
    });
  }
}

/** Lends threads in the order in which they are asked for. */
export class Threads {
  private readonly all: Thread[];
  private readonly free: Thread[];
  private readonly line: ((thread: Thread) => void)[] = [];
  private readonly idleTimer = setTimeout(() => {
    for (const thread of this.keepsOne ? this.free.slice(0, -1) : this.free) void thread.end();
  }, IDLE_MS).unref();
  private readonly keepsOne: boolean;
  private isClosed = false;

  /** With `keepsOne`, the thread that would be lent next is not ended for being idle. */
  constructor(file: URL, count: number, { keepsOne = false } = {}) {
    this.keepsOne = keepsOne;
    this.all = Array.from({ length: count }, () => new Thread(file));
    this.free = [...this.all];
  }

  /** Work whose signal aborts while it waits is never begun. */
  async lend<Result>(work: (thread: Thread) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const thread = this.free.pop() ?? (await new Promise<Thread>((resolve) => this.line.push(resolve)));
    try {
      signal?.throwIfAborted();
      if (this.isClosed) throw new Error("The server is stopping.");
      return await work(thread);
    } finally {
      const next = this.line.shift();
      if (next) next(thread);
      else this.free.push(thread);
      if (!this.isClosed) this.idleTimer.refresh();
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.idleTimer);
    // A thread that is ended inside a call of the SQLite driver takes the process down, so work finishes first.
    while (this.free.length < this.all.length) await new Promise((resolve) => setTimeout(resolve, 5));
    await Promise.all(this.all.map((thread) => thread.end()));
  }
}
