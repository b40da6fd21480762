import { t } from "../../language/words.ts";
import { causeOfFailure } from "../cause.ts";
import type { Mark } from "../marks.ts";
import type { SpanRecord } from "../span.ts";
import type { Trace } from "../trace.ts";
import { code, duration, type Reason } from "./reason.ts";

function whyOpen({ span, children }: SpanRecord): string | undefined {
  const attempt = span.attempts.at(-1);
  if (span.status === "waiting") return t`It waits for a person.`;
  if (attempt?.retry_at !== undefined && attempt.ended_at !== null)
    return t`Attempt ${attempt.attempt} failed, and the next is due ${duration(attempt.retry_at - attempt.ended_at)} after it.`;
  if (span.target && !attempt && children.length === 0 && span.items === undefined)
    return t`It waits for its turn at ${code(span.target)}.`;
  return undefined;
}

function whyFailed(trace: Trace, record: SpanRecord): Reason[] {
  const { attempts, error, kind } = record.span;
  const [tries, what] = [attempts.at(-1)?.attempt ?? 0, code(error?.code ?? "")];
  const cause = causeOfFailure(trace, record);
  const own = tries > 1 ? t`It failed with ${what} after ${tries} attempts.` : t`It failed with ${what}.`;
  if (cause === record) return [{ text: own }];
  const [name, flow] = [code(cause.span.name), code(trace.runs.get(cause.span.run_id)?.root.span.name ?? "")];
  const text =
    cause.span.run_id === record.span.run_id || cause.span.kind === "run"
      ? t`The failure began at ${name}.`
      : t`The failure began at ${name}, in the sub-flow ${flow}.`;
  return [...(kind === "run" ? [] : [{ text: own }]), { text, source: cause }];
}

function ownShortfalls({ span, children, itemsFailed }: SpanRecord): Reason[] {
  const error = span.attempts.at(-1)?.error;
  const fallback = children.find((child) => child.span.kind === "fallback");
  const fellBack = span.degraded && span.cached !== "stale" && span.items === undefined;
  const texts = [
    span.supplied === "pinned" && t`Its output is pinned, so no agent was called.`,
    span.supplied === "edited" && t`Its output was typed in by a person, so no agent was called.`,
    span.supplied === "reused" &&
      t`Its output is that of the run that this one was forked from, so no agent was called.`,
    span.cached === "fresh" && t`Its reply came from the cache, so no agent was called.`,
    span.cached === "shared" && t`It shared the reply of an identical call that was under way.`,
    span.cached === "similar" &&
      t`It was given the cached reply to a similar request (similarity ${span.similarity ?? 0}), so no agent was called.`,
    span.cached === "stale" && t`Its agent failed, so an old reply from the cache stood in.`,
  ];
  const reasons = [
    ...texts.map((text) => text && { text }),
    fellBack && {
      text: error
        ? t`Its agent failed with ${code(error.code)}, so its fallback stood in.`
        : t`Its agent gave no reply, so its fallback stood in.`,
      source: fallback,
    },
    itemsFailed !== undefined && {
      text:
        span.items === 1
          ? t`Its only item failed, and the error stands in the output.`
          : itemsFailed === 1
            ? t`1 of its ${span.items ?? 0} items failed, and the error stands in the output.`
            : t`${itemsFailed} of its ${span.items ?? 0} items failed, and their errors stand in the output.`,
      source: children.find((child) => child.span.status === "failed"),
    },
  ];
  return reasons.filter((reason) => typeof reason === "object");
}

const BENEATH: Record<Mark, (name: string) => string> = {
  drilled: (name) => t`${name} ran with drills.`,
  pinned: (name) => t`It rests on a pinned output, at ${name}.`,
  edited: (name) => t`It rests on an output that a person typed in, at ${name}.`,
  degraded: (name) => t`It rests on a degraded result, at ${name}.`,
  partial: (name) => t`It rests on a partial result, at ${name}.`,
  cached: (name) => t`It rests on a cached result, at ${name}.`,
};

function shortfallsBeneath({ span, children }: SpanRecord): Reason[] {
  return (span.marks ?? []).flatMap((mark) => {
    const source = children.find((child) => child.span.marks?.includes(mark));
    return source ? { text: BENEATH[mark](code(source.span.name)), source } : [];
  });
}

/** What any span has come to, as far as its own events tell. */
export function whyOutcome(trace: Trace, record: SpanRecord): Reason[] {
  const { span } = record;
  const edited = span.edited ? [{ text: t`A person changed its payload.` }] : [];
  if (span.status === "failed") return [...edited, ...whyFailed(trace, record)];
  if (span.status === "succeeded") return [...edited, ...ownShortfalls(record), ...shortfallsBeneath(record)];
  const text = span.ended_at === null && whyOpen(record);
  return text ? [...edited, { text }] : edited;
}
