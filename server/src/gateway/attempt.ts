import { formatDuration } from "@signalbox/shared/language/duration";
import { StepFailure } from "@signalbox/shared/language/errors";
import { type Json, type JsonObject, startOf } from "@signalbox/shared/language/json";
import type { ReplyDetails } from "@signalbox/shared/language/message";
import type { Variables } from "@signalbox/shared/language/variables";
import { timeOfId } from "../ids.ts";
import { Countdown } from "./countdown.ts";
import type { Delivery } from "./delivery.ts";
import type { MeteredCall, Phase } from "./meters.ts";
import { type Pace, withoutHeld } from "./pacer.ts";
import type { BoundAgent } from "./registry.ts";
import { Slots } from "./slots.ts";
import { storableValue } from "./storable.ts";
import { REST, type Rest, WorkSpan } from "./work-span.ts";

export const DEFAULT_TIMEOUT_MS = 5 * 60_000;
const MOST_LOG_LINES = 1000;
export const LONGEST_LOG_LINE = 8000;

/** One call of an agent: its turn under the agent's limits, its timeout, and its end. */
export class Attempt {
  isOver = false;
  details: ReplyDetails | undefined;
  /** Set once it has its turn, if the agent has limits. */
  slots: Slots | undefined;
  private controller: AbortController | undefined;
  private root: WorkSpan | undefined;
  private countdown: Countdown | undefined;
  private reject: ((reason: unknown) => void) | undefined;
  private metered: MeteredCall | undefined;
  private rest: Rest = REST.none;
  private isCountedAsWorking = false;
  private logLines = 0;

  constructor(
    readonly delivery: Delivery,
    readonly agent: BoundAgent,
    private readonly settings: JsonObject,
    readonly variables: Variables,
  ) {}

  /** Most agents never look at it, and it is costly to make. */
  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  get standing() {
    return this.delivery.gateway.pacer.standing(this.variables.message.priority);
  }

  /** By the wall clock. Infinite if there is none. */
  deadline(): number {
    const { gateway, sender } = this.delivery;
    return Math.min(gateway.clock.now() + (this.countdown?.msLeft ?? Number.POSITIVE_INFINITY), sender.deadline());
  }

  /** How much of its timeout it has used. */
  get usedMs(): number {
    return this.countdown?.usedMs ?? 0;
  }

  /** A hook at work is no wait, even around a kind that waits. */
  get isResting(): boolean {
    const { agent, root, slots } = this;
    return agent.kind?.waits === true && root?.hasOpenChildren === false && !this.isOver && !slots;
  }

  /** Hands over the reply in the same turn as its writes, so that they share a commit. Throws if the attempt fails. */
  async make(onReply: (payload: Json) => void): Promise<void> {
    const { agent, delivery } = this;
    const { gateway, sender } = delivery;
    const paces = withoutHeld(agent.paces(), sender.heldSlots);
    this.metered = gateway.meters.begin(agent, this.settings, sender.isOfEvent);
    try {
      if (paces.length > 0)
        this.slots = new Slots(this, paces, await gateway.pacer.admit(paces, this.signal, this.standing));
      if (this.isOver || gateway.isDraining) return;
      const root = this.begin(paces);
      const reply = await new Promise((resolve, reject) => {
        this.reject = reject;
        const called = agent.handler.isPure
          ? Promise.resolve(this.call(root))
          : sender.trace.committed().then(() => this.call(root));
        called.then(resolve, reject);
      });
      if (this.isOver) throw this.signal.reason;
      const payload = storableValue(reply, gateway.services.project.secrets);
      this.end();
      this.metered?.end("replied");
      root.commitStatements();
      onReply(payload);
    } finally {
      this.metered?.end(delivery.isCancelled || gateway.isDraining ? "called off" : "failed");
      this.end();
      this.slots?.close();
    }
  }

  /** Ends the attempt at once, whether or not the agent heeds its signal. */
  abort(reason: unknown): void {
    if (this.isOver) return;
    this.controller ??= new AbortController();
    this.controller.abort(reason);
    this.end();
    this.reject?.(reason);
  }

  log(span: string, line: string): void {
    if (this.isOver || ++this.logLines > MOST_LOG_LINES + 1) return;
    const { gateway, sender } = this.delivery;
    const text =
      this.logLines > MOST_LOG_LINES
        ? `Only the first ${MOST_LOG_LINES} lines are kept.`
        : startOf(gateway.services.project.secrets.blank(line), LONGEST_LOG_LINE);
    sender.trace.append({ type: "logged", at: sender.clock.now(), span, text });
  }

  /** Follows a change in what the attempt's work waits for. */
  review(): void {
    const { delivery, root } = this;
    const [before, rest] = [this.rest, root?.restOfAll() ?? REST.none];
    if (this.isOver || rest === before) return;
    this.rest = rest;
    this.metered?.enter(this.phaseOf(rest));
    this.countAsWorking(rest === REST.none && !this.agent.kind?.waits);
    if (rest >= REST.held && !this.agent.kind?.asks) this.countdown?.pause();
    else this.countdown?.run();
    const waits = rest >= REST.person;
    if (waits !== (delivery.progress.waitsSince !== undefined))
      delivery.record({ type: "wait_changed", at: delivery.sender.clock.now(), span: delivery.request.span, waits });
    if (rest === REST.approval) this.slots?.giveUp();
    else if (before === REST.approval) this.readmit();
  }

  /** A kind that waits goes on from its first start. Any other is called again from the beginning. */
  private begin(paces: Pace[]): WorkSpan {
    const { agent, delivery, variables } = this;
    const { sender, progress, request } = delivery;
    const isRepeat = progress.last?.type === "attempt_started";
    this.meterStart(isRepeat);
    if (!isRepeat || !agent.kind?.waits)
      delivery.record({
        type: "attempt_started",
        at: sender.clock.now(),
        span: request.span,
        attempt: variables.attempt,
        agent: agent.name,
        repeated: isRepeat || undefined,
      });
    this.countAsWorking(!agent.kind?.waits);
    this.root = new WorkSpan(this, {
      span: request.span,
      key: request.span,
      messageId: variables.message.id,
      startedAt: progress.last?.at ?? 0,
      hops: variables.message.hops,
      heldSlots: paces.length > 0 ? [...sender.heldSlots, ...paces.map(({ key }) => key)] : sender.heldSlots,
    });
    return this.root;
  }

  private phaseOf(rest: Rest): Phase {
    if (rest >= REST.person) return "parked";
    const { remotes, registry } = this.delivery.gateway;
    const { key } = this.agent;
    const awaitsInstance = rest === REST.elsewhere && remotes.agents.has(key) && !registry.isOnline(key);
    return rest === REST.held || awaitsInstance ? "held" : "working";
  }

  private meterStart(isRepeat: boolean): void {
    const { agent, metered } = this;
    const { sender, progress } = this.delivery;
    if (!metered) return;
    metered.enter("working");
    const { last, waitedMs, waitsSince } = progress;
    // A courier's journal has the id that its message was given when it was accepted.
    if (!last && sender.routed) metered.spentMs.held = Math.max(Date.now() - timeOfId(sender.trace.traceId), 0);
    else if (last && isRepeat && agent.kind?.waits)
      metered.spentMs.working = Math.max((waitsSince ?? sender.clock.now()) - last.at - waitedMs, 0);
  }

  private call(work: WorkSpan): unknown {
    if (this.isOver) return undefined;
    const { agent, settings, variables } = this;
    const { sender, progress, request } = this.delivery;
    const waits = agent.kind?.waits;
    const limitMs = request.timeoutMs ?? (waits ? undefined : DEFAULT_TIMEOUT_MS);
    if (limitMs !== undefined) {
      const now = sender.clock.now();
      const excusedMs = agent.kind?.asks ? 0 : progress.waitedMs + now - (progress.waitsSince ?? now);
      // Time spent waiting for a full disk is not the agent's.
      const usedMs = waits ? now - work.startedAt - excusedMs : 0;
      this.countdown = new Countdown(sender.clock, limitMs - usedMs, () =>
        this.abort(new StepFailure("timeout", `"${agent.name}" did not answer within ${formatDuration(limitMs)}.`)),
      );
    }
    const { written, secrets } = agent;
    return agent.handler.handle({ work, settings, written, secrets, variables, failures: progress.failures });
  }

  /** By the time that it has its slots again, it may be waiting for the next approval. */
  private readmit(): void {
    this.slots?.retake().then(
      () => this.rest === REST.approval && this.slots?.giveUp(),
      () => {},
    );
  }

  private countAsWorking(isWorking: boolean): void {
    this.delivery.gateway.working += Number(isWorking) - Number(this.isCountedAsWorking);
    this.isCountedAsWorking = isWorking;
  }

  private end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.countdown?.pause();
    this.countAsWorking(false);
    if (this.root?.hasOpenChildren) this.controller?.abort(new Error("The call that this was part of has ended."));
    this.root?.close();
  }
}
