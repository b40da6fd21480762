import { format } from "node:util";
import type { Json } from "@signalbox/shared/language/json";
import type { Call, Handler, Work } from "../kinds/handler.ts";
import type { AgentContext, CodeAgent } from "../project/code-agent.ts";
import { CallKeys } from "./call-keys.ts";
import { passageFor } from "./passage.ts";

/** An agent may change what it is given, and nothing else may see that. */
const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** What all the contexts of one attempt have in common. */
interface Shared {
  keys: CallKeys;
  payload?: Json;
  /** Messages that are not stored yet. The agent need not await them, so the attempt does. */
  sending?: Set<Promise<void>>;
}

class Context implements AgentContext {
  readonly attempt: number;
  readonly settings: AgentContext["settings"];

  constructor(work: Work, call: Call, shared: Shared) {
    this.#work = work;
    this.#call = call;
    this.#shared = shared;
    this.attempt = call.variables.attempt;
    this.settings = copy(call.settings);
  }

  readonly #work: Work;
  readonly #call: Call;
  readonly #shared: Shared;

  get signal() {
    return this.#work.signal;
  }

  get traceparent() {
    return this.#work.traceparent;
  }

  // Fields rather than methods, since agents take the context apart.
  readonly log = (...values: unknown[]) => this.#work.log(format(...values));

  readonly span = async <Result>(name: string, work: (context: AgentContext) => Result): Promise<Awaited<Result>> =>
    await this.#work.child({ kind: "work", name: String(name) }, (child) =>
      work(new Context(child, this.#call, this.#shared)),
    );

  readonly callTool = async (name: string, args: Json = {}): Promise<Json> =>
    this.#work.services.toolbox.call(this.#work, String(name), copy(args), this.#shared.keys.next("tool", name, args));

  readonly send = async (topic: string, payload: Json = {}): Promise<void> => {
    const shared = this.#shared;
    const sent = this.#work.send(topic, payload, shared.keys.next("send", topic, payload));
    shared.sending ??= new Set();
    shared.sending.add(sent);
    await sent.finally(() => shared.sending?.delete(sent));
  };

  readonly request = async (topic: string, payload: Json = {}): Promise<Json> =>
    this.#work.request(topic, payload, this.#shared.keys.next("request", topic, payload));

  readonly reply: AgentContext["reply"] = ({ payload = null, ...details }) => {
    this.#work.replyWith(details);
    this.#shared.payload = payload;
    return payload;
  };

  readonly passage = (id: string) => passageFor(this.#work, String(id));

  readonly timeLeft = () => this.#work.timeLeftMs();
}

export function codeAgentHandler(agent: CodeAgent): Handler {
  return {
    async handle(call) {
      const shared: Shared = { keys: new CallKeys() };
      try {
        const returned = await agent.handle(copy(call.variables.message), new Context(call.work, call, shared));
        return returned === undefined ? shared.payload : returned;
      } finally {
        while (shared.sending?.size) await Promise.allSettled(shared.sending);
      }
    },
  };
}
