import { format } from "node:util";
import { messageOf } from "./errors.ts";
import type { Opening } from "./frames.ts";
import type { Task } from "./task.ts";
import type { AgentContext, JsonObject, Passage, ReplyDetails, ToolContext } from "./types.ts";

export class CallContext implements AgentContext, ToolContext {
  readonly id: string;
  readonly attempt: number;
  readonly settings: JsonObject;
  readonly traceparent: string;
  readonly #task: Task;
  readonly #opening: Opening;
  readonly #span: string | undefined;

  constructor(task: Task, opening: Opening, span?: string) {
    this.#task = task;
    this.#opening = opening;
    this.#span = span;
    const isAgent = opening.type === "deliver";
    this.id = isAgent ? opening.message.id : opening.id;
    this.attempt = isAgent ? opening.attempt : 1;
    this.settings = isAgent ? opening.settings : {};
    this.traceparent = opening.traceparent;
  }

  get signal(): AbortSignal {
    return this.#task.signal;
  }

  // Fields rather than methods, since agents take the context apart.
  readonly timeLeft = () => Math.max(0, this.#task.deadline - performance.now());

  readonly log = (...values: unknown[]) => this.#task.log(format(...values), this.#span);

  readonly span = async <Result>(name: string, work: (context: this) => Result): Promise<Awaited<Result>> => {
    const span = this.#task.startSpan(String(name), this.#span);
    try {
      const result = await work(new CallContext(this.#task, this.#opening, span) as this);
      this.#task.endSpan(span);
      return result;
    } catch (thrown) {
      this.#task.endSpan(span, messageOf(thrown));
      throw thrown;
    }
  };

  readonly send = (topic: string, payload: unknown = {}): Promise<void> => {
    const { sends } = this.#task;
    const sent = this.#task.ask({ type: "send", topic: String(topic), payload }, this.#span).then(() => {});
    const settled: Promise<unknown> = sent
      .catch((thrown) => this.log(`A message on ${topic} was not sent. ${messageOf(thrown)}`))
      .then(() => sends.delete(settled));
    sends.add(settled);
    return sent;
  };

  readonly request = <Reply>(topic: string, payload: unknown = {}) =>
    this.#task.ask({ type: "request", topic: String(topic), payload }, this.#span) as Promise<Reply>;

  readonly callTool = <Result>(name: string, args: object = {}) =>
    this.#task.ask({ type: "call_tool", name: String(name), arguments: args }, this.#span) as Promise<Result>;

  readonly passage = (id: string) =>
    this.#task.ask({ type: "passage", id: String(id) }, this.#span) as Promise<unknown> as Promise<Passage>;

  readonly reply = <Payload>({ payload, ...details }: ReplyDetails & { payload?: Payload }): Payload => {
    const earlier = this.#task.reply;
    this.#task.reply = { ...earlier, ...details, metadata: { ...earlier?.metadata, ...details.metadata } };
    this.#task.replyPayload = payload;
    return (payload ?? null) as Payload;
  };
}
