import { t } from "@signalbox/shared/language/words";
import { Gauge } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { followHealth, useHealthSummary } from "./summary.ts";

export const LEVEL_EFFECTS = [
  t`Flows run as they are drawn.`,
  t`New runs bypass optional steps.`,
  t`New runs bypass optional steps and use degraded settings.`,
  t`Flows that have a degraded output answer with it. The others run as at level 2.`,
];

/** Above every page. It also keeps the rail's count of dead letters live. */
export function DegradeBanner() {
  useEffect(followHealth, []);
  const { level, is_by_hand } = useHealthSummary();
  if (level === 0) return null;
  return (
    <p
      role="status"
      className="flex shrink-0 items-center justify-center gap-2 border-b bg-warn-soft px-4 py-1 text-sm"
    >
      <Gauge size={14} className="text-warn" />
      <Link href="/health" className="whitespace-nowrap font-medium underline underline-offset-2">
        {is_by_hand ? t`Degrade level ${level}, set by hand` : t`Degrade level ${level}, set by a threshold`}
      </Link>
      <span className="truncate">{LEVEL_EFFECTS[level]}</span>
    </p>
  );
}
