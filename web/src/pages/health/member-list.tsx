import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { formatMoment } from "../../ui/format.ts";
import { Section } from "../../ui/section.tsx";
import type { Report } from "./use-health.ts";

type Member = NonNullable<Report["members"]>[number];

const DOTS = { good: "bg-good", warn: "bg-warn", bad: "bg-bad" };

function loadOf({ role, in_flight, max_concurrency = 0, draining }: Member): string {
  if (in_flight === null) return t`No answer`;
  if (role !== "worker") return in_flight === 1 ? t`1 run` : t`${in_flight.toLocaleString("en")} runs`;
  if (draining) return t`Stopping, ${in_flight} left`;
  return t`${in_flight} of ${max_concurrency} calls`;
}

function Group({ title, members }: { title: string; members: Member[] }) {
  if (members.length === 0) return null;
  return (
    <div className="space-y-1">
      <h4 className="wrap-anywhere font-medium text-muted text-xs">{title}</h4>
      <ul aria-label={title} className="space-y-1 text-sm">
        {members.map((member) => {
          const { id, name, since, is_this, in_flight, max_concurrency = Infinity, draining } = member;
          const tone = in_flight === null ? "bad" : draining || in_flight >= max_concurrency ? "warn" : "good";
          return (
            <li key={id} title={t`${name}, since ${formatMoment(since)}`} className="flex items-center gap-2">
              <span className={clsx("size-1.5 shrink-0 rounded-full", DOTS[tone])} />
              <span className="truncate">{name}</span>
              {is_this && <span className="shrink-0 text-muted text-xs">{t`this one`}</span>}
              <span className={clsx("ml-auto shrink-0 tabular-nums", tone === "bad" ? "text-bad" : "text-muted")}>
                {loadOf(member)}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function MemberList({ members }: { members: Member[] }) {
  const withRole = (wanted: Member["role"]) => members.filter(({ role }) => role === wanted);
  // A worker that is starting has no pool yet.
  const pools = [...new Set(members.flatMap(({ pool }) => pool ?? []))].sort();
  return (
    <Section title={t`Cluster`}>
      {pools.length === 0 && <p className="text-muted text-sm">{t`No worker is running.`}</p>}
      {pools.map((name) => (
        <Group
          key={name}
          title={t`Workers of the pool ${name}`}
          members={members.filter(({ pool }) => pool === name)}
        />
      ))}
      <Group title={t`Servers`} members={withRole("server")} />
      <Group title={t`Command lines`} members={withRole("command")} />
      {withRole("server").length > 1 && (
        <p className="text-muted text-xs">{t`The agents' figures are those of the runs that this server advances.`}</p>
      )}
    </Section>
  );
}
