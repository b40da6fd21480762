import { once } from "node:events";
import type { EventBatch } from "@signalbox/shared/language/events";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import type { Json } from "@signalbox/shared/language/json";
import type { Flow } from "@signalbox/shared/language/schema";
import type { RunReport, RunSummary } from "@signalbox/shared/trace/report";
import type { SpanRecord, TracedMessage } from "@signalbox/shared/trace/span";
import { messagesOf, Trace } from "@signalbox/shared/trace/trace";
import { LRUCache } from "lru-cache";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";

/** How often a trace is looked at in case another process is writing it. */
const POLL_MS = 150;
/** A frame's worth of commits goes out as one batch. */
const FRAME_MS = 8;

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
    const { journal_id: journalId, revision } = await this.summary(runId);
    const tally = (await this.trace(journalId)).runs.get(runId)?.tally;
    if (!tally) throw new Refusal("not_found", `The journal of run ${runId} is gone.`);
    if (tally.finished) tally.finished = await this.store.payloads.hydrate(tally.finished);
    return tally.report(journalId, await this.stepIdsOf(revision), Date.now());
  }

  async input(runId: string): Promise<Json> {
    for await (const { events } of this.store.journal.read((await this.summary(runId)).journal_id))
      for (const event of events)
        if (event.type === "run_started" && event.run === runId)
          return (await this.store.payloads.hydrate(event)).payload ?? null;
    return null;
  }

  /** A page of a trace's spans, in the order in which they started, with their messages. */
  async spans(traceId: string, offset: number, limit: number) {
    const records: SpanRecord[] = [];
    for (const journalId of await this.store.runs.journalsOf(traceId)) {
      if (records.length > offset + limit) break;
      for (const record of (await this.trace(journalId)).records.values()) records.push(record);
    }
    const undelivered = offset === 0 ? await this.undelivered(traceId) : [];
    if (records.length + undelivered.length === 0) throw new Refusal("not_found", `There is no trace ${traceId}.`);
    const page = records.slice(offset, offset + limit);
    // A courier's own span would only repeat the messages of its step.
    const messages = [
      ...undelivered,
      ...page.filter(({ span, chain }) => span.kind !== "run" || !chain.routed).flatMap(messagesOf),
    ];
    return {
      spans: page.map(({ span }) => span),
      // A message that is routed is in its sender's span and in each receiver's.
      messages: [...new Map(messages.map((message) => [message.id, message])).values()],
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
  async *follow(traceId: string, seq: number, signal?: AbortSignal, gatherMs = FRAME_MS): AsyncGenerator<EventBatch> {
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
      await new Promise((resolve) => setTimeout(resolve, after === before ? FRAME_MS : gatherMs));
    }
  }

  /** A trace's messages that wait in the backlog or are dead letters. */
  private async undelivered(traceId: string): Promise<TracedMessage[]> {
    const { backlog, deadLetters } = this.store;
    if (!/^[0-9a-f]{32}$/.test(traceId)) return [];
    const halves = await Promise.all([traceId.slice(0, 16), traceId.slice(16)].map((half) => backlog.ofMessages(half)));
    return [...halves.flat(), ...(await deadLetters.list({ trace_id: traceId }, 1000, "asc"))]
      .filter(({ routed }) => routed.envelope.trace_id === traceId)
      .map(({ routed, payload = null, ref }) => ({ ...routed.envelope, payload, ...(ref && { payload_ref: ref }) }));
  }

  private async trace(journalId: string): Promise<Trace> {
    const trace = new Trace(journalId);
    for await (const { events } of this.store.journal.read(journalId)) for (const event of events) trace.apply(event);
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
