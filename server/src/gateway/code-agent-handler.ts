import { format } from "node:util";
import type { Json } from "@signalbox/shared/language/json";
import { contentHash } from "../ids.ts";
import type { Call, Handler, Work } from "../kinds/handler.ts";
import type { AgentContext, CodeAgent } from "../project/code-agent.ts";

/** An agent may change what it is given, and nothing else may see that. */
const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

class Context implements AgentContext {
  readonly attempt: number;
  readonly settings: AgentContext["settings"];

  /** `made` lists the tool calls of the whole attempt. */
  constructor(work: Work, call: Call, made: string[]) {
    this.#work = work;
    this.#call = call;
    this.#made = made;
    this.attempt = call.variables.attempt;
    this.settings = copy(call.settings);
  }

  readonly #work: Work;
  readonly #call: Call;
  readonly #made: string[];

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
      work(new Context(child, this.#call, this.#made)),
    );

  /** A call is known by what it asks, not by its place in the order, which a repeated attempt need not keep. */
  readonly callTool = async (name: string, args: Json = {}): Promise<Json> => {
    const asked = contentHash(JSON.stringify([name, args]));
    const repeats = this.#made.filter((earlier) => earlier === asked).length;
    this.#made.push(asked);
    return this.#work.services.toolbox.call(this.#work, String(name), copy(args), `${asked} ${repeats}`);
  };
}

export function codeAgentHandler(agent: CodeAgent): Handler {
  return { handle: (call) => agent.handle(copy(call.variables.message), new Context(call.work, call, [])) };
}
