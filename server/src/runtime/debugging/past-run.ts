import type { Supplies } from "@signalbox/shared/language/debug";
import type { Carried, RunStarted } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { hasOutput } from "@signalbox/shared/trace/span";
import { Trace, type TracedRun } from "@signalbox/shared/trace/trace";
import { Refusal } from "../../refusal.ts";
import type { Store } from "../../store/store.ts";

/** An earlier run, read for what another can take from it. */
export class PastRun {
  static async read(store: Store, runId: string): Promise<PastRun> {
    const summary = await store.runs.get(runId);
    const trace = new Trace(summary?.journal_id ?? "");
    for await (const { events } of store.journal.read(trace.id)) for (const event of events) trace.apply(event);
    const run = trace.runs.get(runId);
    if (!run) throw new Refusal("not_found", `There is no run ${runId}. It may have passed its retention.`);
    return new PastRun(store, trace, run);
  }

  private constructor(
    private readonly store: Store,
    readonly trace: Trace,
    readonly run: TracedRun,
  ) {}

  get started(): RunStarted {
    return this.run.tally.started;
  }

  /** Each start of one of its steps, in order. */
  get steps(): SpanRecord[] {
    return this.run.root.children;
  }

  async value(carried: Carried | undefined): Promise<Json> {
    return carried?.ref ? this.store.payloads.json(carried.ref.hash) : (carried?.payload ?? null);
  }

  /** What it was given in place of earlier steps, if it ran one step alone. */
  async aloneStart(): Promise<Supplies["alone"]> {
    const { alone, supplies } = this.started.debug ?? {};
    return alone && supplies ? ((await this.store.payloads.json(supplies)) as Supplies).alone : undefined;
  }

  /** What a step gave in one of its passes, or in the last that gave anything. */
  async outputOf(step: string, spanId?: string): Promise<Json | undefined> {
    const passes = (this.run.stepSpans.get(step) ?? []).filter(hasOutput);
    const record = passes.find(({ span }) => span.span_id === spanId) ?? passes.at(-1);
    return record && this.value(record.reply);
  }

  sendersOf({ span }: SpanRecord): SpanRecord[] {
    return (span.caused_by ?? []).flatMap((id) => this.trace.records.get(id) ?? []);
  }

  /** The spans from one of its steps down to this one. Empty for the run's own span. */
  pathTo(spanId: string): SpanRecord[] {
    const path: SpanRecord[] = [];
    for (let record = this.trace.records.get(spanId); record !== this.run.root; ) {
      if (!record) throw new Refusal("not_found", `The run has no span ${spanId}.`);
      path.unshift(record);
      record = this.trace.records.get(record.span.parent_span_id ?? "");
    }
    return path;
  }
}
