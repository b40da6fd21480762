import { advance } from "@signalbox/shared/engine/advance";
import { type Command, type Decision, newRun, type RunState } from "@signalbox/shared/engine/state";
import { StepFailure } from "@signalbox/shared/language/errors";
import type {
  AttemptFailed,
  AttemptStarted,
  EngineInput,
  RunFinished,
  RunStarted,
} from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import { type RunReport, RunTally } from "@signalbox/shared/trace/report";
import { Delivery, type Reply, type Sender } from "../gateway/delivery.ts";
import type { Scope } from "../gateway/registry.ts";
import { newRunId, newSpanId } from "../ids.ts";
import type { Revision } from "../project/pins.ts";
import type { LiveTrace } from "./live-trace.ts";

/** Drives one run: feeds the engine, journals what it decides, and carries out its commands. */
export class LiveRun implements Sender {
  readonly state: RunState;
  readonly tally: RunTally;
  readonly scope: Scope;
  heldSlots: readonly string[] = [];
  /** Sub-flows whose result has not been taken yet, by the span that called them. */
  subRuns: Map<string, LiveRun> | undefined;
  /** Deliveries by span and timers by name: how to call each off. */
  private readonly underway = new Map<string, () => void>();
  private onFinish: ((finished: RunFinished) => void) | undefined;

  constructor(
    readonly home: LiveTrace,
    { plan }: Revision,
    readonly started: RunStarted,
    caller?: LiveRun,
  ) {
    this.state = newRun(plan, home.log.traceId, started, caller?.state.lineage);
    this.tally = new RunTally(started);
    this.scope = { plan, pins: home.pins };
    home.host.runs.set(started.run, this);
    home.runs.add(this);
    if (caller && started.parent) {
      caller.subRuns ??= new Map();
      caller.subRuns.set(started.parent.span, this);
    }
  }

  get trace() {
    return this.home.log;
  }

  get clock() {
    return this.home.host.clock;
  }

  report(): RunReport {
    return this.tally.report(this.trace.traceId, this.state.plan.stepIds, this.clock.now());
  }

  begin(idempotencyKey?: string): void {
    const { store, owner } = this.home.host;
    this.trace.include(store.runs.started(this.trace.traceId, this.started, owner, idempotencyKey));
    this.take(this.started);
  }

  cancel(): void {
    this.take({ type: "cancel_requested", at: this.clock.now(), run: this.state.id });
  }

  /** Advances the engine and records nothing, as in a replay. */
  decide(event: EngineInput): Decision {
    const decision = advance(this.state, event);
    for (const fact of decision.facts) this.tally.apply(fact);
    return decision;
  }

  record(event: AttemptStarted | AttemptFailed): void {
    this.trace.append(event);
    this.tally.apply(event);
  }

  onReply(span: string, reply: Reply): void {
    this.forget(span);
    this.take({ type: "replied", at: this.clock.now(), span, ...reply });
  }

  /** `progress` is a delivery's last event, if an earlier process began it. */
  execute(command: Command, progress?: AttemptStarted | AttemptFailed): void {
    switch (command.type) {
      case "deliver": {
        // The decision that sends a message may go on to call it off, as when an arm loses a race at once.
        if (!this.state.deliveries.has(command.span)) return;
        const delivery = new Delivery(this.home.host.gateway, this, command);
        this.underway.set(command.span, () => delivery.cancel());
        delivery.start(progress).catch((thrown) => this.home.breakDown(thrown));
        return;
      }
      case "set_timer": {
        const { timer, at } = command;
        const fire = () => {
          this.underway.delete(timer);
          this.take({ type: "timer_fired", at: this.clock.now(), run: this.state.id, timer });
        };
        this.underway.set(timer, this.clock.at(at, fire));
        return;
      }
      case "abort":
      case "clear_timer": {
        const key = command.type === "abort" ? command.span : command.timer;
        this.underway.get(key)?.();
        this.forget(key);
      }
    }
  }

  /** Stops all that is underway, and leaves the journal as it is. */
  halt(): void {
    for (const callOff of this.underway.values()) callOff();
    this.underway.clear();
  }

  async runFlow(name: string, { variables, signal, heldSlots }: Parameters<Sender["runFlow"]>[1]): Promise<Json> {
    const { message, attempt } = variables;
    const resumed = this.subRuns?.get(message.span_id);
    const subRun =
      resumed?.started.parent?.attempt === attempt
        ? resumed
        : this.newSubRun(name, message.span_id, attempt, message.payload);
    subRun.heldSlots = heldSlots;
    signal.addEventListener("abort", () => subRun.cancel(), { once: true });
    if (subRun !== resumed) subRun.begin();
    const { status, payload = null, error } = await subRun.finish();
    if (status === "succeeded") return payload;
    if (!error) throw new StepFailure("agent_error", `The sub-flow "${name}" was cancelled.`, { permanent: true });
    const { code, message: cause, step, ...details } = error;
    throw new StepFailure(
      code,
      cause.startsWith("In ") ? cause : `In ${name}${step === null ? "" : `, step ${step}`}: ${cause}`,
      details,
    );
  }

  private finish(): RunFinished | Promise<RunFinished> {
    return (
      this.tally.finished ??
      new Promise((resolve) => {
        this.onFinish = resolve;
      })
    );
  }

  private newSubRun(name: string, span: string, attempt: number, payload: Json): LiveRun {
    const { pins } = this.home;
    const { maxHops } = this.state.lineage;
    const revision = pins.subFlows.get(name);
    if (!revision) throw new StepFailure("no_agent", pins.whyNoFlow(name));
    if (this.started.hops >= maxHops)
      throw new StepFailure(
        "hop_limit",
        `Calling "${name}" would nest flows more than ${maxHops} deep (limits.max_hops).`,
      );
    const started: RunStarted = {
      ...this.started,
      at: this.clock.now(),
      run: newRunId(),
      span: newSpanId(),
      flow: name,
      revision: revision.hash,
      hops: this.started.hops + 1,
      parent: { run: this.state.id, span, attempt },
      payload,
    };
    return new LiveRun(this.home, revision, started, this);
  }

  private forget(key: string): void {
    this.underway.delete(key);
    this.subRuns?.delete(key);
  }

  private take(event: EngineInput): void {
    if (this.state.finished || this.home.isAbandoned) return;
    try {
      this.trace.append(event);
      const { facts, commands } = this.decide(event);
      for (const fact of facts) this.trace.append(fact);
      const { finished } = this.tally;
      if (finished) this.trace.include(this.home.host.store.runs.finished(finished));
      for (const command of commands) this.execute(command);
      if (!finished) return;
      this.onFinish?.(finished);
      this.home.onFinished(this);
    } catch (thrown) {
      this.home.breakDown(thrown);
    }
  }
}
