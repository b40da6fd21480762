import type { Membership } from "../../queue/membership.ts";
import { WriteFailure } from "../../store/database.ts";
import type { LiveTrace } from "../live-trace.ts";
import type { Runtime } from "../runtime.ts";

const LOOK_EVERY_MS = 2000;

/**
 * Keeps the traces in memory to those that the database says are this process's. They come apart when it was taken for
 * dead, or when a connection broke between a commit and its answer.
 */
export class Custody {
  /** Nothing may be written until the next look. */
  isInDoubt = false;
  private doubts = 0;
  private lookedAt = 0;
  private strays = new Set<string>();

  constructor(
    private readonly runtime: Runtime,
    private readonly membership: Membership,
  ) {}

  doubt(): void {
    this.isInDoubt = true;
    this.doubts++;
  }

  async review(): Promise<void> {
    // While it is away, the others may yet take over.
    if (!this.membership.isInTouch) return;
    if (!this.isInDoubt && performance.now() - this.lookedAt < LOOK_EVERY_MS) return;
    const { store, owner, logger, recovery, sleepers, gateway } = this.runtime;
    const { doubts } = this;
    const stored = [...this.traces()].filter(({ log }) => log.seq > 0);
    const owned = await store.owners.tracesOf(owner);
    const unowned = stored.filter((trace) => !owned.has(trace.log.traceId) && !trace.isAbandoned);
    // A trace whose end is being committed has no owner either, and is not to be stopped.
    const ending = (trace: LiveTrace) => !this.isInDoubt && [...trace.runs].every(({ state }) => state.finished);
    for (const { log } of unowned.filter((trace) => trace.runs.size > 0 && !ending(trace)))
      store.journal.lose(log, new WriteFailure("conflict", "another process has taken the run over"));
    this.isInDoubt = this.doubts !== doubts;
    this.lookedAt = performance.now();

    // A trace that is falling asleep or waking is out of memory for a moment, so it must be missed twice.
    for (const { log } of this.traces()) owned.delete(log.traceId);
    const missedBefore = this.strays;
    this.strays = store.journal.trouble ? new Set() : owned;
    for (const traceId of this.strays) {
      if (!missedBefore.has(traceId) || sleepers.isWaking(traceId) || gateway.isDraining) continue;
      logger.info({ trace_id: traceId }, "A run of this process was not in its memory, and is resumed.");
      this.strays.delete(traceId);
      await recovery.resume(traceId);
    }
  }

  private traces(): Set<LiveTrace> {
    return new Set([...this.runtime.runs.values()].map(({ home }) => home));
  }
}
