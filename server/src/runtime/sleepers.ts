import { setImmediate as nextTurn } from "node:timers/promises";
import type { LiveTrace } from "./live-trace.ts";
import type { Runtime } from "./runtime.ts";

const SHORTEST_SLEEP_MS = 5000;
/** Waking replays the journal, so a long one must have a long wait ahead. */
const SLEEP_MS_AN_EVENT = 2;
/** A trace is back in memory this long before its timer is due. */
const WAKES_EARLY_MS = 2000;
const TRACES_A_TURN = 100;

/** A trace that only waits, for a timer or a person, is dropped from memory, and read back when it is needed. */
export class Sleepers {
  private readonly waking = new Map<string, Promise<void>>();

  constructor(private readonly runtime: Runtime) {}

  /** Call it at the start of a turn, when no reply is between its timer and the engine. */
  sweep(): void {
    const { runs, clock, store, owner } = this.runtime;
    const traces = new Set<LiveTrace>();
    for (const { home } of runs.values()) traces.add(home);
    for (const trace of traces) {
      const due = trace.clock.nextDue;
      const isWorthIt = due - clock.now() > Math.max(SHORTEST_SLEEP_MS, trace.log.seq * SLEEP_MS_AN_EVENT);
      if (!isWorthIt || !trace.isResting || this.runtime.isAwaited(trace) || this.waking.has(trace.log.traceId))
        continue;
      trace.abandon();
      trace.log.include(
        store.owners.asleep(trace.log.traceId, owner, Number.isFinite(due) ? due - WAKES_EARLY_MS : null),
      );
    }
  }

  isWaking(traceId: string): boolean {
    return this.waking.has(traceId);
  }

  /** Does nothing to a trace that is not asleep. */
  wake(traceId: string): Promise<void> {
    const { store, owner, gateway, recovery } = this.runtime;
    const claim = async () => {
      await store.journal.settled();
      if (!gateway.isDraining && (await store.owners.claim(traceId, owner))) await recovery.resume(traceId);
    };
    const waking = this.waking.get(traceId) ?? claim().finally(() => this.waking.delete(traceId));
    this.waking.set(traceId, waking);
    return waking;
  }

  /** Wakes the traces that are due or are to be cancelled. */
  async wakeDue(): Promise<void> {
    const { store, clock, gateway } = this.runtime;
    while (!gateway.isDraining) {
      const due = await store.owners.due(clock.now(), TRACES_A_TURN);
      for (const traceId of due) await this.wake(traceId);
      if (due.length < TRACES_A_TURN) break;
      await nextTurn();
    }
  }
}
