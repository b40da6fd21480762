import { LRUCache } from "lru-cache";
import { CallContext } from "./context.ts";
import type { Agent, Tool } from "./define.ts";
import { messageOf, SignalboxError } from "./errors.ts";
import { type Opening, type ServerFrame, withCall } from "./frames.ts";
import { type Outlet, Task } from "./task.ts";
import type { Message } from "./types.ts";

const ORPHAN_MS = 30_000;
const LONGEST_MESSAGE = 4000;
const ENDED = new SignalboxError("cancelled", "The call that this was part of has ended.");

function errorFrame(thrown: unknown): string {
  const { code, permanent, retryAfterMs } = thrown instanceof SignalboxError ? thrown : ({} as SignalboxError);
  const message = messageOf(thrown).slice(0, LONGEST_MESSAGE);
  return JSON.stringify({ type: "error", message, code, permanent, retry_after_ms: retryAfterMs });
}

function resultFrame(task: Task, returned: unknown): string {
  const payload = returned === undefined ? task.replyPayload : returned;
  try {
    return task.encode({ type: "result", payload, reply: task.reply });
  } catch (thrown) {
    if (thrown instanceof SignalboxError) throw thrown;
    throw new SignalboxError("invalid_output", `The reply is not JSON: ${messageOf(thrown).split("\n")[0]}.`);
  }
}

/** Runs the functions, once for each key however often a call is repeated. */
export class Worker {
  private readonly byKey = new Map<string, Task>();
  private readonly byCall = new Map<string, Task>();
  private readonly results = new LRUCache<string, string>({
    max: 10_000,
    maxSize: 64 * 1024 * 1024,
    sizeCalculation: (frame) => frame.length,
  });

  constructor(
    private readonly agents: Agent[],
    private readonly tools: Tool[],
    private readonly outlet: Outlet,
  ) {}

  receive(frame: ServerFrame): void {
    if (frame.type === "deliver" || frame.type === "invoke") this.open(frame);
    else if (frame.type === "answer") this.byCall.get(frame.call)?.answer(frame);
    else if (frame.type === "forget") this.results.delete(frame.key);
    else if (frame.type === "cancel") {
      const task = this.byCall.get(frame.call);
      this.byCall.delete(frame.call);
      task?.detach(frame.call);
      if (task?.calls.length === 0) this.cancel(task, frame.reason);
    }
  }

  /** The functions run on, since their calls may come back. */
  onDisconnect(): void {
    for (const task of new Set(this.byCall.values())) {
      task.calls = [];
      task.orphanTimer = setTimeout(() => this.cancel(task, "The connection to the server was lost."), ORPHAN_MS);
    }
    this.byCall.clear();
  }

  cancelAll(reason: string): void {
    for (const task of this.byKey.values()) this.cancel(task, reason);
  }

  private cancel(task: Task, reason: string): void {
    this.byKey.delete(task.key);
    task.cancel(reason);
  }

  private open(opening: Opening): void {
    const { call, key } = opening;
    const remembered = this.results.get(key);
    if (remembered) return this.outlet.send(withCall(remembered, call));
    const running = this.byKey.get(key);
    const task = running ?? new Task(key, this.outlet);
    this.byKey.set(key, task);
    this.byCall.set(call, task);
    task.attach(opening);
    if (!running) void this.run(task, opening);
  }

  private async run(task: Task, opening: Opening): Promise<void> {
    let frame: string;
    let hasSucceeded = false;
    try {
      const returned = await this.call(opening, new CallContext(task, opening));
      frame = resultFrame(task, returned);
      hasSucceeded = true;
    } catch (thrown) {
      if (thrown instanceof Error && !(thrown instanceof SignalboxError) && thrown.stack)
        task.log(thrown.stack, undefined);
      frame = errorFrame(thrown);
    }
    while (task.sends.size > 0) await Promise.all(task.sends);
    // A function that heeds its signal may return half an answer.
    if (task.isCancelled) return;
    if (hasSucceeded) this.results.set(task.key, frame);
    this.byKey.delete(task.key);
    for (const call of task.calls) {
      this.byCall.delete(call);
      this.outlet.send(withCall(frame, call));
    }
    task.end(ENDED);
  }

  private call(opening: Opening, context: CallContext): unknown {
    return opening.type === "deliver"
      ? this.agents.find(({ name }) => name === opening.agent)?.handle(opening.message as Message<never>, context)
      : this.tools.find(({ name }) => name === opening.tool)?.run(opening.arguments as never, context);
  }
}
