import type { Callee, RetryPolicy } from "@signalbox/shared/compiler/plan";
import { type Failure, messageOf, type RunErrorCode, StepFailure } from "@signalbox/shared/language/errors";
import type { AttemptFailed, AttemptStarted } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import type { Variables } from "@signalbox/shared/language/variables";
import { type Clock, sleepUntil } from "../clock.ts";
import type { TraceLog } from "../store/journal.ts";
import { Attempt } from "./attempt.ts";
import type { Gateway } from "./gateway.ts";
import type { BoundAgent, Scope } from "./registry.ts";

const RETRIED: RunErrorCode[] = ["agent_error", "timeout", "invalid_output"];
const LONGEST_BACKOFF_MS = 3_600_000;
const LONGEST_MESSAGE = 4000;

export interface DeliveryRequest {
  callee: Callee;
  /** `message` is the request. */
  variables: Variables;
  timeoutMs?: number;
  retry?: RetryPolicy;
}

export type Reply = { attempt: number } & (
  | { payload: Json; error?: undefined }
  | { payload?: undefined; error: Failure }
);

/** Whoever sends a message: a run's step, or anything else that has a trace. */
export interface Sender {
  scope: Scope;
  trace: TraceLog;
  clock: Clock;
  /** The slots that its callers hold while they wait for it. */
  heldSlots: readonly string[];
  record(event: AttemptStarted | AttemptFailed): void;
  onReply(span: string, reply: Reply): void;
  runFlow(
    name: string,
    call: { variables: Variables; signal: AbortSignal; heldSlots: readonly string[] },
  ): Promise<Json>;
}

/** Takes one message to its agent: finds it, waits for its limits, and tries as often as the policy allows. */
export class Delivery {
  private isCancelled = false;
  /** Aborts whatever the delivery is waiting for or doing at the moment. */
  private stage: { abort(reason: unknown): void } | undefined;

  constructor(
    private readonly gateway: Gateway,
    private readonly sender: Sender,
    private readonly request: DeliveryRequest,
  ) {}

  /** `progress` is the delivery's last event, if an earlier process began it. */
  async start(progress?: AttemptStarted | AttemptFailed): Promise<void> {
    const { sender, request } = this;
    const span = request.variables.message.span_id;
    for (let last = progress; !this.isCancelled; ) {
      const attempt = last ? last.attempt + (last.type === "attempt_failed" ? 1 : 0) : 1;
      try {
        if (last?.type === "attempt_failed") await sleepUntil(sender.clock, last.retry_at, this.newSignal());
        await this.attempt(attempt, last?.type === "attempt_started" ? last : undefined);
        return;
      } catch (thrown) {
        if (this.isCancelled) return;
        const failure = thrown instanceof StepFailure ? thrown : new StepFailure("agent_error", messageOf(thrown));
        const error = {
          ...failure.failure,
          message: this.gateway.services.project.secrets.blank(failure.message).slice(0, LONGEST_MESSAGE),
        };
        const pause = this.pauseAfter(attempt, failure);
        if (pause === undefined) return sender.onReply(span, { attempt, error });
        const at = sender.clock.now();
        last = { type: "attempt_failed", at, span, attempt, error, retry_at: at + pause };
        sender.record(last);
      }
    }
  }

  cancel(): void {
    this.isCancelled = true;
    this.stage?.abort(new Error("The call was cancelled."));
  }

  private newSignal(): AbortSignal {
    const controller = new AbortController();
    this.stage = controller;
    return controller.signal;
  }

  private pauseAfter(attempt: number, { failure, advice }: StepFailure): number | undefined {
    const { retry } = this.request;
    if (!retry || attempt > retry.times || advice.permanent || !RETRIED.includes(failure.code)) return undefined;
    const backedOff =
      retry.delayMs === 0
        ? 0
        : Math.min(retry.delayMs * retry.backoff ** (attempt - 1), Math.max(LONGEST_BACKOFF_MS, retry.delayMs));
    return Math.round(Math.max(backedOff, advice.retryAfterMs ?? 0));
  }

  private async attempt(number: number, interrupted: AttemptStarted | undefined): Promise<void> {
    const { gateway, sender, request } = this;
    const { registry, pacer } = gateway;
    const agent = registry.resolve(request.callee, request.variables.message.action, sender.scope);
    const variables = number === 1 ? request.variables : { ...request.variables, attempt: number };
    const settings = agent.settings(variables);
    // A sub-flow works inside the slot of the call that waits for it.
    const paces = agent
      .paces()
      .map((pace) => (sender.heldSlots.includes(pace.key) ? { ...pace, concurrency: undefined } : pace));
    let release: (() => void) | undefined;
    this.count(agent, 1);
    try {
      if (paces.length > 0) release = await pacer.admit(paces, this.newSignal());
      if (this.isCancelled || gateway.isDraining) return;
      const heldSlots = paces.length > 0 ? [...sender.heldSlots, ...paces.map(({ key }) => key)] : sender.heldSlots;
      const attempt = new Attempt(gateway, sender, agent, { settings, variables, heldSlots });
      this.stage = attempt;
      await attempt.make(request.timeoutMs, interrupted, (payload) =>
        sender.onReply(variables.message.span_id, { attempt: number, payload }),
      );
    } finally {
      this.count(agent, -1);
      release?.();
    }
  }

  private count({ key }: BoundAgent, change: number): void {
    const { load } = this.gateway.registry;
    load.set(key, (load.get(key) ?? 0) + change);
  }
}
