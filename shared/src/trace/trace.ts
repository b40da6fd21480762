import type { Failure } from "../language/errors.ts";
import type {
  CallFinished,
  CallStarted,
  Carried,
  JournalEvent,
  Replied,
  RunFinished,
  RunStarted,
  Spent,
  StepFinished,
  StepStarted,
  WorkStarted,
} from "../language/events.ts";
import { chainOf, traceIdOf } from "../language/message.ts";
import { addUsage } from "../language/usage.ts";
import type { Mark } from "./marks.ts";
import { RunTally } from "./report.ts";
import {
  isAsking,
  isWork,
  type Passage,
  replyOf,
  requestOf,
  type Span,
  type SpanRecord,
  type TracedMessage,
} from "./span.ts";

export interface TracedRun {
  tally: RunTally;
  root: SpanRecord;
  /** Each step's spans, one for each time it started. */
  stepSpans: Map<string, SpanRecord[]>;
  passages: Passage[];
  /** The number of the event that last skipped each step. */
  skips: Map<string, number>;
}

type Opening = Pick<Span, "span_id" | "kind" | "name" | "started_at"> & Partial<Span>;

function carried({ payload, ref }: Carried): Carried | undefined {
  if (ref) return { ref };
  return payload === undefined ? undefined : { payload };
}

/** Reads a trace's events, one at a time and in order, into runs, spans and messages. It updates in place. */
export class Trace {
  readonly runs = new Map<string, TracedRun>();
  /** In the order in which they started. */
  readonly records = new Map<string, SpanRecord>();
  /** How many events it has read. */
  seq = 0;

  /** Once its first run has started, the trace's own id, which need not be its journal's. */
  constructor(public id: string) {}

  /** A message's id ends with its span's, unless it is the one that the first run delivers. */
  message(id: string): TracedMessage | undefined {
    const [first] = this.runs.values();
    const routed = first?.root.chain.routed;
    const record = this.records.get(routed?.envelope.id === id ? routed.span : id.slice(16));
    return record && messagesOf(record).find((message) => message.id === id);
  }

  apply(event: JournalEvent): void {
    this.seq++;
    this.read(event);
    const runId = "run" in event ? event.run : this.records.get(event.span)?.span.run_id;
    if (runId !== undefined) this.runs.get(runId)?.tally.apply(event);
    // The tally adds a run's own marks, such as `drilled`, as the run finishes.
    if (event.type === "run_finished") this.finishRun(event);
  }

  private read(event: JournalEvent): void {
    const record = "span" in event ? this.records.get(event.span) : undefined;
    switch (event.type) {
      case "run_started":
        this.startRun(event);
        break;
      case "step_started":
        this.startStep(event);
        break;
      case "call_started":
        this.startCall(event);
        break;
      case "work_started":
        // A call that a crash cut short is made again under its own span.
        if (record) reopen(record);
        else this.startWork(event);
        break;
      case "attempt_started":
        if (record && event.repeated) endAttempt(record, event.at, { interrupted: true });
        record?.span.attempts.push({
          attempt: event.attempt,
          agent: event.agent,
          started_at: event.at,
          ended_at: null,
        });
        break;
      case "attempt_failed":
        if (record) endAttempt(record, event.at, { error: event.error, retry_at: event.retry_at });
        break;
      case "replied":
        if (record && !event.again) takeReply(record, event);
        break;
      case "admitted":
        if (record) record.span.admitted_at = event.at;
        break;
      case "spent":
        this.spend(event);
        break;
      case "asked": {
        const { id, at, prompt, form, tool } = event;
        if (record) Object.assign(record.span, { status: "waiting", question: { id, at, prompt, form, tool } });
        if (record) record.shown = carried(event);
        break;
      }
      case "answered": {
        const { at, approve, comment } = event;
        if (record) Object.assign(record.span, { status: "running", answer: { at, approve, comment } });
        break;
      }
      case "wait_changed":
        if (record) record.span.status = event.waits ? "waiting" : "running";
        break;
      case "logged":
        record?.span.logs.push({ at: event.at, text: event.text });
        break;
      case "work_finished":
        if (record) end(record, event.at, event.error ? "failed" : "succeeded", event.error);
        if (record) Object.assign(record, { reply: carried(event), closed: this.seq });
        break;
      case "call_finished":
        if (record) this.finishCall(record, event);
        break;
      case "step_finished":
        if (record) this.finishStep(record, event);
        break;
      case "steps_skipped":
        for (const step of event.steps) this.runs.get(event.run)?.skips.set(step, this.seq);
        break;
    }
  }

  private finishCall(record: SpanRecord, event: StepFinished | CallFinished): void {
    const { span, parent } = record;
    finish(record, event, this.seq, this.runs.get(span.run_id)?.tally.marksAt(event));
    if (span.kind !== "item" || !parent) return;
    parent.itemsDone = (parent.itemsDone ?? 0) + 1;
    if (event.status === "failed") parent.itemsFailed = (parent.itemsFailed ?? 0) + 1;
  }

  private finishStep(record: SpanRecord, event: StepFinished): void {
    this.finishCall(record, event);
    record.taken = event.taken;
    for (const { port, to } of event.taken ?? [])
      this.runs.get(event.run)?.passages.push({ span_id: event.span, from: event.step, port, to, at: event.at });
  }

  private finishRun(event: RunFinished): void {
    const run = this.runs.get(event.run);
    if (!run) return;
    const { parent } = run.tally.started;
    const marks = event.status === "succeeded" ? run.tally.marks : undefined;
    finish(run.root, event, this.seq, marks);
    if (parent) this.runs.get(parent.run)?.tally.mark(parent.delivery, marks);
  }

  private startRun(event: RunStarted): void {
    const parent = event.parent && this.records.get(event.parent.span);
    const opening = {
      span_id: event.span,
      kind: "run",
      name: event.flow,
      started_at: event.at,
      run_id: event.run,
      step: null,
    } as const;
    this.id = traceIdOf(this.id, event);
    const root = this.open(parent, opening, carried(event));
    root.chain = chainOf(this.id, event);
    if (!parent) root.span.parent_span_id = event.upstream?.span_id ?? null;
    this.runs.set(event.run, {
      tally: new RunTally(event),
      root,
      stepSpans: new Map(),
      passages: [],
      skips: new Map(),
    });
  }

  private startStep(event: StepStarted): void {
    const run = this.runs.get(event.run);
    if (!run) return;
    const { span, step, at, target, action, pass, items, missing, partial, lowered, edited, from } = event;
    const senders = from.flatMap((id) => this.records.get(id) ?? []);
    const incoming = (senders[0] ? senders[0].reply : run.root.request) ?? { payload: null };
    const opening = {
      span_id: span,
      kind: "step",
      name: step,
      step,
      started_at: at,
      target,
      action,
      pass,
      items,
      missing,
      partial,
      lowered,
      edited,
      caused_by: from,
    } as const;
    const record = this.open(run.root, opening, carried(event) ?? incoming);
    record.sender = senders.length === 1 ? (senders[0]?.span.name ?? "") : run.root.span.name;
    record.metadata = event.metadata;
    record.causes = senders;
    for (const sender of senders) {
      sender.effects ??= [];
      sender.effects.push(record);
    }
    const earlier = run.stepSpans.get(step);
    if (earlier) earlier.push(record);
    else run.stepSpans.set(step, [record]);
  }

  private startCall(event: CallStarted): void {
    const parent = this.records.get(event.parent);
    if (!parent) return;
    const { span, at, item, target, fallback, edited } = event;
    const name = fallback ? `fallback: ${target}` : `${parent.span.name}[${item}]`;
    const opening = {
      span_id: span,
      kind: fallback ? "fallback" : "item",
      name,
      started_at: at,
      item,
      target,
      edited,
      action: parent.span.action,
    } as const;
    this.open(parent, opening, carried(event) ?? parent.request).sender = parent.sender;
  }

  private startWork(event: WorkStarted): void {
    const { span, kind = "work", name, at } = event;
    this.open(this.records.get(event.parent), { span_id: span, kind, name, started_at: at }, carried(event));
  }

  private spend({ span: spender, usage }: Spent): void {
    for (let record = this.records.get(spender); record; record = record.parent) {
      const { span } = record;
      span.usage = addUsage(span.usage, usage);
      if (span.kind === "step") this.runs.get(span.run_id)?.tally.spend(span.name, usage);
    }
  }

  private open(parent: SpanRecord | undefined, opening: Opening, request?: Carried): SpanRecord {
    const span: Span = {
      parent_span_id: parent?.span.span_id ?? null,
      trace_id: this.id,
      run_id: parent?.span.run_id ?? "",
      step: parent?.span.step ?? null,
      status: "running",
      ended_at: null,
      attempts: [],
      logs: [],
      ...opening,
    };
    const chain = parent?.chain ?? { traceId: this.id, priority: 0, hops: 0, topic: null, metadata: {} };
    const sender = parent?.span.name ?? "user";
    const record: SpanRecord = {
      span,
      chain,
      sender,
      parent,
      children: [],
      opened: this.seq,
      request,
      metadata: parent?.metadata,
    };
    parent?.children.push(record);
    this.records.set(span.span_id, record);
    return record;
  }
}

export function messagesOf(record: SpanRecord): TracedMessage[] {
  return [requestOf(record), replyOf(record)].filter((message) => message !== undefined);
}

function reopen(record: SpanRecord): void {
  record.span.ended_at = null;
  record.span.status = isAsking(record) ? "waiting" : "running";
}

function takeReply(record: SpanRecord, event: Replied): void {
  const error = event.error ?? event.cause;
  endAttempt(record, event.at, error && { error });
  record.reply = carried(event);
  record.details = event.details;
  if (event.cached) record.span.cached = event.cached;
  if (event.similarity !== undefined) record.span.similarity = event.similarity;
  if (event.cached === "stale") record.span.degraded = true;
}

function endAttempt(record: SpanRecord, at: number, outcome?: Partial<Span["attempts"][number]>): void {
  const attempt = record.span.attempts.at(-1);
  if (attempt?.ended_at !== null) return;
  Object.assign(attempt, { ended_at: at }, outcome);
  if (record.span.status === "waiting") record.span.status = "running";
  endLeftoverWork(record, at);
}

/** An agent that was stopped cannot close the spans that it opened. */
function endLeftoverWork(record: SpanRecord, at: number): void {
  for (const child of record.children)
    if (isWork(child.span) && child.span.ended_at === null) end(child, at, "cancelled");
}

function end(record: SpanRecord, at: number, status: Span["status"], error?: Failure): void {
  Object.assign(record.span, { status, ended_at: at }, error && { error });
  endAttempt(record, at);
  endLeftoverWork(record, at);
}

function finish(
  record: SpanRecord,
  event: StepFinished | CallFinished | RunFinished,
  seq: number,
  marks?: Mark[],
): void {
  end(record, event.at, event.status, event.error);
  if ("degraded" in event && event.degraded) record.span.degraded = true;
  if ("supplied" in event) record.span.supplied = event.supplied;
  record.closed = seq;
  if (marks) record.span.marks = marks;
  const hasOutput = event.status === "succeeded" || event.status === "bypassed";
  record.reply = carried(event) ?? (hasOutput ? (record.reply ?? record.request) : undefined);
}
