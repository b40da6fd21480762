import { messageOf, type RetryAdvice, RUN_ERROR_CODES, StepFailure } from "@signalbox/shared/language/errors";
import { CallKeys } from "../call-keys.ts";
import { storableFailure, toStepFailure } from "../storable.ts";
import type { WorkSpan } from "../work-span.ts";
import { type Asks, lendsSlot } from "./asks.ts";
import type { Ask, CallFrame, Result } from "./frames.ts";
import type { OpenCall } from "./instance.ts";
import type { Member, Pool } from "./pool.ts";
import { RemoteSpans } from "./spans.ts";

const MOST_OPEN_ASKS = 1000;
const LONGEST_RETRY_AFTER_MS = 24 * 3_600_000;
/** These end a whole run, which is not for an agent to decide. */
const NOT_AN_AGENTS = ["run_timeout", "step_limit", "internal_error"];

interface FailedAsk {
  code: string;
  message: string;
  advice: RetryAdvice;
}

/** An agent that passes on the failure of its ask passes on the advice too, as one in this process does. */
function failureIn(frame: CallFrame & { type: "error" }, asked: FailedAsk | undefined): StepFailure {
  const { code, message, permanent, retry_after_ms } = frame;
  const advice = asked && asked.code === code && asked.message === message ? asked.advice : {};
  const known = RUN_ERROR_CODES.find((one) => one === code && !NOT_AN_AGENTS.includes(one));
  return new StepFailure(known ?? "agent_error", message, {
    permanent: permanent ?? advice.permanent,
    retryAfterMs: Math.min(retry_after_ms ?? advice.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS),
  });
}

/** A call's stay with one instance. It is given a slot, and frees it. */
export class Exchange implements OpenCall {
  private id = "";
  private isOver = false;
  private spans: RemoteSpans | undefined;
  private readonly keys = new CallKeys();
  private openAsks = 0;
  private lastFailedAsk: FailedAsk | undefined;
  /** The open asks for which the slot is given up. */
  private lent = 0;
  private settle: (outcome: Result | Error | undefined) => void = () => {};

  constructor(
    private readonly pool: Pool,
    private readonly member: Member,
    private readonly work: WorkSpan,
    private readonly asks: Asks,
    private readonly freeShared?: () => void,
  ) {}

  /** Gives undefined if the instance is lost first. */
  async run(key: string, opening: () => object): Promise<Result | undefined> {
    const { member, work } = this;
    const { instance } = member;
    const { attempt } = work;
    const callOff = () => {
      if (this.isOver) return;
      const reason = messageOf(work.signal.reason ?? "The call that this was part of has ended.");
      // The next server repeats what this one leaves, and the instance can then join it to the run that it has.
      if (!attempt.delivery.gateway.isDraining) instance.wire.send({ type: "cancel", call: this.id, reason });
      this.finish(new Error(reason));
    };
    let outcome: Result | Error | undefined;
    member.calls++;
    try {
      if (attempt.isOver) throw work.signal.reason ?? new Error("The call has ended.");
      if (instance.isGone) return undefined;
      const frame = opening();
      const timeLeftMs = work.timeLeftMs();
      this.id = instance.open(this);
      outcome = await new Promise((resolve) => {
        this.settle = resolve;
        const time_left_ms = Number.isFinite(timeLeftMs) ? Math.floor(timeLeftMs) : undefined;
        // A signal is costly to make, and an attempt's own work is closed whenever the attempt ends.
        if (work.span === attempt.delivery.request.span) work.onClose(callOff);
        else work.signal.addEventListener("abort", callOff);
        instance.wire.send(Object.assign(frame, { call: this.id, key, traceparent: work.traceparent, time_left_ms }));
      });
    } finally {
      this.finish(undefined);
    }
    if (this.spans) await this.spans.endAll(outcome ? undefined : "The instance was lost.");
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }

  receive(frame: CallFrame): void {
    switch (frame.type) {
      case "result":
        return this.finish(frame);
      case "error":
        return this.finish(failureIn(frame, this.lastFailedAsk));
      case "log":
        return (this.spans?.workOf(frame.span) ?? this.work).log(frame.text);
      case "span_start":
        this.spans ??= new RemoteSpans(this.work);
        return this.spans.start(frame.span, frame.name, frame.parent);
      case "span_end":
        return this.spans?.end(frame.span, frame.error ?? undefined);
      default:
        return void this.answer(frame);
    }
  }

  onLost(): void {
    this.finish(undefined);
  }

  private async answer(ask: Ask): Promise<void> {
    const { pool, member, work } = this;
    const lends = lendsSlot(ask);
    if (lends && this.lent++ === 0) pool.release(member);
    if (lends) this.freeShared?.();
    let answer: object;
    try {
      if (++this.openAsks > MOST_OPEN_ASKS)
        throw new Error(`A call may wait for at most ${MOST_OPEN_ASKS} messages and tools at once.`);
      answer = { payload: await this.asks.make(ask, this.spans?.workOf(ask.span) ?? work, this.keys) };
    } catch (thrown) {
      const { code, message } = storableFailure(thrown, work.services.project.secrets);
      this.lastFailedAsk = { code, message, advice: toStepFailure(thrown).advice };
      answer = { error: { code, message } };
    }
    this.openAsks--;
    if (this.isOver) return;
    // It does not queue for its slot: whoever has that now may be waiting for a lock that this call holds.
    if (lends && --this.lent === 0) member.used++;
    member.instance.wire.send({ type: "answer", call: this.id, ask: ask.ask, ...answer });
  }

  private finish(outcome: Result | Error | undefined): void {
    if (this.isOver) return;
    const { pool, member } = this;
    this.isOver = true;
    member.calls--;
    member.instance.end(this.id);
    if (this.lent === 0) pool.release(member);
    this.freeShared?.();
    this.settle(outcome);
  }
}
