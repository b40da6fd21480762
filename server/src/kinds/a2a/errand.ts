import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { SendMessageRequest, type StreamResponse } from "@a2a-js/sdk";
import { TaskNotFoundError } from "@a2a-js/sdk/errors";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { type A2aCall, type Connection, connect } from "./connect.ts";
import { RemoteTask } from "./remote-task.ts";

const FIRST_POLL_MS = 50;
const LONGEST_POLL_MS = 2000;
/** How long a call may outlast its step, in order to call its task off. */
const GRACE_MS = 5000;

export const isUnknownTask = (thrown: unknown) =>
  thrown instanceof TaskNotFoundError || (thrown instanceof StepFailure && thrown.failure.status === 404);

/** The calls for one task of another agent: to begin it, to follow it, and to call it off. */
export class Errand {
  readonly task = new RemoteTask();
  private readonly hangUp = new AbortController();
  private connection: Promise<Connection> | undefined;
  private events: AsyncGenerator<StreamResponse> | undefined;
  private beginning: Promise<void> | undefined;

  constructor(private readonly call: A2aCall) {}

  /** Resolves as soon as the agent has named its task. */
  begin(messageId: string, content: Json): Promise<void> {
    this.beginning = this.send(messageId, content);
    return this.beginning;
  }

  /** Until the task has ended or asks something. `show` gets all the text so far. */
  async follow(show: (text: string) => void): Promise<void> {
    const { task } = this;
    const { signal } = this.call.work;
    const { client, streams } = await this.connected();
    const read = async (events: AsyncIterable<StreamResponse>) => {
      for await (const event of events) {
        task.apply(event);
        show(task.written);
        if (task.state !== "working") return;
      }
    };
    // A stream that breaks says nothing of the task, which is asked for next.
    if (this.events && task.state === "working") await read(this.events).catch(() => {});
    const address = { tenant: "", id: task.id };
    for (let pause = FIRST_POLL_MS; task.state === "working"; pause = Math.min(2 * pause, LONGEST_POLL_MS)) {
      task.apply({ payload: { $case: "task", value: await client.getTask(address, { signal }) } });
      show(task.written);
      if (task.state === "working" && streams) await read(client.resubscribeTask(address, { signal })).catch(() => {});
      if (task.state === "working") await sleep(pause, undefined, { signal });
    }
  }

  /** A task that has not been named yet is waited for a little, or it could never be called off. */
  async close(closing: AbortSignal): Promise<void> {
    const timeUp = sleep(GRACE_MS, undefined, { ref: false, signal: this.hangUp.signal });
    const stopped = once(closing, "abort", { signal: this.hangUp.signal });
    await Promise.race([this.beginning, timeUp, stopped]).catch(() => {});
    this.hangUp.abort();
  }

  async cancel(): Promise<void> {
    const signal = AbortSignal.timeout(GRACE_MS);
    const { client } = (await this.connection?.catch(() => {})) ?? (await connect(this.call, signal));
    await client.cancelTask({ tenant: "", id: this.task.id, metadata: undefined }, { signal });
  }

  private connected(): Promise<Connection> {
    this.connection ??= connect(this.call, this.call.work.signal);
    return this.connection;
  }

  private async send(messageId: string, content: Json): Promise<void> {
    const { context, task: taskId } = this.call.settings;
    const { client, streams } = await this.connected();
    this.call.work.signal.throwIfAborted();
    const parts = [typeof content === "string" ? { text: content } : { data: content }];
    const message = { messageId, role: "ROLE_USER", parts, contextId: context, taskId };
    const options = { signal: this.hangUp.signal };
    if (streams) {
      this.events = client.sendMessageStream(SendMessageRequest.fromJSON({ message }), options);
      const first = await this.events.next();
      if (first.done) throw new Error("It closed the stream without a word.");
      this.task.apply(first.value);
    } else {
      const request = SendMessageRequest.fromJSON({ message, configuration: { returnImmediately: true } });
      const value = await client.sendMessage(request, options);
      this.task.apply({ payload: "messageId" in value ? { $case: "message", value } : { $case: "task", value } });
    }
    // A task that is being answered is first shown as it stood, with its question.
    if (taskId && this.task.state === "input_required" && this.events) this.task.state = "working";
  }
}
