import type { CachePolicy } from "@signalbox/shared/compiler/plan";
import { formatDuration } from "@signalbox/shared/language/duration";
import { type RunErrorCode, StepFailure } from "@signalbox/shared/language/errors";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import type { Message } from "@signalbox/shared/language/message";
import type { Clock } from "../clock.ts";
import { contentHash } from "../ids.ts";
import type { CachedReplies, Resemblance } from "../store/cached-replies.ts";
import type { Sender } from "./sender.ts";

/** These come of the request. Any other failure is the caller's own: its timeout, its budget, its cancellation. */
const SHARED_FAILURES: RunErrorCode[] = ["agent_error", "invalid_output"];

const SHORTEST_LOOK_MS = 100;

export const withSortedKeys = (_: string, value: unknown) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)))
    : value;

export function cacheKey(agent: string, settings: JsonObject, { action, payload }: Message): string {
  return contentHash(JSON.stringify([agent, action, settings, payload], withSortedKeys));
}

type Outcome = { payload: Json } | StepFailure | undefined;

interface Flight {
  outcome: Promise<Outcome>;
  attempt?: { usedMs: number };
}

/** The timeout of a call that waits for an identical one. It runs only while that one's does. */
interface Patience {
  agent: string;
  ms: number;
  signal: AbortSignal;
}

/** Gives how the other call ended and the time that is left, which is none if it has not ended. */
function follow(other: Flight, leftMs: number, clock: Clock, signal: AbortSignal) {
  const usedMs = () => other.attempt?.usedMs ?? 0;
  const mostMs = usedMs() + leftMs;
  return new Promise<{ outcome?: Outcome; leftMs: number }>((resolve) => {
    const end = (outcome?: Outcome) => {
      callOff();
      signal.removeEventListener("abort", onAbort);
      resolve({ outcome, leftMs: mostMs - usedMs() });
    };
    const look = () => {
      if (usedMs() >= mostMs) end();
      else callOff = clock.at(clock.now() + Math.max(mostMs - usedMs(), SHORTEST_LOOK_MS), look);
    };
    const onAbort = () => end();
    let callOff = clock.at(clock.now() + leftMs, look);
    signal.addEventListener("abort", onAbort);
    void other.outcome.then(end);
  });
}

/** The one call in flight for a key. Identical calls wait for it. */
export interface Lead {
  begin(attempt: Flight["attempt"]): void;
  succeed(payload: Json, resemblance?: Resemblance): void;
  /** Must be called, whatever has happened. */
  end(thrown?: unknown): void;
}

export type Found = { payload: Json; cached: "fresh" | "shared" } | Lead;

/** Replies that are reused: stored ones, and those that are on their way. */
export class ReplyCache {
  private readonly inFlight = new Map<string, Flight>();

  constructor(
    private readonly stored: CachedReplies,
    private readonly clock: Clock,
  ) {}

  /** Gives a reply, or the duty to get one. Throws if the identical call that it waited for has failed, or takes too long. */
  async find(key: string, policy: CachePolicy, sender: Sender, { agent, ms, signal }: Patience): Promise<Found> {
    let patienceMs = ms;
    for (let other = this.inFlight.get(key); other; other = this.inFlight.get(key)) {
      const { outcome, leftMs } = await follow(other, patienceMs, this.clock, signal);
      signal.throwIfAborted();
      if (outcome instanceof StepFailure) throw outcome;
      if (outcome) return { ...outcome, cached: "shared" };
      if (leftMs <= 0) throw new StepFailure("timeout", `"${agent}" did not answer within ${formatDuration(ms)}.`);
      patienceMs = leftMs;
    }
    let resolve: (outcome: Outcome) => void;
    const outcome = new Promise<Outcome>((settle) => {
      resolve = settle;
    });
    const flight: Flight = { outcome };
    this.inFlight.set(key, flight);
    const settle = (result: Outcome) => {
      if (this.inFlight.get(key) === flight) this.inFlight.delete(key);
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
      begin(attempt) {
        flight.attempt = attempt;
      },
      succeed: (payload, resemblance) => {
        hasSucceeded = true;
        sender.trace.include(...this.stored.put(key, payload, this.clock.now(), policy.freshMs + policy.staleMs));
        if (resemblance) sender.trace.include(this.stored.putResemblance(key, resemblance, this.clock.now()));
        resolve({ payload });
        // Until the reply is stored, a newcomer finds it here.
        void sender.trace.outcome().then(() => settle(undefined));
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
