import type { Attempt, Span, SpanRecord } from "@signalbox/shared/trace/span";
import { Link } from "wouter";
import { runAddress } from "../api/addresses.ts";
import { formatElapsed, formatMoment } from "../ui/format.ts";
import { Facts, Section } from "../ui/section.tsx";
import { FailureNotice } from "./failure-notice.tsx";
import { outcomeOf, StatusIcon, StatusLabel } from "./status.tsx";
import { usageFacts } from "./usage.ts";

const MOST_LINES = 500;

/** An attempt that ended without an answer shares its span's fate. */
export function attemptStatus(attempt: Attempt, span: Span): Span["status"] {
  if (attempt.error) return "failed";
  if (attempt.ended_at === null) return "running";
  return attempt.interrupted || (span.status === "cancelled" && attempt === span.attempts.at(-1))
    ? "cancelled"
    : "succeeded";
}

/** What a span did: its outcome, attempts, sub-flows and log. */
export function SpanDetails({ record: { span, children } }: { record: SpanRecord }) {
  const subFlows = children.filter((child) => child.span.kind === "run");
  const troubled = span.attempts.length > 1;
  return (
    <>
      <Section title="Span">
        {span.error && <FailureNotice failure={span.error} />}
        <Facts
          facts={[
            ["Name", span.name],
            ["Status", <StatusLabel key="status" {...outcomeOf(span)} />],
            ["Took", span.ended_at === null ? undefined : formatElapsed(span.ended_at - span.started_at)],
            ...usageFacts(span.usage),
            ["Agent", span.attempts.at(-1)?.agent ?? span.target],
            ["Action", span.action],
            ["Pass", span.pass?.join(" › ")],
            ["Items", span.items],
            ["Went on without", span.missing?.join(", ") || undefined],
            ["Started", formatMoment(span.started_at)],
            ["Span id", <code key="id">{span.span_id}</code>],
          ]}
        />
        {subFlows.map((child) => (
          <Link
            key={child.span.span_id}
            href={runAddress(child.span.run_id)}
            className="block text-accent text-sm hover:underline"
          >{`Open the run of ${child.span.name}`}</Link>
        ))}
      </Section>
      {troubled && (
        <Section title="Attempts">
          {span.attempts.map((attempt) => (
            <div key={`${attempt.attempt}:${attempt.started_at}`} className="text-sm">
              <p className="flex items-center gap-1.5">
                <StatusIcon status={attemptStatus(attempt, span)} />
                <span className="flex-1">{`Attempt ${attempt.attempt}`}</span>
                {attempt.ended_at !== null && (
                  <span className="text-muted tabular-nums">
                    {formatElapsed(attempt.ended_at - attempt.started_at)}
                  </span>
                )}
              </p>
              <p className="wrap-anywhere pl-5 text-muted">
                {attempt.interrupted
                  ? "The server stopped during this attempt, so it was made again."
                  : attempt.error?.message}
              </p>
            </div>
          ))}
        </Section>
      )}
      {span.logs.length > 0 && (
        <Section title="Log">
          {span.logs.length > MOST_LINES && (
            <p className="text-muted text-sm">{`The last ${MOST_LINES} of ${span.logs.length} lines.`}</p>
          )}
          <pre className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken p-2 text-sm">
            {span.logs
              .slice(-MOST_LINES)
              .map(({ text }) => text)
              .join("\n")}
          </pre>
        </Section>
      )}
    </>
  );
}
