import { t } from "@signalbox/shared/language/words";
import type { Mark } from "@signalbox/shared/trace/marks";
import type { StepStatus } from "@signalbox/shared/trace/report";
import type { Span } from "@signalbox/shared/trace/span";
import clsx from "clsx";
import {
  Ban,
  ChartPie,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CircleX,
  DatabaseZap,
  FastForward,
  History,
  Hourglass,
  LifeBuoy,
  LoaderCircle,
  type LucideIcon,
  PencilLine,
  Pin,
  Recycle,
  Siren,
} from "lucide-react";

type Look = { title: string; icon: LucideIcon; tone: string };

export const STATUSES: Record<StepStatus, Look> = {
  pending: { title: t`Pending`, icon: CircleDashed, tone: "text-track" },
  running: { title: t`Running`, icon: LoaderCircle, tone: "text-accent" },
  waiting: { title: t`Waiting`, icon: Hourglass, tone: "text-warn" },
  succeeded: { title: t`Succeeded`, icon: CircleCheck, tone: "text-good" },
  bypassed: { title: t`Bypassed`, icon: FastForward, tone: "text-muted" },
  skipped: { title: t`Skipped`, icon: CircleMinus, tone: "text-muted" },
  failed: { title: t`Failed`, icon: CircleX, tone: "text-bad" },
  cancelled: { title: t`Cancelled`, icon: Ban, tone: "text-muted" },
};

/** The one mark that a result is shown with. */
export type ShownMark = Mark | "stale" | "reused";

export const MARK_LOOKS: Record<ShownMark, Look> = {
  drilled: { title: t`Drilled`, icon: Siren, tone: "text-warn" },
  pinned: { title: t`Pinned`, icon: Pin, tone: "text-warn" },
  edited: { title: t`Edited`, icon: PencilLine, tone: "text-warn" },
  reused: { title: t`Reused`, icon: Recycle, tone: "text-muted" },
  degraded: { title: t`Degraded`, icon: LifeBuoy, tone: "text-warn" },
  stale: { title: t`Stale`, icon: History, tone: "text-warn" },
  partial: { title: t`Partial`, icon: ChartPie, tone: "text-warn" },
  cached: { title: t`Cached`, icon: DatabaseZap, tone: "text-good" },
};

export const markOf = ({
  cached,
  marks,
  supplied,
}: Pick<Span, "cached" | "marks" | "supplied">): ShownMark | undefined =>
  cached === "stale" ? "stale" : (marks?.[0] ?? supplied);

interface StatusProps {
  status: StepStatus;
  mark?: ShownMark;
}

export const outcomeOf = (span: Pick<Span, "status" | "cached" | "marks" | "supplied">) => ({
  status: span.status,
  mark: markOf(span),
});

export const lookOf = ({ status, mark }: StatusProps) =>
  mark && status === "succeeded" ? MARK_LOOKS[mark] : STATUSES[status];

/** `isStill` is for lists, where dozens of turning icons would cost every frame. */
export function StatusIcon({ size = 14, isStill, ...props }: StatusProps & { size?: number; isStill?: boolean }) {
  const { icon: Icon, title, tone } = lookOf(props);
  return (
    <Icon
      size={size}
      role="img"
      aria-label={title}
      className={clsx(tone, props.status === "running" && !isStill && "motion-safe:animate-spin")}
    />
  );
}

export function StatusLabel(props: StatusProps) {
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap align-top">
      <span aria-hidden>
        <StatusIcon {...props} />
      </span>
      {lookOf(props).title}
    </span>
  );
}
