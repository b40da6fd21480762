import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { useState } from "react";
import { formatElapsed } from "../ui/format.ts";
import { outcomeOf, StatusIcon } from "./status.tsx";

const AT_FIRST = 8;

/** Spans to go on to. Of many, the failed ones come first, since those are what is looked for. */
export function SpanLinks({ records, onOpen }: { records: SpanRecord[]; onOpen(record: SpanRecord): void }) {
  const [limit, setLimit] = useState(AT_FIRST);
  const isFailed = ({ span }: SpanRecord) => span.status === "failed";
  const ordered =
    records.length > AT_FIRST ? [...records.filter(isFailed), ...records.filter((each) => !isFailed(each))] : records;
  const row = "flex w-full items-center gap-1.5 rounded px-1.5 py-0.5 text-left hover:bg-sunken";
  return (
    <ul className="-mx-1.5 text-sm">
      {ordered.slice(0, limit).map((record) => (
        <li key={record.span.span_id}>
          <button type="button" onClick={() => onOpen(record)} className={row}>
            <StatusIcon isStill size={13} {...outcomeOf(record.span)} />
            <span className="truncate font-medium">{record.span.name}</span>
            <span className="min-w-0 flex-1 truncate text-muted">{detailOf(record)}</span>
            {record.span.ended_at !== null && (
              <span className="whitespace-nowrap text-muted tabular-nums">
                {formatElapsed(record.span.ended_at - record.span.started_at)}
              </span>
            )}
          </button>
        </li>
      ))}
      {records.length > limit && (
        <li>
          <button type="button" onClick={() => setLimit(limit * 5)} className={`${row} text-accent`}>
            {t`Show more of the ${records.length}`}
          </button>
        </li>
      )}
    </ul>
  );
}

/** What tells a span from others of its name. */
export function detailOf({ span, parent }: SpanRecord): string | undefined {
  const pass = span.pass?.at(-1);
  if (span.error) return span.error.code;
  if (span.kind === "run") return parent ? t`sub-flow` : t`flow`;
  if (span.kind === "model") return t`model`;
  if (span.kind === "tool") return t`tool`;
  return pass === undefined ? (span.attempts.at(-1)?.agent ?? span.target) : t`pass ${pass}`;
}
