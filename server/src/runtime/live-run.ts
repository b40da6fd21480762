import { advance } from "@signalbox/shared/engine/advance";
import { type Command, type Decision, newRun, type RunState } from "@signalbox/shared/engine/state";
import type {
  Asked,
  DebugCommanded,
  DeliveryEvent,
  EngineInput,
  RunStarted,
  Spent,
} from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import { type Message, type ReplyDetails, requestId } from "@signalbox/shared/language/message";
import { EVENT_TOPICS } from "@signalbox/shared/language/topics";
import type { Usage } from "@signalbox/shared/language/usage";
import { isLive, type RunReport, type RunStatus, RunTally } from "@signalbox/shared/trace/report";
import { Delivery } from "../gateway/delivery.ts";
import { setApart } from "../gateway/drills/apart.ts";
import { Ledger } from "../gateway/ledger.ts";
import type { Progress } from "../gateway/progress.ts";
import type { Scope } from "../gateway/registry.ts";
import type { CallPlace, DeliveryRequest, FlowCall, PostCall, Reply, Sender } from "../gateway/sender.ts";
import type { Revision } from "../project/pins.ts";
import type { LiveTrace } from "./live-trace.ts";
import { postFromRun, recallFromRun } from "./post/from-runs.ts";
import { runSubFlow } from "./sub-flows.ts";

/** Drives one run: feeds the engine, journals what it decides, and carries out its commands. */
export class LiveRun implements Sender {
  readonly state: RunState;
  readonly tally: RunTally;
  readonly scope: Scope;
  readonly ledger: Ledger;
  heldSlots: readonly string[];
  callerDeadline: (() => number) | undefined;
  /** What its last reply said besides its payload, which for a courier is the routed message's reply. */
  replyDetails: ReplyDetails | undefined;
  /** The sub-flows of each delivery that has not ended. */
  subRuns: Map<string, LiveRun[]> | undefined;
  /** Deliveries that an earlier process left, until `goOn`. */
  unfinished: { command: Command; progress?: Progress }[] | undefined;
  /** The spans of the requests that an earlier process left unanswered, with their deliveries. */
  earlierRequests: Map<string, string> | undefined;
  /** Called when the run ends, and when it begins or ceases to wait for a person. */
  onStatus: (() => void) | undefined;
  /** Deliveries by span and timers by name. */
  private readonly underway = new Map<string, { cancel(): void; isResting: boolean }>();
  /** The deliveries that have put a question in the inbox. */
  private askers: Set<string> | undefined;
  private storedStatus: RunStatus = "running";

  constructor(
    readonly home: LiveTrace,
    { plan }: Revision,
    readonly started: RunStarted,
    private readonly caller?: LiveRun,
    pins = home.pins,
  ) {
    this.state = newRun(plan, home.log.traceId, started, caller?.state.lineage);
    this.tally = new RunTally(started);
    this.heldSlots = started.routed?.held_slots ?? [];
    this.scope = { plan, pins };
    this.ledger = new Ledger(plan.name, plan.limits.budget, this.tally, caller?.ledger);
    if (started.debug?.drills) home.gateway = setApart(home.host.gateway, started.debug.drills);
    home.host.runs.set(started.run, this);
    home.runs.add(this);
    if (caller && started.parent) {
      caller.subRuns ??= new Map();
      const siblings = caller.subRuns.get(started.parent.delivery) ?? [];
      caller.subRuns.set(started.parent.delivery, [...siblings, this]);
    }
  }

  get id() {
    return this.state.id;
  }
  get trace() {
    return this.home.log;
  }
  get clock() {
    return this.home.clock;
  }
  get outerTraceId() {
    return this.root.started.upstream?.trace_id ?? this.trace.traceId;
  }
  get routed() {
    return this.started.routed;
  }
  get isOfEvent() {
    return this.root.routed?.from_event === true;
  }
  get maxHops() {
    return this.state.lineage.maxHops;
  }
  get isResting(): boolean {
    for (const { isResting } of this.underway.values()) if (!isResting) return false;
    return !this.unfinished;
  }
  private get store() {
    return this.home.host.store;
  }
  get root(): LiveRun {
    return this.caller?.root ?? this;
  }

  /** The run that was started, rather than the courier that started it. */
  get outermost(): LiveRun {
    return this.caller && !this.caller.routed ? this.caller.outermost : this;
  }

  deadline(): number {
    const { timeoutMs = Number.POSITIVE_INFINITY } = this.state.plan.limits;
    const own = this.home.host.clock.now() + this.started.at + timeoutMs - this.clock.now();
    return Math.min(own, this.callerDeadline?.() ?? this.routed?.deadline ?? Number.POSITIVE_INFINITY);
  }

  placeOf(delivery: string, attempt: number): CallPlace {
    const { activation, variables, standsInFor } = this.state.deliveries.get(delivery) ?? {};
    const { flow, parent } = this.started;
    return {
      flow,
      step: activation?.step.id ?? "",
      passes: activation?.frame.passes ?? [],
      item: variables?.index,
      attempt,
      isFallback: standsInFor !== undefined,
      caller: parent && this.caller?.placeOf(parent.delivery, parent.attempt),
    };
  }

  report(): RunReport {
    return this.tally.report(this.trace.traceId, this.state.plan.stepIds, this.clock.now());
  }

  begin(idempotencyKey?: string): void {
    this.trace.include(this.store.runs.started(this.trace.traceId, this.started, this.home.host.owner, idempotencyKey));
    this.take(this.started);
  }

  goOn(): void {
    this.storedStatus = this.tally.status;
    for (const { command, progress } of this.unfinished ?? []) this.execute(command, progress);
    this.unfinished = undefined;
  }

  cancel(): void {
    this.take({ type: "cancel_requested", at: this.clock.now(), run: this.id });
  }

  command(given: Omit<DebugCommanded, "type" | "at" | "wall" | "run">): void {
    this.take({
      type: "debug_commanded",
      at: this.clock.now(),
      wall: this.home.host.clock.now(),
      run: this.id,
      ...given,
    });
  }

  /** Advances the engine and records nothing, as in a replay. */
  decide(event: EngineInput): Decision {
    // A reply says whether it came from the cache, which no fact repeats.
    if (event.type === "replied") this.tally.apply(event);
    const decision = advance(this.state, event);
    for (const fact of decision.facts) {
      if (fact.type !== "pause_changed") this.tally.apply(fact);
      else {
        this.root.tally.apply(fact);
        if (fact.paused) this.clock.stop(fact.at);
        else if ("wall" in event) this.clock.start(event.wall);
      }
    }
    const { parent } = this.started;
    if (parent && this.tally.status === "succeeded") this.caller?.tally.mark(parent.delivery, this.tally.marks);
    return decision;
  }

  /** Takes note of an event and records nothing, as in a replay. */
  note(event: DeliveryEvent): void {
    this.tally.apply(event);
    if (event.type === "spent") this.count(event);
    else if (event.type === "work_finished") this.earlierRequests?.delete(event.span);
    else if (event.type === "asked") {
      this.askers ??= new Set();
      this.askers.add(event.delivery);
    }
  }

  record(event: DeliveryEvent): void {
    this.trace.append(event);
    this.note(event);
    this.storeStatus();
  }

  ask({ step }: DeliveryRequest, event: Asked): void {
    const { id, prompt, payload = null, form, tool, span, delivery, at } = event;
    const { outermost, trace } = this;
    const place = {
      run_id: outermost.id,
      sub_run_id: outermost === this ? undefined : this.id,
      trace_id: this.outerTraceId,
      span_id: span,
    };
    const origin = { flow: this.started.flow, step, created_at: new Date(at).toISOString() };
    this.record(event);
    trace.include(
      this.store.approvals.opened({ id, ...place, ...origin, prompt, payload, form, tool }, trace.traceId, delivery),
    );
    this.home.announceEvent(this, EVENT_TOPICS.approvalWaits, { id, ...place, ...origin, prompt, tool });
    this.home.announce(this);
  }

  withdraw(delivery: string): void {
    if (!this.askers?.delete(delivery)) return;
    this.trace.include(this.store.approvals.withdrawn(this.trace.traceId, delivery));
    this.home.announce(this);
  }

  /** A call that was cancelled has still been paid for, so this may come after the run's end. */
  spend({ step }: DeliveryRequest, span: string, usage: Usage): void {
    if (this.home.isAbandoned) return;
    this.record({ type: "spent", at: this.clock.now(), span, run: this.id, step, usage });
    for (let run: LiveRun | undefined = this; run; run = run.caller)
      this.trace.include(this.store.runs.used(run.id, run.tally.usage));
  }

  onReply(span: string, reply: Reply): void {
    this.forget(span);
    this.replyDetails = reply.details;
    this.take({ type: "replied", at: this.clock.now(), span, ...reply });
  }

  post(call: PostCall): Promise<Message | undefined> {
    return postFromRun(this, call);
  }

  runFlow(call: FlowCall): Promise<Json> {
    return runSubFlow(this, call);
  }

  /** `progress` is given if an earlier process began the delivery. */
  execute(command: Command, progress?: Progress): void {
    switch (command.type) {
      case "deliver": {
        // The decision that sends a message may go on to call it off, as when an arm loses a race at once.
        if (!this.state.deliveries.has(command.span)) return;
        const delivery = new Delivery(this.home.gateway, this, command, progress);
        this.underway.set(command.span, delivery);
        delivery.start().catch((thrown) => this.home.breakDown(thrown));
        return;
      }
      case "set_timer": {
        const { timer, at } = command;
        const fire = () => {
          this.underway.delete(timer);
          this.take({ type: "timer_fired", at: this.clock.now(), run: this.id, timer });
        };
        this.underway.set(timer, { cancel: this.clock.at(at, fire), isResting: true });
        return;
      }
      case "abort":
      case "clear_timer": {
        const key = command.type === "abort" ? command.span : command.timer;
        this.underway.get(key)?.cancel();
        this.forget(key);
      }
    }
  }

  /** Stops all that is underway, and leaves the journal as it is. */
  halt(): void {
    for (const task of this.underway.values()) task.cancel();
    this.underway.clear();
  }

  private count({ step, usage }: Pick<Spent, "step" | "usage">): void {
    this.tally.spend(step, usage);
    if (this.started.parent) this.caller?.count({ step: this.started.parent.step, usage });
  }

  private forget(key: string): void {
    this.underway.delete(key);
    this.withdraw(key);
    for (const subRun of this.subRuns?.get(key) ?? []) subRun.cancel();
    this.subRuns?.delete(key);
    for (const [span, delivery] of this.earlierRequests ?? [])
      if (delivery === key) recallFromRun(this, requestId(this.outerTraceId, span));
  }

  private storeStatus(): void {
    const { status } = this.tally;
    if (status === this.storedStatus || !isLive(status)) return;
    this.storedStatus = status;
    this.trace.include(this.store.runs.changed(this.id, status));
    this.onStatus?.();
    if (status === "waiting") this.home.host.post.dispatcher.release(this);
    this.home.announce(this);
  }

  private take(event: EngineInput): void {
    if (this.state.finished || this.home.isAbandoned) return;
    try {
      this.trace.append(event);
      const { facts, commands } = this.decide(event);
      for (const fact of facts) this.trace.append(fact);
      const { finished } = this.tally;
      if (finished) this.trace.include(this.store.runs.finished(finished, this.tally.marks, this.routed !== undefined));
      for (const command of commands) this.execute(command);
      if (this.caller) this.root.storeStatus();
      if (!finished) return this.storeStatus();
      this.onStatus?.();
      this.home.onFinished(this);
    } catch (thrown) {
      this.home.breakDown(thrown);
    }
  }
}
