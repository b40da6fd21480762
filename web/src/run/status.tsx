import type { StepStatus } from "@signalbox/shared/trace/report";
import clsx from "clsx";
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleSlash,
  CircleX,
  FastForward,
  Hourglass,
  LifeBuoy,
  LoaderCircle,
  type LucideIcon,
} from "lucide-react";

type Look = { title: string; icon: LucideIcon; tone: string };

export const STATUSES: Record<StepStatus, Look> = {
  pending: { title: "Pending", icon: CircleDashed, tone: "text-track" },
  running: { title: "Running", icon: LoaderCircle, tone: "text-accent" },
  waiting: { title: "Waiting", icon: Hourglass, tone: "text-warn" },
  succeeded: { title: "Succeeded", icon: CircleCheck, tone: "text-good" },
  bypassed: { title: "Bypassed", icon: FastForward, tone: "text-muted" },
  skipped: { title: "Skipped", icon: CircleSlash, tone: "text-muted" },
  failed: { title: "Failed", icon: CircleX, tone: "text-bad" },
  cancelled: { title: "Cancelled", icon: Ban, tone: "text-muted" },
};

const DEGRADED: Look = { title: "Degraded", icon: LifeBuoy, tone: "text-warn" };

interface StatusProps {
  status: StepStatus;
  degraded?: boolean;
}

export const lookOf = ({ status, degraded }: StatusProps) =>
  degraded && status === "succeeded" ? DEGRADED : STATUSES[status];

export function StatusIcon({ size = 14, ...props }: StatusProps & { size?: number }) {
  const { icon: Icon, title, tone } = lookOf(props);
  return (
    <Icon
      size={size}
      role="img"
      aria-label={title}
      className={clsx(tone, props.status === "running" && "motion-safe:animate-spin")}
    />
  );
}

export function StatusLabel(props: StatusProps) {
  return (
    <span className="inline-flex items-center gap-1.5 align-top">
      <span aria-hidden>
        <StatusIcon {...props} />
      </span>
      {lookOf(props).title}
    </span>
  );
}
