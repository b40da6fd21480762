import { messageOf } from "@signalbox/shared/language/errors";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { CircleAlert, LoaderCircle, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

export function Empty({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}) {
  return (
    <div className="flex h-full flex-1 flex-col items-center justify-center gap-1 p-4 text-center">
      <span className="mb-2 grid size-9 shrink-0 place-items-center rounded-lg border bg-panel text-muted">
        <Icon size={17} />
      </span>
      <h2 className="wrap-anywhere max-w-xl font-medium">{title}</h2>
      {text && <p className="wrap-anywhere max-w-md text-balance break-keep text-muted">{text}</p>}
      {children && <div className="mt-3 flex gap-2">{children}</div>}
    </div>
  );
}

export function Loading() {
  return (
    <div role="status" aria-label={t`Loading`} className="grid h-full min-h-16 flex-1 place-items-center text-muted">
      <LoaderCircle size={18} className="motion-safe:animate-spin" />
    </div>
  );
}

export function Failed({ title, error, onRetry }: { title: string; error: unknown; onRetry(): void }) {
  return (
    <Empty icon={CircleAlert} title={title} text={messageOf(error)}>
      <Button onClick={onRetry}>{t`Try again`}</Button>
    </Empty>
  );
}

export function SeverityIcon({ severity, className }: { severity: "error" | "warning"; className?: string }) {
  if (severity === "error")
    return <CircleAlert size={14} role="img" aria-label={t`Error`} className={clsx("text-bad", className)} />;
  return <TriangleAlert size={14} role="img" aria-label={t`Warning`} className={clsx("text-warn", className)} />;
}

export function Notice({ severity, children }: { severity: "error" | "warning"; children: ReactNode }) {
  return (
    <div
      className={clsx(
        "flex gap-2 rounded-md px-2.5 py-2 text-sm",
        severity === "error" ? "bg-bad-soft" : "bg-warn-soft",
      )}
    >
      <SeverityIcon severity={severity} className="mt-0.5" />
      <div className="wrap-anywhere min-w-0 flex-1">{children}</div>
    </div>
  );
}

export function Refused({ error }: { error: Error | null }) {
  if (!error) return null;
  return (
    <div role="alert" ref={reveal}>
      <Notice severity="error">{error.message}</Notice>
    </div>
  );
}

/** A dialog scrolls, and an answer may arrive below its fold. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
