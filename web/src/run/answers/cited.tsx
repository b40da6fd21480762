import type { Citation, Quotable } from "@signalbox/shared/language/citations";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { PassageCard } from "./passage-card.tsx";

const CHIP = "ml-1 inline-block min-w-4.5 rounded px-1 text-center font-medium text-xs tabular-nums";

/** Text with citations in it. A citation opens its passage beneath the text, where the two can be compared. */
export function Cited({
  passages,
  children,
}: {
  passages: Quotable[];
  children(chips: (citations: Citation[]) => ReactNode): ReactNode;
}) {
  const [open, setOpen] = useState<number>();
  const chips = (citations: Citation[]) =>
    citations.map(({ cited, number }) =>
      typeof number === "number" && passages[number - 1] ? (
        <button
          key={`${cited} ${number}`}
          type="button"
          aria-label={t`Open passage ${number}`}
          aria-expanded={open === number}
          className={clsx(CHIP, open === number ? "bg-accent-solid text-on-accent" : "bg-accent-soft text-accent")}
          onClick={() => setOpen(open === number ? undefined : number)}
        >
          {number}
        </button>
      ) : (
        <span key={cited} title={t`There is no such passage`} className={clsx(CHIP, "bg-bad-soft text-bad")}>
          {cited}?
        </span>
      ),
    );
  const passage = passages[(open ?? 0) - 1];
  return (
    <div className="min-w-0 flex-1 space-y-1.5">
      {children(chips)}
      {open !== undefined && passage && <PassageCard key={open} passage={passage} number={open} isOpen />}
    </div>
  );
}
