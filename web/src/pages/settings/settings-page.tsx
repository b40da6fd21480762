import { t } from "@signalbox/shared/language/words";
import { retold } from "../../locales/retold.ts";
import { Failed, Loading, Notice } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { Models } from "./models.tsx";
import { Secrets } from "./secrets.tsx";
import { Tools } from "./tools.tsx";
import { useSettings } from "./use-settings.ts";
import { Vars } from "./vars.tsx";

export function SettingsPage() {
  const { data, error, refetch } = useSettings();
  return (
    <>
      <PageHeader title={t`Settings`} details={<span className="truncate text-muted">signalbox.yaml</span>} />
      {!data &&
        (error ? <Failed title={t`The settings could not be loaded`} error={error} onRetry={refetch} /> : <Loading />)}
      {data && (
        <div className="min-h-0 flex-1 overflow-y-auto">
          <div className="mx-auto max-w-3xl space-y-8 p-6 pb-12">
            {data.problems.length > 0 && (
              <div className="space-y-2">
                {data.problems.map(({ file, line, column, message, severity }) => (
                  <Notice key={`${file}:${line}:${column}:${message}`} severity={severity}>
                    {t`${file}, line ${line}: ${retold(message)}`}
                  </Notice>
                ))}
              </div>
            )}
            <Models models={data.models} />
            <Secrets secrets={data.secrets} />
            <Vars vars={data.vars} />
            <Tools />
          </div>
        </div>
      )}
    </>
  );
}
