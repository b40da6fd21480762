import { format } from "node:util";
import { messageOf } from "@signalbox/shared/language/errors";
import { newSpanId } from "../ids.ts";
import type { Call, Handler } from "../kinds/handler.ts";
import type { AgentContext, CodeAgent } from "../project/code-agent.ts";

/** An agent may change what it is given, and nothing else may see that. */
const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function contextIn(span: string, call: Call, isOver: () => boolean): AgentContext {
  const { trace, clock, services } = call;
  return {
    get signal() {
      return call.signal;
    },
    attempt: call.variables.attempt,
    settings: copy(call.settings),
    log: (...values) => call.log(format(...values), span),
    async span<Result>(name: string, work: (context: AgentContext) => Result): Promise<Awaited<Result>> {
      const inner = newSpanId();
      const { secrets } = services.project;
      if (!isOver())
        trace.append({
          type: "work_started",
          at: clock.now(),
          span: inner,
          parent: span,
          name: secrets.blank(String(name)).slice(0, 200),
        });
      let error: { code: "agent_error"; message: string } | undefined;
      try {
        return await work(contextIn(inner, call, isOver));
      } catch (thrown) {
        error = { code: "agent_error", message: secrets.blank(messageOf(thrown)).slice(0, 2000) };
        throw thrown;
      } finally {
        if (!isOver()) trace.append({ type: "work_finished", at: clock.now(), span: inner, error });
      }
    },
  };
}

export function codeAgentHandler(agent: CodeAgent): Handler {
  return {
    async handle(call) {
      const { message } = call.variables;
      let hasAnswered = false;
      try {
        return await agent.handle(
          copy(message),
          contextIn(message.span_id, call, () => hasAnswered || call.signal.aborted),
        );
      } finally {
        hasAnswered = true;
      }
    },
  };
}
