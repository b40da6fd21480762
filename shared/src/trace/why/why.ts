import type { Guard, PlanStep } from "../../compiler/plan.ts";
import { t } from "../../language/words.ts";
import type { SpanRecord } from "../span.ts";
import type { Trace } from "../trace.ts";
import { wasTaken, whyItWent, whyNotSent, whySent } from "./edges.ts";
import { evidence } from "./evidence.ts";
import { whyOutcome } from "./outcome.ts";
import { code, duration, names, type Reason } from "./reason.ts";
import type { RecordedRun } from "./recorded-run.ts";

const MOST_SENDERS = 5;

function whyJoined(recorded: RecordedRun, record: SpanRecord): Reason[] {
  const { span, causes = [], opened } = record;
  const arrived =
    causes.length > 0 ? [{ text: t`It had messages from ${names(causes.map((cause) => cause.span.name))}.` }] : [];
  const [first] = span.missing ?? [];
  if (first === undefined) return arrived;
  const fork = recorded.revision.plan.steps.find((step) => step.guard?.join.id === span.name);
  const forked = recorded.endedBy(fork?.id ?? "", opened).at(-1)?.span.ended_at ?? span.started_at;
  const [missing, waited] = [names(span.missing ?? []), duration(span.started_at - forked)];
  const text = span.error?.code.startsWith("join_")
    ? t`After ${waited} it was still without ${missing}.`
    : t`It went on without ${missing} after ${waited}.`;
  return [...arrived, { text, source: recorded.endedBy(first, opened).at(-1) ?? first }];
}

function whyStarted(recorded: RecordedRun, record: SpanRecord, step: PlanStep): Reason[] {
  const { root, tally } = recorded.run;
  const [sender] = record.causes ?? [];
  if (tally.started.debug?.alone === step.id && !tally.started.parent)
    return [{ text: t`It was run alone, from the designer.` }];
  if (step.isJoin) return whyJoined(recorded, record);
  return sender ? whySent(recorded, sender, record) : [{ text: t`The run starts here.`, source: root }];
}

function whyCalled(recorded: RecordedRun, record: SpanRecord, step: PlanStep): Reason[] {
  const { condition } = recorded.revision.written.get(step.id) ?? {};
  const held = record.span.status !== "bypassed";
  if (step.disabled) return [{ text: t`It is disabled, so it handed its payload on.` }];
  const values = condition ? evidence(recorded, record, "start", [{ condition, held }]) : [];
  if (!held) return [{ text: t`Its condition was false, so it handed its payload on.` }, ...values];
  return values.length > 0 ? [{ text: t`Its condition held.` }, ...values] : [];
}

/** The guarded joins whose arms a step is in, innermost first. */
function guardsAround({ revision }: RecordedRun, step: PlanStep): Guard[] {
  const guards: Guard[] = [];
  for (let region = step.region; region.parent; region = region.parent) {
    const guard = revision.plan.steps.find((fork) => fork.guard?.arms.includes(region))?.guard;
    if (guard) guards.push(guard);
  }
  return guards;
}

function whyEnded({ run }: RecordedRun): Reason {
  const step = run.tally.finished?.error?.step;
  if (step) return { text: t`The run ended when ${code(step)} failed.`, source: step };
  if (run.tally.status === "cancelled") return { text: t`The run was cancelled.` };
  const error = run.tally.finished?.error;
  return { text: error ? t`The run failed with ${code(error.code)}.` : t`The run ended without it.`, source: run.root };
}

/** Why a step was stopped, or its arm given up, at an event. */
function whyCutShort(recorded: RecordedRun, step: PlanStep, seq: number, at: number | null): Reason {
  const { stepSpans, root } = recorded.run;
  for (const { join, arms } of guardsAround(recorded, step)) {
    const failed = arms
      .find(({ members }) => members.includes(step))
      ?.members.flatMap(({ id }) => recorded.endedBy(id, seq).at(-1) ?? [])
      .find(({ span, taken }) => span.status === "failed" && !taken && (at === null || span.ended_at === at));
    if (failed) return { text: t`Its arm ended when ${code(failed.span.name)} failed.`, source: failed };
    const source = stepSpans
      .get(join.id)
      ?.find(({ opened, span }) => opened > seq && (at === null || span.started_at === at));
    if (source) return { text: t`The join ${code(join.id)} no longer waited for its arm.`, source };
  }
  return root.closed === undefined ? { text: t`Its arm ended early.` } : whyEnded(recorded);
}

function whySkipped(recorded: RecordedRun, step: PlanStep, seq: number): Reason[] {
  const edges = (recorded.revision.incoming.get(step.id) ?? []).filter((edge) => !edge.loop).slice(0, MOST_SENDERS);
  return edges.flatMap((edge) => {
    const sender = recorded.endedBy(edge.from.id, seq).at(-1);
    const skipped = recorded.run.skips.get(edge.from.id) ?? Infinity;
    if (skipped <= seq && skipped > (sender?.closed ?? 0))
      return { text: t`It was skipped because ${code(edge.from.id)} was skipped.`, source: edge.from.id };
    return sender && !wasTaken(sender, edge)
      ? whyNotSent(recorded, sender, edge)
      : whyCutShort(recorded, step, seq, null);
  });
}

function whyPending(recorded: RecordedRun, step: PlanStep): Reason[] {
  const { tally } = recorded.run;
  if (tally.finished) return [{ text: t`It never started.` }, whyEnded(recorded)];
  const senders = (recorded.revision.incoming.get(step.id) ?? [])
    .filter((edge) => !edge.loop)
    .map(({ from }) => from.id);
  const awaited = [...new Set(senders)].filter((id) =>
    ["pending", "running", "waiting"].includes(tally.step(id).status),
  );
  if (awaited.length > 0) return [{ text: t`It waits for ${names(awaited)}.`, source: awaited[0] }];
  return [
    { text: senders.length > 0 ? t`It waits for the loop or the arm before it to end.` : t`It has not started yet.` },
  ];
}

/** Why a step ran, was skipped, waits or failed. `record` is the pass that is asked about, if it ever started. */
export function whyStep(trace: Trace, recorded: RecordedRun, id: string, record?: SpanRecord): Reason[] {
  const { revision, run } = recorded;
  const step = revision.steps.get(id);
  if (!step)
    return [
      { text: revision.written.has(id) ? t`No path from the start leads to it.` : t`It was added after this run.` },
    ];
  const hold = [...(run.tally.holds?.values() ?? [])].find((each) => each.step === id);
  const held =
    hold && (hold.reason === "breakpoint" ? t`It is held at a breakpoint.` : t`It is held, since the run is paused.`);
  if (!record) {
    const [skipped, alone] = [run.skips.get(id), !run.tally.started.parent && run.tally.started.debug?.alone];
    if (held) return [{ text: held }];
    if (alone) return [{ text: t`Only ${code(alone)} was run.`, source: alone }];
    return distinct(skipped === undefined ? whyPending(recorded, step) : whySkipped(recorded, step, skipped));
  }
  const { span, closed = 0 } = record;
  const reasons = [
    ...whyStarted(recorded, record, step),
    ...whyCalled(recorded, record, step),
    ...whyOutcome(trace, record),
    ...(span.status === "cancelled"
      ? [whyCutShort(recorded, step, closed, span.ended_at)]
      : whyItWent(recorded, record)),
  ];
  return distinct(reasons).map((reason) => (reason.source === record ? { text: reason.text } : reason));
}

const distinct = (reasons: Reason[]) => [...new Map(reasons.map((reason) => [reason.text, reason])).values()];
