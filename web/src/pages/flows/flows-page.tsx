import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Plus, Search, Workflow } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { useCatalog } from "../../api/changes.ts";
import { client, trpc } from "../../api/client.ts";
import { needsModel } from "../../editor/document/needs-model.ts";
import { retold } from "../../locales/retold.ts";
import { Button } from "../../ui/button.tsx";
import { SearchBox } from "../../ui/search-box.tsx";
import { Empty, Failed, Loading, Notice } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { FilelessFlows } from "./fileless-flows.tsx";
import { FlowCard } from "./flow-card.tsx";
import { ImportButton } from "./import-button.tsx";
import { NameDialog } from "./name-dialog.tsx";

export function FlowsPage() {
  const [, navigate] = useLocation();
  const catalog = useCatalog();
  const flows = useQuery(trpc.flows.list.queryOptions());
  const [creating, setCreating] = useState(false);
  const [search, setSearch] = useState("");
  const found = flows.data
    ?.filter(({ name, description }) =>
      `${name} ${description ?? ""}`.toLowerCase().includes(search.trim().toLowerCase()),
    )
    // Those that can be run as they are come first.
    .sort((left, right) => Number(left.problems.some(needsModel)) - Number(right.problems.some(needsModel)));
  const create = async (name: string) => navigate(flowAddress((await client.flows.create.mutate({ name })).name));

  function content() {
    if (!found)
      return flows.isError ? (
        <Failed title={t`The flows could not be loaded`} error={flows.error} onRetry={flows.refetch} />
      ) : (
        <Loading />
      );
    if (flows.data?.length === 0)
      return (
        <Empty
          icon={Workflow}
          title={t`This project has no flows yet`}
          text={
            canEdit()
              ? t`Draw one, or drop or paste a YAML file here. Each flow is a file in the project's flows folder.`
              : undefined
          }
        >
          {canEdit() && (
            <Button icon={Plus} onClick={() => setCreating(true)}>
              {t`Draw the first flow`}
            </Button>
          )}
        </Empty>
      );
    if (found.length === 0) return <Empty icon={Search} title={t`No flow matches`} />;
    return (
      <ul aria-label={t`Flows`} className="grid grid-cols-[repeat(auto-fill,minmax(320px,1fr))] gap-4">
        {found.map((flow) => (
          <FlowCard key={flow.file} flow={flow} />
        ))}
      </ul>
    );
  }

  return (
    <>
      <PageHeader title={t`Flows`} details={<span className="truncate text-muted">{catalog?.name}</span>}>
        <div className="flex w-56">
          <SearchBox label={t`Search flows`} value={search} onChange={setSearch} />
        </div>
        {canEdit() && <ImportButton />}
        {canEdit() && (
          <Button look="primary" icon={Plus} data-command="" onClick={() => setCreating(true)}>
            {t`New flow`}
          </Button>
        )}
      </PageHeader>
      <div className="flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-6">
        {catalog?.problems.map(({ file, line, column, message, severity }) => (
          <Notice
            key={`${file}:${line}:${column}:${message}`}
            severity={severity}
          >{t`${file}, line ${line}: ${retold(message)}`}</Notice>
        ))}
        <FilelessFlows />
        {content()}
      </div>
      {creating && (
        <NameDialog title={t`New flow`} action={t`Create`} onName={create} onClose={() => setCreating(false)} />
      )}
    </>
  );
}
