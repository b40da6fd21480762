import type { CachePolicy } from "@signalbox/shared/compiler/plan";
import { FALLS_BACK, type RunErrorCode, type StepFailure } from "@signalbox/shared/language/errors";
import type { DeliveryEvent } from "@signalbox/shared/language/events";
import type { JsonObject } from "@signalbox/shared/language/json";
import { sleepUntil } from "../clock.ts";
import { Attempt, DEFAULT_TIMEOUT_MS } from "./attempt.ts";
import type { Gateway } from "./gateway.ts";
import { withHooks } from "./hooked-agent.ts";
import { Progress } from "./progress.ts";
import type { BoundAgent, Registry } from "./registry.ts";
import { cacheKey, type Lead } from "./reply-cache.ts";
import type { DeliveryRequest, Reply, Sender } from "./sender.ts";
import type { Lookup } from "./similar/similar-reply.ts";
import { storableFailure, toStepFailure } from "./storable.ts";

const RETRIED: RunErrorCode[] = ["agent_error", "timeout", "invalid_output"];
const LONGEST_BACKOFF_MS = 3_600_000;

type Logged = Pick<Reply, "attempt" | "error" | "cached"> & { retry_in_ms?: number };

/** Takes one message to its agent: finds it, looks in the cache, and tries as often as the policy allows. */
export class Delivery {
  isCancelled = false;
  /** Aborts whatever the delivery is waiting for or doing at the moment. */
  private stage: { abort(reason: unknown): void; isResting: boolean } | undefined;
  private cacheKey: string | undefined;
  private similar: Lookup | undefined;
  private agentName: string | undefined;

  /** `progress` is given if an earlier process began the delivery. */
  constructor(
    readonly gateway: Gateway,
    readonly sender: Sender,
    readonly request: DeliveryRequest,
    readonly progress = new Progress(),
  ) {}

  /** It only waits, in a way that its events are enough to take up again. */
  get isResting(): boolean {
    return this.stage?.isResting ?? false;
  }

  async start(): Promise<void> {
    const { sender, request, progress } = this;
    while (!this.isCancelled) {
      const { last } = progress;
      const attempt = last ? last.attempt + (last.type === "attempt_failed" ? 1 : 0) : 1;
      try {
        if (last?.type === "attempt_failed") await this.sleepUntil(last.retry_at);
        await this.attempt(attempt);
        return;
      } catch (thrown) {
        if (this.isCancelled) return;
        const error = storableFailure(thrown, this.gateway.services.project.secrets);
        const pause = this.pauseAfter(attempt, toStepFailure(thrown));
        sender.withdraw(request.span);
        if (pause === undefined) {
          const stale = this.cacheKey && FALLS_BACK.includes(error.code) && (await this.staleReply(this.cacheKey));
          return this.reply(stale ? { attempt, ...stale, cached: "stale", cause: error } : { attempt, error });
        }
        const at = sender.clock.now();
        this.record({ type: "attempt_failed", at, span: request.span, attempt, error, retry_at: at + pause });
        this.log("info", "An attempt failed, and will be made again.", { attempt, error, retry_in_ms: pause });
      }
    }
  }

  cancel(): void {
    this.isCancelled = true;
    this.stage?.abort(new Error("The call was cancelled."));
  }

  record(event: DeliveryEvent): void {
    this.progress.apply(event);
    this.sender.record(event);
  }

  private reply(reply: Reply): void {
    if (this.isCancelled) return;
    const { attempt, cached } = reply;
    const error = reply.error ?? reply.cause;
    if (error) this.log("warn", "A delivery failed.", { attempt, error, cached });
    else this.log("debug", "A message was delivered.", { attempt, cached });
    this.sender.onReply(this.request.span, reply);
  }

  /** Payloads stay out of the log. Its ids lead to them in the trace. */
  private log(level: "warn" | "info" | "debug", text: string, { error, ...facts }: Logged): void {
    const { gateway, sender, request } = this;
    const { logger } = gateway.services;
    if (!logger.isLevelEnabled(level)) return;
    const entry = {
      trace_id: sender.outerTraceId,
      span_id: request.span,
      run_id: sender.id,
      flow: sender.scope.plan.name,
      step: request.step,
      agent: this.agentName ?? request.callee.target,
      topic: request.variables.message.topic,
      ...facts,
      error: error && { code: error.code, message: error.message },
    };
    logger[level](entry, text);
  }

  private async sleepUntil(time: number): Promise<void> {
    const controller = new AbortController();
    this.stage = { abort: (reason) => controller.abort(reason), isResting: true };
    await sleepUntil(this.sender.clock, time, controller.signal);
    this.stage = undefined;
  }

  private staleReply(key: string) {
    const { cache } = this.request;
    return cache && this.gateway.cache.stale(key, cache);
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

  private async attempt(number: number): Promise<void> {
    const { gateway, sender, request } = this;
    const variables = number === 1 ? request.variables : { ...request.variables, attempt: number };
    const agent =
      gateway.rehearsal?.cast({
        delivery: this,
        variables,
        target: request.callee.target,
        isBeneath: false,
        find: (registry) => this.findAgent(registry),
      }) ?? this.findAgent(gateway.registry);
    this.agentName = agent.name;
    const settings = agent.settings(variables);
    let lead: Lead | undefined;
    if (request.cache && (agent.kind?.isCacheable?.(settings) ?? true)) {
      this.cacheKey = cacheKey(agent.key, settings, variables.message);
      const controller = new AbortController();
      this.stage = { abort: (reason) => controller.abort(reason), isResting: false };
      const patience = { agent: agent.name, ms: request.timeoutMs ?? DEFAULT_TIMEOUT_MS, signal: controller.signal };
      const found = await gateway.cache.find(this.cacheKey, request.cache, sender, patience);
      if ("payload" in found) return this.reply({ attempt: number, ...found });
      lead = found;
    }
    this.count(agent, 1);
    try {
      // A mocked call must not reach the embedding model, nor a drill be hidden by a reply from the cache.
      if (
        lead &&
        request.cache?.similar !== undefined &&
        !this.similar &&
        !agent.isRehearsed &&
        !gateway.rehearsal?.skipsCache
      ) {
        this.similar = await this.lookForSimilar(agent, settings, request.cache);
        if (this.similar.found) return this.reply({ attempt: number, ...this.similar.found, cached: "similar" });
      }
      if (this.isCancelled) return;
      const attempt = new Attempt(this, agent, settings, variables);
      this.stage = attempt;
      lead?.begin(attempt);
      await attempt.make((payload) => {
        lead?.succeed(payload, this.similar?.resemblance);
        this.reply({ attempt: number, payload, details: attempt.details });
        if (agent.answersTwice) this.reply({ attempt: number, payload, details: attempt.details, again: true });
      });
    } catch (thrown) {
      lead?.end(thrown);
      throw thrown;
    } finally {
      lead?.end();
      this.count(agent, -1);
    }
  }

  private async lookForSimilar(agent: BoundAgent, settings: JsonObject, policy: CachePolicy): Promise<Lookup> {
    const controller = new AbortController();
    this.stage = { abort: (reason) => controller.abort(reason), isResting: false };
    this.gateway.working++;
    try {
      const { findSimilar } = await import("./similar/similar-reply.ts");
      return await findSimilar(this, agent, settings, policy, controller.signal);
    } finally {
      this.gateway.working--;
    }
  }

  private findAgent(registry: Registry): BoundAgent {
    const { gateway, sender, request } = this;
    const { action, topic } = request.variables.message;
    const agent = registry.resolve(request.callee, action, sender.scope);
    const hooks = sender.routed && gateway.services.project.hooks.forTopic(topic ?? "");
    return sender.routed && hooks?.length ? withHooks(agent, hooks, sender.routed.to) : agent;
  }

  private count({ key }: BoundAgent, change: number): void {
    const { load } = this.gateway.registry;
    const calls = (load.get(key) ?? 0) + change;
    if (calls === 0) load.delete(key);
    else load.set(key, calls);
  }
}
