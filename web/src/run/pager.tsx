import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "../ui/button.tsx";

interface PagerProps {
  label: string;
  index: number;
  count: number;
  onChange(index: number): void;
}

/** Picks one of a step's passes or items, or of an edge's messages. */
function Pager({ label, index, count, onChange }: PagerProps) {
  if (count < 2 || index < 0) return null;
  return (
    <div className="flex items-center gap-1 border-b py-1 pr-2 pl-3.5 text-sm tabular-nums">
      <span className="mr-auto shrink-0 pr-2">{label}</span>
      {count > 3 && (
        <input
          type="range"
          aria-label={label}
          min={1}
          max={count}
          value={index + 1}
          onChange={({ target }) => onChange(target.valueAsNumber - 1)}
          className="h-1 w-28 min-w-0 accent-accent-solid"
        />
      )}
      <IconButton
        small
        icon={ChevronLeft}
        label={t`Earlier`}
        disabled={index === 0}
        onClick={() => onChange(index - 1)}
      />
      <IconButton
        small
        icon={ChevronRight}
        label={t`Later`}
        disabled={index === count - 1}
        onClick={() => onChange(index + 1)}
      />
    </div>
  );
}

interface SiblingProps {
  /** Of the same step: its passes, or the items of one pass. */
  siblings: SpanRecord[];
  record: SpanRecord;
  onPick(record: SpanRecord): void;
}

export function SiblingPager({ siblings, record, onPick }: SiblingProps) {
  const [index, count] = [siblings.indexOf(record), siblings.length];
  return (
    <Pager
      label={record.span.kind === "item" ? t`Item ${index + 1} of ${count}` : t`Pass ${index + 1} of ${count}`}
      index={index}
      count={count}
      onChange={(next) => siblings[next] && onPick(siblings[next])}
    />
  );
}
