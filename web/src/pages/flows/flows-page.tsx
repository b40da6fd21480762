import { useQuery } from "@tanstack/react-query";
import { Plus, Search, Workflow } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import { useCatalog } from "../../api/changes.ts";
import { client, trpc } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { SearchBox } from "../../ui/search-box.tsx";
import { Empty, Failed, Loading, Notice } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { FlowCard } from "./flow-card.tsx";
import { ImportButton } from "./import-button.tsx";
import { NameDialog } from "./name-dialog.tsx";

export function FlowsPage() {
  const [, navigate] = useLocation();
  const catalog = useCatalog();
  const flows = useQuery(trpc.flows.list.queryOptions());
  const [creating, setCreating] = useState(false);
  const [search, setSearch] = useState("");
  const found = flows.data?.filter(({ name, description }) =>
    `${name} ${description ?? ""}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const create = async (name: string) => navigate(flowAddress((await client.flows.create.mutate({ name })).name));

  function content() {
    if (!found)
      return flows.isError ? (
        <Failed title="The flows could not be loaded" error={flows.error} onRetry={flows.refetch} />
      ) : (
        <Loading />
      );
    if (flows.data?.length === 0)
      return (
        <Empty
          icon={Workflow}
          title="This project has no flows yet"
          text="Draw one, or import a YAML file. Each flow is a file in the project's flows folder."
        >
          <Button icon={Plus} onClick={() => setCreating(true)}>
            Draw the first flow
          </Button>
        </Empty>
      );
    if (found.length === 0) return <Empty icon={Search} title="No flow matches" />;
    return (
      <ul aria-label="Flows" className="grid grid-cols-[repeat(auto-fill,minmax(320px,1fr))] gap-4">
        {found.map((flow) => (
          <FlowCard key={flow.file} flow={flow} />
        ))}
      </ul>
    );
  }

  return (
    <>
      <PageHeader title="Flows" details={<span className="truncate text-muted">{catalog?.name}</span>}>
        <div className="flex w-56">
          <SearchBox label="Search flows" value={search} onChange={setSearch} />
        </div>
        <ImportButton />
        <Button look="primary" icon={Plus} onClick={() => setCreating(true)}>
          New flow
        </Button>
      </PageHeader>
      <div className="flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-6">
        {catalog?.problems.map(({ file, line, column, message, severity }) => (
          <Notice
            key={`${file}:${line}:${column}:${message}`}
            severity={severity}
          >{`${file}, line ${line}: ${message}`}</Notice>
        ))}
        {content()}
      </div>
      {creating && <NameDialog title="New flow" action="Create" onName={create} onClose={() => setCreating(false)} />}
    </>
  );
}
