import { t } from "@signalbox/shared/language/words";
import { CircleCheck, MailX, TriangleAlert } from "lucide-react";
import { Link } from "wouter";
import { retold } from "../../locales/retold.ts";
import { formatAgo, formatMoment } from "../../ui/format.ts";
import { Section } from "../../ui/section.tsx";
import type { Report } from "./use-health.ts";

type Alert = Report["alerts"][number];

function AlertIcon({ kind, subject }: Alert) {
  if (kind.endsWith("_recovered") || (kind === "degrade_level" && subject === "0"))
    return <CircleCheck size={14} className="mt-0.5 text-good" />;
  if (kind === "dead_letter") return <MailX size={14} className="mt-0.5 text-bad" />;
  return <TriangleAlert size={14} className="mt-0.5 text-warn" />;
}

export function AlertList({ alerts }: { alerts: Alert[] }) {
  // A topic whose messages keep dying would push all else out of sight, so it is listed once, with them all counted.
  const shown = alerts.flatMap((alert) => {
    if (alert.kind !== "dead_letter") return alert;
    const alike = alerts.filter(({ kind, subject }) => kind === alert.kind && subject === alert.subject);
    return alike[0] === alert ? { ...alert, count: alike.reduce((total, { count }) => total + count, 0) } : [];
  });
  return (
    <Section title={t`Recent alerts`}>
      {alerts.length === 0 && <p className="text-muted text-sm">{t`There has been none since the server started.`}</p>}
      <ul className="space-y-3 text-sm empty:hidden">
        {shown.map((alert) => (
          <li key={`${alert.at} ${alert.kind} ${alert.subject}`} className="flex gap-2">
            <AlertIcon {...alert} />
            <div className="min-w-0">
              <p className="wrap-anywhere line-clamp-4">{retold(alert.message)}</p>
              <p className="flex gap-2 text-muted text-xs">
                <time dateTime={alert.at} title={formatMoment(alert.at)}>
                  {formatAgo(alert.at)}
                </time>
                {alert.count > 1 && <span>{t`${alert.count} times`}</span>}
                {alert.kind === "dead_letter" && (
                  <Link href={`/dead-letters?${new URLSearchParams({ topic: alert.subject })}`} className="text-accent">
                    {t`Inspect`}
                  </Link>
                )}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
