import type { Span, SpanRecord } from "./span.ts";

/** `queued` is for a limit's sake, `backoff` is the pause before a retry, and `person` a wait for an answer. */
export type PhaseKind = "queued" | "working" | "backoff" | "person";
export type Phase = { kind: PhaseKind; from: number; to: number };

/** A span's time, in order and without gaps, by what it was spent on. */
export function phasesOf(span: Span, now: number): Phase[] {
  const { started_at, attempts, admitted_at, question, answer } = span;
  const end = span.ended_at ?? Math.max(now, started_at);
  const isUndelivered =
    span.target !== undefined && span.items === undefined && !span.cached && !span.degraded && !span.error;
  const isQueued = admitted_at !== undefined || attempts.length > 0 || isUndelivered;
  const changes: [at: number | null | undefined, kind: PhaseKind][] = [
    [started_at, isQueued ? "queued" : "working"],
    [admitted_at, "working"],
  ];
  for (const { started_at, ended_at, retry_at, interrupted } of attempts) {
    // An attempt that is made again after a restart goes on waiting for the same answer.
    const stillAsks = question && question.at < started_at && started_at < (answer?.at ?? Infinity);
    changes.push([started_at, stillAsks ? "person" : "working"]);
    if (retry_at !== undefined && !interrupted) changes.push([ended_at, "backoff"], [retry_at, "queued"]);
  }
  changes.push([question?.at, "person"], [answer?.at, "working"]);
  const known = changes
    .flatMap(([from, kind]) => (typeof from === "number" && from <= end ? { kind, from } : []))
    .sort((left, right) => left.from - right.from);
  const phases = known.map(({ kind, from }, index) => ({ kind, from, to: known[index + 1]?.from ?? end }));
  return phases.filter(({ from, to }) => to > from);
}

export function timeIn(phases: Phase[], kind: PhaseKind): number {
  return phases.reduce((sum, phase) => sum + (phase.kind === kind ? phase.to - phase.from : 0), 0);
}

const closedAt = (record: SpanRecord | undefined) => record?.closed ?? 0;

function lastToClose(records: SpanRecord[]): SpanRecord | undefined {
  let last: SpanRecord | undefined;
  for (const record of records) if (closedAt(record) > closedAt(last)) last = record;
  return last;
}

/** A run's steps, from its last one back along the senders that each had to wait for. */
function criticalSteps({ children, span }: SpanRecord): SpanRecord[] {
  const path: SpanRecord[] = [];
  const cancelled = children.filter((step) => step.span.status === "cancelled");
  // The steps that a failure cancels close after it, but did not hold the run up.
  const failed =
    span.error?.code !== "run_timeout" &&
    span.status === "failed" &&
    children.filter((step) => step.span.status === "failed");
  for (let step = lastToClose(failed || children); step; ) {
    path.push(step);
    const { span, opened, causes = [] } = step;
    // A join whose time ran out was held up by an arm that never arrived.
    const timedOut = span.partial || span.error?.code === "join_timeout";
    const late = timedOut
      ? cancelled.filter((arm) => closedAt(arm) < opened && arm.span.ended_at === span.started_at)
      : [];
    step = lastToClose([...causes, ...late]);
  }
  return path;
}

/** Calls beneath a span, from the last to end back to each one that ended before that began. */
function criticalCalls({ children }: SpanRecord): SpanRecord[] {
  const path: SpanRecord[] = [];
  for (const call of children.toSorted((left, right) => closedAt(right) - closedAt(left)))
    if (call.closed !== undefined && call.closed < (path.at(-1)?.opened ?? Infinity)) path.push(call);
  return path;
}

/** The spans that decided how long a finished run took. */
export function criticalPath(root: SpanRecord): Set<SpanRecord> {
  const path = new Set([root]);
  for (const record of path)
    for (const next of record.span.kind === "run" ? criticalSteps(record) : criticalCalls(record)) path.add(next);
  return path;
}
