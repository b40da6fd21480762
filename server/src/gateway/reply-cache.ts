import type { CachePolicy } from "@signalbox/shared/compiler/plan";
import { type RunErrorCode, StepFailure } from "@signalbox/shared/language/errors";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import type { Message } from "@signalbox/shared/language/message";
import type { Clock } from "../clock.ts";
import { contentHash } from "../ids.ts";
import type { CachedReplies } from "../store/cached-replies.ts";
import type { Sender } from "./sender.ts";

/** These come of the request. Any other failure is the caller's own: its timeout, its budget, its cancellation. */
const SHARED_FAILURES: RunErrorCode[] = ["agent_error", "invalid_output"];

const withSortedKeys = (_: string, value: unknown) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)))
    : value;

export function cacheKey(agent: string, settings: JsonObject, { action, payload }: Message): string {
  return contentHash(JSON.stringify([agent, action, settings, payload], withSortedKeys));
}

type Outcome = { payload: Json } | StepFailure | undefined;

/** The one call in flight for a key. Identical calls wait for it. */
export interface Lead {
  succeed(payload: Json): void;
  /** Must be called, whatever has happened. */
  end(thrown?: unknown): void;
}

export type Found = { payload: Json; cached: "fresh" | "shared" } | Lead;

/** Replies that are reused: stored ones, and those that are on their way. */
export class ReplyCache {
  private readonly inFlight = new Map<string, Promise<Outcome>>();

  constructor(
    private readonly stored: CachedReplies,
    private readonly clock: Clock,
  ) {}

  /** Gives a reply, or the duty to get one. Throws if the identical call that it waited for has failed. */
  async find(key: string, policy: CachePolicy, sender: Sender): Promise<Found> {
    for (let other = this.inFlight.get(key); other; other = this.inFlight.get(key)) {
      const outcome = await other;
      if (outcome instanceof StepFailure) throw outcome;
      if (outcome) return { ...outcome, cached: "shared" };
    }
    let resolve: (outcome: Outcome) => void;
    const outcome = new Promise<Outcome>((settle) => {
      resolve = settle;
    });
    this.inFlight.set(key, outcome);
    const settle = (result: Outcome) => {
      if (this.inFlight.get(key) === outcome) this.inFlight.delete(key);
      resolve(result);
    };
    const fresh = await this.stored.storedAfter(key, this.clock.now() - policy.freshMs).catch((thrown) => {
      settle(undefined);
      throw thrown;
    });
    if (fresh) {
      settle(undefined);
      return { ...fresh, cached: "fresh" };
    }
    let hasSucceeded = false;
    return {
      succeed: (payload) => {
        hasSucceeded = true;
        sender.trace.include(...this.stored.put(key, payload, this.clock.now(), policy.freshMs + policy.staleMs));
        resolve({ payload });
        // Until the reply is stored, a newcomer finds it here.
        void sender.trace.committed().then(() => settle(undefined));
      },
      end(thrown) {
        const isShared = thrown instanceof StepFailure && SHARED_FAILURES.includes(thrown.failure.code);
        if (!hasSucceeded) settle(isShared ? thrown : undefined);
      },
    };
  }

  stale(key: string, { freshMs, staleMs }: CachePolicy) {
    return this.stored.storedAfter(key, this.clock.now() - freshMs - staleMs);
  }
}
