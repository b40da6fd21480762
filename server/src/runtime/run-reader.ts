import { once } from "node:events";
import type { EventBatch } from "@signalbox/shared/language/events";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import type { Json } from "@signalbox/shared/language/json";
import type { Flow } from "@signalbox/shared/language/schema";
import type { RunReport, RunSummary } from "@signalbox/shared/trace/report";
import { messagesOf, Trace } from "@signalbox/shared/trace/trace";
import { LRUCache } from "lru-cache";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";

/** How often a trace is looked at in case another process is writing it. */
const POLL_MS = 150;

/** Answers questions about runs from the store alone, whichever process advances them. */
export class RunReader {
  private readonly stepIds = new LRUCache<string, string[]>({ max: 50 });

  constructor(private readonly store: Store) {}

  async summary(runId: string): Promise<RunSummary> {
    const summary = await this.store.runs.get(runId);
    if (!summary) throw new Refusal("not_found", `There is no run ${runId}. It may have passed its retention.`);
    return summary;
  }

  async report(runId: string): Promise<RunReport> {
    const { trace_id: traceId, revision } = await this.summary(runId);
    const tally = (await this.trace(traceId)).runs.get(runId)?.tally;
    if (!tally) throw new Refusal("not_found", `The journal of run ${runId} is gone.`);
    if (tally.finished) tally.finished = await this.store.payloads.hydrate(tally.finished);
    return tally.report(traceId, await this.stepIdsOf(revision), Date.now());
  }

  async input(runId: string): Promise<Json> {
    for await (const { events } of this.store.journal.read((await this.summary(runId)).trace_id))
      for (const event of events)
        if (event.type === "run_started" && event.run === runId)
          return (await this.store.payloads.hydrate(event)).payload ?? null;
    return null;
  }

  /** A page of a trace's spans, in the order in which they started, with their messages. */
  async spans(traceId: string, offset: number, limit: number) {
    const records = [...(await this.trace(traceId)).records.values()];
    const page = records.slice(offset, offset + limit);
    return {
      spans: page.map(({ span }) => span),
      messages: page.flatMap(messagesOf),
      next_cursor: offset + limit < records.length ? String(offset + limit) : null,
    };
  }

  async payload(hash: string): Promise<Uint8Array> {
    const bytes = await this.store.payloads.bytes(hash);
    if (!bytes) throw new Refusal("not_found", `There is no payload ${hash}. Its run may have passed its retention.`);
    return bytes;
  }

  /**
   * A trace's events after `seq`, as they are committed, until its run has ended. All of them are read from the store, so
   * none is missed or repeated, and a slow follower makes the server hold nothing.
   */
  async *follow(traceId: string, seq: number, signal?: AbortSignal): AsyncGenerator<EventBatch> {
    const { journal, runs } = this.store;
    for (let after = seq; !signal?.aborted; ) {
      const hasEnded = await runs.hasEnded(traceId);
      if (hasEnded === undefined) throw new Refusal("not_found", `There is no trace ${traceId}.`);
      const before = after;
      for await (const batch of journal.read(traceId, after)) {
        after = batch.seq;
        yield batch;
      }
      if (hasEnded) return;
      if (after === before)
        await once(journal.growth, traceId, { signal: AbortSignal.timeout(POLL_MS) }).catch(() => {});
      // A frame's worth of commits goes out as one batch.
      await new Promise((resolve) => setTimeout(resolve, 8));
    }
  }

  private async trace(traceId: string): Promise<Trace> {
    const trace = new Trace(traceId);
    for await (const { events } of this.store.journal.read(traceId)) for (const event of events) trace.apply(event);
    if (trace.records.size === 0) throw new Refusal("not_found", `There is no trace ${traceId}.`);
    return trace;
  }

  private async stepIdsOf(revision: string): Promise<string[]> {
    const ids =
      this.stepIds.get(revision) ??
      (parseFlowSource(await this.store.revisions.text(revision)).value as Flow).steps.map(({ id }) => id);
    this.stepIds.set(revision, ids);
    return ids;
  }
}
