import { formatDuration } from "@signalbox/shared/language/duration";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import type { AttemptStarted } from "@signalbox/shared/language/events";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { payloadText } from "@signalbox/shared/language/payload";
import type { Variables } from "@signalbox/shared/language/variables";
import type { Call } from "../kinds/handler.ts";
import type { Statement } from "../store/database.ts";
import type { Sender } from "./delivery.ts";
import type { Gateway } from "./gateway.ts";
import type { BoundAgent } from "./registry.ts";

const DEFAULT_TIMEOUT_MS = 5 * 60_000;
const MOST_LOG_LINES = 1000;
const LONGEST_LOG_LINE = 8000;

/** One call of an agent. It is also what the agent's handler sees. */
export class Attempt implements Call {
  readonly settings: JsonObject;
  readonly variables: Variables;
  startedAt = 0;
  private readonly heldSlots: readonly string[];
  private readonly controller = new AbortController();
  private statements: Statement[] = [];
  private logLines = 0;
  private isOver = false;
  private reject: ((reason: unknown) => void) | undefined;

  constructor(
    private readonly gateway: Gateway,
    private readonly sender: Sender,
    private readonly agent: BoundAgent,
    parts: { settings: JsonObject; variables: Variables; heldSlots: readonly string[] },
  ) {
    ({ settings: this.settings, variables: this.variables, heldSlots: this.heldSlots } = parts);
  }

  get written() {
    return this.agent.written;
  }
  get secrets() {
    return this.agent.secrets;
  }
  get signal() {
    return this.controller.signal;
  }
  get clock() {
    return this.sender.clock;
  }
  get trace() {
    return this.sender.trace;
  }
  get services() {
    return this.gateway.services;
  }

  readonly log = (line: string, span = this.variables.message.span_id): void => {
    if (this.isOver || ++this.logLines > MOST_LOG_LINES + 1) return;
    const text =
      this.logLines > MOST_LOG_LINES
        ? `Only the first ${MOST_LOG_LINES} lines are kept.`
        : this.services.project.secrets.blank(line).slice(0, LONGEST_LOG_LINE);
    this.trace.append({ type: "logged", at: this.clock.now(), span, text });
  };

  readonly commitWithReply = (statements: Statement[]): void => {
    this.statements = [...this.statements, ...statements];
  };

  readonly runFlow = (name: string): Promise<Json> =>
    this.sender.runFlow(name, { variables: this.variables, signal: this.signal, heldSlots: this.heldSlots });

  /** Ends the attempt at once, whether or not the agent heeds its signal. */
  abort(reason: unknown): void {
    if (this.isOver) return;
    this.controller.abort(reason);
    this.isOver = true;
    this.reject?.(reason);
  }

  /** Hands over the reply in the same turn as its writes, so that they share a commit. Throws if the attempt fails. */
  async make(
    timeoutMs: number | undefined,
    interrupted: AttemptStarted | undefined,
    onReply: (payload: Json) => void,
  ): Promise<void> {
    const { gateway, agent, clock } = this;
    const waits = agent.kind?.waits ?? false;
    this.begin(waits ? interrupted : undefined, interrupted !== undefined);
    const limitMs = timeoutMs ?? (waits ? undefined : DEFAULT_TIMEOUT_MS);
    let callOff: (() => void) | undefined;
    if (!waits) gateway.working++;
    try {
      const reply = await new Promise((resolve, reject) => {
        this.reject = reject;
        const call = () => {
          if (this.isOver) return undefined;
          // Time spent waiting for a full disk is not the agent's.
          const deadline = (waits ? this.startedAt : clock.now()) + (limitMs ?? 0);
          if (limitMs !== undefined)
            callOff = clock.at(deadline, () =>
              this.abort(
                new StepFailure("timeout", `"${agent.name}" did not answer within ${formatDuration(limitMs)}.`),
              ),
            );
          return agent.handler.handle(this);
        };
        (agent.handler.isPure ? Promise.resolve(call()) : this.trace.committed().then(call)).then(resolve, reject);
      });
      if (this.isOver) throw this.signal.reason;
      const payload = this.toPayload(reply);
      this.isOver = true;
      if (this.statements.length > 0) this.trace.include(...this.statements);
      onReply(payload);
    } finally {
      this.isOver = true;
      callOff?.();
      if (!waits) gateway.working--;
    }
  }

  /** A kind that waits goes on from its first start. Any other is called again from the beginning. */
  private begin(continued: AttemptStarted | undefined, isRepeat: boolean): void {
    const { attempt, message } = this.variables;
    this.startedAt = continued?.at ?? this.clock.now();
    if (!continued)
      this.sender.record({
        type: "attempt_started",
        at: this.startedAt,
        span: message.span_id,
        attempt,
        agent: this.agent.name,
        repeated: isRepeat || undefined,
      });
  }

  /** A copy, as the journal will give it back, so that a resumed run sees just what this one does. */
  private toPayload(reply: unknown): Json {
    try {
      return this.services.project.secrets.blankValue(JSON.parse(payloadText(reply)));
    } catch (thrown) {
      throw thrown instanceof StepFailure
        ? thrown
        : new StepFailure("invalid_output", `The reply is not JSON: ${messageOf(thrown).split("\n")[0]}.`);
    }
  }
}
