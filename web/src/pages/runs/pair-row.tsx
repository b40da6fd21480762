import type { Carried } from "@signalbox/shared/language/events";
import { type Json, jsonEqual } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { isDifferent, type Pair } from "@signalbox/shared/trace/comparison";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { runAddress } from "../../api/addresses.ts";
import { Changes } from "../../run/changes.tsx";
import { Loaded } from "../../run/payload.tsx";
import { outcomeOf, StatusLabel } from "../../run/status.tsx";
import { usageWords } from "../../run/usage.ts";
import { formatElapsed } from "../../ui/format.ts";

export const COLUMNS = "grid grid-cols-[2fr_3fr_3fr_2.5fr] items-center gap-4 px-4 *:min-w-0";

interface PairRowProps {
  pair: Pair;
  title: string;
  /** As each run's flow had it. */
  definitions: [Json | undefined, Json | undefined];
  isFirstDifference?: boolean;
}

export function PairRow({ pair, title, definitions: [before, after], isFirstDifference = false }: PairRowProps) {
  const { left, right, differs } = pair;
  const [chosen, setOpen] = useState<boolean>();
  const isEdited = !jsonEqual(before, after);
  const canOpen = isEdited || isDifferent(pair);
  const isOpen = canOpen && (chosen ?? isFirstDifference);
  const tags = [
    isEdited && t`Definition`,
    differs.presence && t`Ran in only one`,
    differs.status && t`Status`,
    differs.input && t`Input`,
    differs.output && t`Output`,
  ].filter((tag) => tag !== false);
  const [leftError, rightError] = [left?.span.error, right?.span.error];
  return (
    <section aria-label={title} className="border-b">
      <div className={clsx(COLUMNS, "h-9")}>
        <button
          type="button"
          aria-expanded={isOpen}
          disabled={!canOpen}
          onClick={() => setOpen(!isOpen)}
          className="flex h-full items-center gap-1.5 text-left font-medium"
        >
          <ChevronRight size={14} className={clsx("text-muted", isOpen && "rotate-90", !canOpen && "invisible")} />
          <span className="truncate">{title}</span>
        </button>
        <Side record={left} />
        <Side record={right} />
        <span className="flex gap-1 overflow-hidden text-sm">
          {tags.map((tag) => (
            <span key={tag} className="whitespace-nowrap rounded-full bg-warn-soft px-2 text-warn">
              {tag}
            </span>
          ))}
          {tags.length === 0 && <span className="text-muted">{t`Nothing`}</span>}
        </span>
      </div>
      {isOpen && (
        <div className="grid auto-cols-fr grid-flow-col gap-4 px-9 pt-1 pb-3 empty:hidden">
          {isEdited && (
            <Part title={t`Definition`}>
              <Changes before={before} after={after} name={pair.key === "run" ? "flow" : "step"} />
            </Part>
          )}
          {(differs.input || differs.presence) && (
            <Payloads title={t`Input`} before={left?.request} after={right?.request} />
          )}
          {(differs.output || differs.presence) && (
            <Payloads title={t`Output`} before={left?.reply} after={right?.reply} />
          )}
          {!jsonEqual(leftError, rightError) && (
            <Part title={t`Error`}>
              <Changes before={leftError} after={rightError} name="error" />
            </Part>
          )}
        </div>
      )}
    </section>
  );
}

function Side({ record }: { record: SpanRecord | undefined }) {
  if (!record) return <span className="text-muted text-sm">{t`Did not run`}</span>;
  const { span } = record;
  return (
    <Link
      href={`${runAddress(span.run_id)}?span=${span.span_id}`}
      className="-mx-1.5 flex gap-2.5 rounded px-1.5 py-0.5 text-sm tabular-nums hover:bg-sunken"
    >
      <StatusLabel {...outcomeOf(span)} />
      {span.ended_at !== null && (
        <span className="whitespace-nowrap text-muted">{formatElapsed(span.ended_at - span.started_at)}</span>
      )}
      {span.usage && <span className="truncate text-muted">{usageWords(span.usage)}</span>}
    </Link>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="min-w-0 space-y-1.5">
      <h3 className="caption">{title}</h3>
      {children}
    </div>
  );
}

function Payloads({ title, before, after }: { title: string; before?: Carried; after?: Carried }) {
  return (
    <Part title={title}>
      <Loaded carried={before}>
        {(old) => (
          <Loaded carried={after}>
            {(fresh) => <Changes before={before && old} after={after && fresh} name="payload" />}
          </Loaded>
        )}
      </Loaded>
    </Part>
  );
}
