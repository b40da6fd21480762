import { t } from "@signalbox/shared/language/words";
import { useLocation } from "wouter";
import { Segments } from "../../ui/segments.tsx";
import { PageHeader } from "../page-header.tsx";
import { AuditLog } from "./audit-log.tsx";
import { CallerKeys } from "./caller-keys.tsx";

export function AccessPage({ showsLog }: { showsLog?: boolean }) {
  const [, navigate] = useLocation();
  const views = (
    <div className="ml-2">
      <Segments
        label={t`View`}
        value={showsLog ? "log" : "keys"}
        options={{ keys: t`API keys`, log: t`Audit log` }}
        onChange={(view) => navigate(view === "log" ? "/access/log" : "/access")}
      />
    </div>
  );
  return (
    <>
      <PageHeader title={t`Access`} details={views} />
      {showsLog ? <AuditLog /> : <CallerKeys />}
    </>
  );
}
