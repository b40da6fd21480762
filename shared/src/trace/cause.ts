import type { SpanRecord } from "./span.ts";
import type { Trace } from "./trace.ts";

const hasFailed = ({ span }: SpanRecord) => span.status === "failed";

/** The failure that this one only passes on: a run's step, a join's arm, an item, or a sub-flow. */
function passedOn(trace: Trace, record: SpanRecord): SpanRecord | undefined {
  const { span, children, closed = Infinity } = record;
  const run = trace.runs.get(span.run_id);
  const ownArm =
    span.kind === "step" && span.error?.code.startsWith("join_") && span.attempts.length === 0 && children.length === 0;
  const step = span.kind === "run" ? run?.tally.finished?.error?.step : ownArm && span.error?.causes?.[0]?.step;
  if (step) return run?.stepSpans.get(step)?.findLast((each) => hasFailed(each) && (each.closed ?? Infinity) < closed);
  // Only the last attempt's failure is the step's. A model's or a tool's is told by the step that called it.
  const since = span.attempts.at(-1)?.started_at ?? 0;
  return children.findLast(
    (child) =>
      hasFailed(child) &&
      ["run", "item", "fallback"].includes(child.span.kind) &&
      child.span.started_at >= since &&
      child.span.error?.code === span.error?.code,
  );
}

/** Where a failure began. */
export function causeOfFailure(trace: Trace, failed: SpanRecord): SpanRecord {
  let cause = failed;
  for (let deeper = passedOn(trace, cause); deeper; deeper = passedOn(trace, cause)) cause = deeper;
  return cause;
}

/** The span whose message led to this one: a step's senders, or else whatever called it. */
export function causesOf({ causes, parent }: SpanRecord): SpanRecord[] {
  if (causes?.length) return causes;
  return parent ? [parent] : [];
}

/** The spans that a span's reply went to: the steps that it started, or else whatever had called it. */
export function effectsOf({ span, effects, taken, parent }: SpanRecord): SpanRecord[] {
  if (effects) return effects;
  const isOnItsWay = taken?.some(({ to }) => to !== "$end");
  return parent && span.ended_at !== null && !isOnItsWay ? [parent] : [];
}
