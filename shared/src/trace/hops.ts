import type { Carried, JournalEvent, Port } from "../language/events.ts";
import { isUnder, type SpanRecord } from "./span.ts";
import type { Trace } from "./trace.ts";

/** A message on its way from one party to another, or a failure in place of one. */
export interface Hop {
  /** The span whose request or reply it is. */
  record: SpanRecord;
  part: "request" | "reply";
  from: string;
  to: string;
  at: number;
  /** There if it went along a drawn edge. */
  edge?: { from: string; port: Port; to: string };
}

export const carriedBy = ({ record, part }: Hop): Carried | undefined => record[part];

/** Lists all the messages of a run, those of its items, tools, models and sub-flows too, as its events are read. */
export class HopLog {
  readonly hops: Hop[] = [];
  /** Each party's place, in the order in which they first took part. */
  readonly parties = new Map<string, number>();
  private seq = 0;

  constructor(
    private readonly trace: Trace,
    private readonly root: SpanRecord,
  ) {}

  /** Catches up with the trace, which has read the first events of `journal`. */
  update(journal: JournalEvent[]): void {
    for (const event of journal.slice(this.seq, this.trace.seq)) this.read(event);
    this.seq = this.trace.seq;
  }

  private read(event: JournalEvent): void {
    const record = "span" in event ? this.trace.records.get(event.span) : undefined;
    const { parent } = record ?? {};
    if (!record || !parent || record === this.root || record.span.kind === "work" || !isUnder(record, this.root))
      return;
    const { type, at } = event;
    const add = (hop: Omit<Hop, "at">) => {
      for (const party of [hop.from, hop.to]) if (!this.parties.has(party)) this.parties.set(party, this.parties.size);
      this.hops.push({ ...hop, at });
    };
    const [own, caller] = [this.partyOf(record), this.partyOf(parent)];
    if (type === "call_started" || type === "work_started") add({ record, part: "request", from: caller, to: own });
    // What comes to a run's first step is the run's input.
    if (type === "step_started" && event.from.length === 0)
      add({ record: parent, part: "request", from: caller, to: own });
    if (type !== "call_finished" && type !== "work_finished" && type !== "step_finished") return;
    const taken = type === "step_finished" ? (event.taken ?? []) : [];
    for (const { port, to } of taken) {
      const receiver = to === "$end" ? caller : this.stepName(record, to);
      add({ record, part: "reply", from: own, to: receiver, edge: { from: record.span.name, port, to } });
    }
    if (taken.length === 0 && record.span.status !== "cancelled") add({ record, part: "reply", from: own, to: caller });
  }

  private stepName({ span }: SpanRecord, step: string): string {
    return span.run_id === this.root.span.run_id ? step : `${this.trace.runs.get(span.run_id)?.root.span.name}/${step}`;
  }

  private partyOf(record: SpanRecord): string {
    const { span, parent } = record;
    if (record === this.root || !parent) return `(${span.name})`;
    if (span.kind === "run" || span.kind === "work") return this.partyOf(parent);
    if (span.kind === "step") return this.stepName(record, span.name);
    if (span.kind === "item") return `${this.partyOf(parent)}[]`;
    return span.kind === "fallback" ? span.name : `${span.kind}: ${span.name}`;
  }
}
