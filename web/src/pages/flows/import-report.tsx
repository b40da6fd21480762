import { t } from "@signalbox/shared/language/words";
import { useLocation } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import type { Outputs } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/states.tsx";

type Report = Outputs["flows"]["import"];

const SORTS: Record<keyof Report["missing"], string> = {
  agents: t`Agents`,
  actions: t`Actions`,
  flows: t`Flows`,
  models: t`Models`,
  tools: t`Tools`,
  secrets: t`Secrets`,
  limiters: t`Limiters`,
};

/** Whether there is more to say than that the one flow came in. */
export const isNews = ({ missing, renamed_from, added, replaced }: Report) =>
  Object.values(missing).flat().length > 0 || renamed_from !== null || added.length !== 1 || replaced.length > 0;

function Names({ rows }: { rows: [title: string, names: string[]][] }) {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 text-sm empty:hidden">
      {rows
        .filter(([, names]) => names.length > 0)
        .map(([title, names]) => (
          <div key={title} className="contents">
            <dt className="text-muted">{title}</dt>
            <dd className="wrap-anywhere font-mono">{names.join(", ")}</dd>
          </div>
        ))}
    </dl>
  );
}

export function ImportReport({ report, onClose }: { report: Report; onClose(): void }) {
  const [, navigate] = useLocation();
  const { name, renamed_from, added, replaced, missing } = report;
  function open() {
    onClose();
    navigate(flowAddress(name));
  }
  function description() {
    if (renamed_from !== null) return t`The project already has a flow ${renamed_from}, so this one has a new name.`;
    return added.length + replaced.length === 0 ? t`The project had all of it already.` : undefined;
  }
  return (
    <Dialog
      title={t`Imported ${name}`}
      description={description()}
      onClose={onClose}
      closeLabel={t`Close`}
      onSubmit={open}
      actions={
        <Button type="submit" look="primary" autoFocus>
          {t`Open the flow`}
        </Button>
      }
    >
      <Names
        rows={[
          [t`Added`, added],
          [t`Replaced`, replaced],
        ]}
      />
      {Object.values(missing).flat().length > 0 && (
        <Notice severity="warning">
          <p className="mb-1.5">{t`It needs these, and the project does not have them yet.`}</p>
          <Names rows={Object.entries(SORTS).map(([sort, title]) => [title, missing[sort as keyof typeof SORTS]])} />
        </Notice>
      )}
    </Dialog>
  );
}
