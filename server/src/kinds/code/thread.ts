import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { messageOf } from "@signalbox/shared/language/errors";
import { SANDBOX_LIMITS } from "./limits.ts";
import type { Outcome, Task, WorkerMessage } from "./protocol.ts";

/** WebAssembly frames take far more of the thread's stack than of the stack that QuickJS measures. */
const THREAD_STACK_MEGABYTES = 64;

export interface TaskListener {
  log(text: string): void;
  finish(outcome: Outcome): void;
}

export interface ThreadEvents {
  /** It has started, finished a task or ended. */
  changed(): void;
  failedToStart(reason: string): void;
}

/** One worker thread, which runs one task at a time. It keeps the process alive only while it starts or works. */
export class Thread {
  state: "starting" | "idle" | "busy" | "ended" = "starting";
  /** When it first could take a task. */
  readySince = 0;
  /** When it took its task. */
  busySince = 0;
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #events: ThreadEvents;
  readonly #idleTimer: NodeJS.Timeout;
  #listener: TaskListener | undefined;

  constructor(file: URL, events: ThreadEvents) {
    // A channel of its own, since only such a port can be drained on demand.
    const { port1, port2 } = new MessageChannel();
    this.#events = events;
    this.#port = port1.on("message", (message) => this.#receive(message));
    this.#worker = new Worker(file, {
      workerData: port2,
      transferList: [port2],
      env: {},
      execArgv: [],
      resourceLimits: { stackSizeMb: THREAD_STACK_MEGABYTES },
    });
    this.#worker.on("error", (error) => this.#lost(messageOf(error)));
    this.#worker.on("exit", (status) => this.#lost(`its thread ended with status ${status}`));
    this.#worker.unref();
    this.#idleTimer = setTimeout(() => {
      if (this.state === "idle") void this.end();
    }, SANDBOX_LIMITS.idleMilliseconds).unref();
  }

  run(task: Task, listener: TaskListener): void {
    this.state = "busy";
    this.busySince = performance.now();
    this.#listener = listener;
    this.#port.ref();
    this.#port.postMessage(task);
  }

  /** Stops the thread wherever it is. What its task has logged is delivered first; its outcome never is. */
  async end(): Promise<void> {
    if (this.state !== "ended") {
      this.state = "ended";
      clearTimeout(this.#idleTimer);
      for (let next = receiveMessageOnPort(this.#port); next; next = receiveMessageOnPort(this.#port))
        if (next.message.type === "log") this.#listener?.log(next.message.text);
      this.#listener = undefined;
      this.#port.close();
      this.#events.changed();
    }
    await this.#worker.terminate();
  }

  #receive(message: WorkerMessage): void {
    if (this.state === "ended") return;
    if (message.type === "log") {
      this.#listener?.log(message.text);
      return;
    }
    if (message.type === "ready") this.readySince = performance.now();
    else this.#listener?.finish(message.outcome);
    this.#listener = undefined;
    if (message.type === "done" && message.spent) {
      void this.end();
      return;
    }
    this.state = "idle";
    this.#idleTimer.refresh();
    this.#port.unref();
    this.#events.changed();
  }

  #lost(reason: string): void {
    if (this.state === "ended") return;
    if (this.state === "starting") this.#events.failedToStart(reason);
    this.#listener?.finish({ code: "agent_error", message: `The sandbox stopped: ${reason}` });
    void this.end();
  }
}
