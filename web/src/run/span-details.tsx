import { t } from "@signalbox/shared/language/words";
import type { Attempt, Span, SpanRecord } from "@signalbox/shared/trace/span";
import { phasesOf, timeIn } from "@signalbox/shared/trace/timing";
import { use } from "react";
import { Link } from "wouter";
import { compareAddress, runAddress } from "../api/addresses.ts";
import { retold } from "../locales/retold.ts";
import { formatElapsed, formatMoment } from "../ui/format.ts";
import { Facts, Section } from "../ui/section.tsx";
import { useRun } from "./run-store.ts";
import { SourceContext } from "./source.ts";
import { outcomeOf, StatusIcon, StatusLabel } from "./status.tsx";
import { usageFacts } from "./usage.ts";

const MOST_LINES = 500;
const LINK = "block text-accent text-sm hover:underline";

/** An attempt that ended without an answer shares its span's fate. */
export function attemptStatus(attempt: Attempt, span: Span): Span["status"] {
  if (attempt.error) return "failed";
  if (attempt.ended_at === null) return span.status === "waiting" ? "waiting" : "running";
  return attempt.interrupted || (span.status === "cancelled" && attempt === span.attempts.at(-1))
    ? "cancelled"
    : "succeeded";
}

/** What a span did: its outcome, times, cost, attempts and log. */
export function SpanDetails({ record }: { record: SpanRecord }) {
  const { span } = record;
  const caller = useRun((state) => state.view?.trace.runs.get(span.run_id)?.tally.started.caller);
  const phases = span.ended_at === null ? [] : phasesOf(span, span.ended_at);
  const part = (kind: "queued" | "person" | "backoff") =>
    timeIn(phases, kind) > 0 ? formatElapsed(timeIn(phases, kind)) : undefined;
  return (
    <>
      <Section title={t`Span`}>
        <Facts
          facts={[
            [t`Name`, span.name],
            [t`Status`, <StatusLabel key="status" {...outcomeOf(span)} />],
            [t`Took`, span.ended_at === null ? undefined : formatElapsed(span.ended_at - span.started_at)],
            [t`Queued`, part("queued")],
            [t`Before retries`, part("backoff")],
            [t`With a person`, part("person")],
            ...usageFacts(span.usage),
            [t`Agent`, span.attempts.at(-1)?.agent ?? span.target],
            [t`Similarity`, span.similarity],
            [t`Action`, span.action],
            [t`Pass`, span.pass?.join(" › ")],
            [t`Items`, span.items],
            [t`Started`, formatMoment(span.started_at)],
            [t`By the key`, span.kind === "run" ? caller : undefined],
            [t`Span id`, <code key="id">{span.span_id}</code>],
            [t`Run id`, span.kind === "run" ? <code key="run">{span.run_id}</code> : undefined],
          ]}
        />
        <RunLinks record={record} />
      </Section>
      {span.attempts.length > 1 && <Attempts span={span} />}
      {span.logs.length > 0 && <Log span={span} />}
    </>
  );
}

/** The other runs that a span leads to: the sub-flow that it is in or has called, and the run that a fork came from. */
function RunLinks({ record: { span, children } }: { record: SpanRecord }) {
  const [source, view] = [use(SourceContext), useRun((state) => state.view)];
  const own = view?.trace.runs.get(span.run_id);
  const origin =
    span.kind === "run" && !source.isReadOnly && !own?.tally.started.parent && own?.tally.started.debug?.fork_of;
  const subFlows = span.kind === "run" ? [] : children.filter((child) => child.span.kind === "run");
  return (
    <>
      {own && span.run_id !== view?.runId && (
        <Link href={`${source.address(span.run_id)}?span=${span.span_id}`} className={LINK}>
          {t`Show it on the canvas of ${own.root.span.name}`}
        </Link>
      )}
      {subFlows.map((child) => (
        <Link key={child.span.span_id} href={source.address(child.span.run_id)} className={LINK}>
          {t`Open the run of ${child.span.name}`}
        </Link>
      ))}
      {origin && (
        <>
          <Link href={`${runAddress(origin.run)}?span=${origin.span}`} className={LINK}>
            {t`Open the run that it was forked from`}
          </Link>
          <Link href={compareAddress(origin.run, span.run_id)} className={LINK}>
            {t`Compare the two`}
          </Link>
        </>
      )}
    </>
  );
}

function Attempts({ span }: { span: Span }) {
  return (
    <Section title={t`Attempts`}>
      {span.attempts.map((attempt) => (
        <div key={`${attempt.attempt}:${attempt.started_at}`} className="text-sm">
          <p className="flex items-center gap-1.5">
            <StatusIcon status={attemptStatus(attempt, span)} />
            <span className="flex-1">{t`Attempt ${attempt.attempt}`}</span>
            {attempt.ended_at !== null && (
              <span className="text-muted tabular-nums">{formatElapsed(attempt.ended_at - attempt.started_at)}</span>
            )}
          </p>
          <p className="wrap-anywhere pl-5 text-muted">
            {attempt.interrupted
              ? t`The run was taken up again after a stop, and so was this attempt.`
              : retold(attempt.error?.message ?? "")}
          </p>
        </div>
      ))}
    </Section>
  );
}

function Log({ span: { logs, started_at } }: { span: Span }) {
  return (
    <Section title={t`Log`}>
      {logs.length > MOST_LINES && (
        <p className="text-muted text-sm">{t`The last ${MOST_LINES} of ${logs.length} lines.`}</p>
      )}
      <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 rounded-md bg-sunken p-2 font-mono text-xs">
        {logs.slice(-MOST_LINES).map(({ at, text }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines have no other identity
          <p key={index} className="contents">
            <span className="select-none text-right text-muted">{formatElapsed(at - started_at)}</span>
            <span className="wrap-anywhere whitespace-pre-wrap">{text}</span>
          </p>
        ))}
      </div>
    </Section>
  );
}
