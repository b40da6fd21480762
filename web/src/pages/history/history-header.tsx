import { t } from "@signalbox/shared/language/words";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { flowAddress, historyAddress, runsAddress, versionsAddress } from "../../api/addresses.ts";
import { useCatalog } from "../../api/changes.ts";
import { usePublication } from "../../editor/publishing/publications.ts";
import { PublishedBadge } from "../../editor/publishing/published-badge.tsx";
import { buttonClass } from "../../ui/button.tsx";
import { Segments } from "../../ui/segments.tsx";
import { PageHeader } from "../page-header.tsx";

const TITLES = { history: t`History`, versions: t`Versions` };

export function HistoryHeader({
  name,
  page,
  children,
}: {
  name: string;
  page: keyof typeof TITLES;
  children?: ReactNode;
}) {
  const [, navigate] = useLocation();
  const publication = usePublication(name);
  const hasFile = useCatalog()?.flows.includes(name);
  return (
    <PageHeader
      title={TITLES[page]}
      parent={{ title: name, href: hasFile ? flowAddress(name) : "/" }}
      details={publication && <PublishedBadge publication={publication} />}
    >
      {children}
      <Link href={runsAddress(name)} className={buttonClass("quiet")}>
        {t`Past runs`}
      </Link>
      <Segments
        label={t`Page`}
        value={page}
        options={TITLES}
        onChange={(next) => navigate(next === "history" ? historyAddress(name) : versionsAddress(name))}
      />
    </PageHeader>
  );
}
