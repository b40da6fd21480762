import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Bot } from "lucide-react";
import { Redirect } from "wouter";
import { canEdit } from "../../api/caller.ts";
import { trpc } from "../../api/client.ts";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { DeliveryList } from "../routes/deliveries/delivery-list.tsx";
import { DeliveryPanel, DeliveryTrace } from "../routes/deliveries/delivery-panel.tsx";
import { DeliveryScope, useDelivery } from "../routes/deliveries/delivery-scope.tsx";
import { agentAddress, KEYS_ADDRESS } from "./address.ts";
import { AgentDetails } from "./agent-details.tsx";
import { AgentList } from "./agent-list.tsx";
import { Keys } from "./keys.tsx";
import type { Agent } from "./presence.tsx";
import { TestBox } from "./test-box.tsx";

export function AgentsPage({ name, showsKeys }: { name?: string; showsKeys?: boolean }) {
  // The server tells who comes and goes, but not of each call.
  const {
    data: agents,
    error,
    refetch,
  } = useQuery(trpc.agents.list.queryOptions(undefined, { refetchInterval: 2000 }));
  const isUndecided = name === undefined && !showsKeys;
  if (!agents)
    return (
      <>
        <PageHeader title={t`Agents`} />
        {error ? <Failed title={t`The agents could not be loaded`} error={error} onRetry={refetch} /> : <Loading />}
      </>
    );
  const first = agents.find(({ source }) => source === "remote") ?? agents[0];
  if (isUndecided) return <Redirect replace to={first ? agentAddress(first.name) : KEYS_ADDRESS} />;
  const agent = agents.find((each) => each.name === name);
  const online = agents.filter((each) => each.online).length;
  const count = agents.length > 0 && <span className="text-muted">{t`${online} of ${agents.length} online`}</span>;
  return (
    <>
      <PageHeader title={t`Agents`} details={count} />
      <div className="flex min-h-0 flex-1">
        <AgentList agents={agents} shown={name} />
        {showsKeys ? (
          <Keys />
        ) : agent ? (
          <DeliveryScope key={agent.name}>
            <OneAgent agent={agent} />
          </DeliveryScope>
        ) : (
          <Empty
            icon={Bot}
            title={t`There is no agent ${name ?? ""}`}
            text={t`An agent is a file in agents/, or a process that has connected with a key.`}
          />
        )}
      </div>
    </>
  );
}

function OneAgent({ agent }: { agent: Agent }) {
  const { id } = useDelivery();
  const lower = id ? t`Trace` : t`Recent messages on topics`;
  return (
    <>
      <div className="flex min-w-0 flex-1 flex-col">
        <div className="min-h-0 flex-1 overflow-y-auto">
          <AgentDetails agent={agent} />
        </div>
        <section aria-label={lower} className="-mt-px flex h-[36%] shrink-0 flex-col border-t">
          <h2 className="flex h-9 shrink-0 items-center border-b px-3.5 font-medium">{lower}</h2>
          <div className="min-h-0 flex-1">{id ? <DeliveryTrace /> : <DeliveryList filter={{ to: agent.name }} />}</div>
        </section>
      </div>
      <aside aria-label={t`Inspector`} hidden={!id && !canEdit()} className="w-85 shrink-0 border-l">
        {id && <DeliveryPanel />}
        <div hidden={id !== undefined} data-inspector className="h-full overflow-y-auto">
          {canEdit() && <TestBox agent={agent} />}
        </div>
      </aside>
    </>
  );
}
