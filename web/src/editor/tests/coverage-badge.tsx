import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Check } from "lucide-react";

/** On an edge: how many cases took it. */
export function CoverageBadge({ cases }: { cases: number }) {
  return (
    <span
      title={cases > 0 ? t`Cases that took this edge: ${cases}` : t`No case took this edge.`}
      className={clsx(
        "pointer-events-auto flex h-5 items-center gap-0.5 whitespace-nowrap rounded-full border px-1.5 font-medium text-xs tabular-nums",
        cases > 0 ? "border-good/50 bg-panel text-good" : "border-warn/50 bg-warn-soft text-warn",
      )}
    >
      {cases > 0 && <Check size={11} />}
      {cases || t`untested`}
    </span>
  );
}
