import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { Plus, X } from "lucide-react";
import { Tabs } from "radix-ui";
import { canEdit } from "../../api/caller.ts";
import { DockBar } from "../../editor/dock-bar.tsx";
import { useDocument } from "../../editor/document/document.ts";
import { Button, SMALL_BUTTON } from "../../ui/button.tsx";
import { DeliveryList } from "./deliveries/delivery-list.tsx";
import { DeliveryTrace } from "./deliveries/delivery-panel.tsx";
import { type Desk, TABS, useDesk, useDeskStore } from "./desk.ts";
import { ProblemTable, RouteTable, TopicTable } from "./editing/tables.tsx";
import { useAdding } from "./editing/use-routes.ts";
import type { Wiring } from "./map/network.ts";

const TITLES: Record<Desk["tab"], string> = {
  routes: t`Routes`,
  topics: t`Topics`,
  messages: t`Messages`,
  trace: t`Trace`,
  problems: t`Problems`,
};

export function RoutesDock({ wiring, problems }: { wiring: Wiring; problems: Diagnostic[] }) {
  const [desk, add, broken] = [useDeskStore(), useAdding(wiring), useDocument((state) => state.broken)];
  const [tab, isOpen, filter] = [
    useDesk((state) => state.tab),
    useDesk((state) => state.hasDock),
    useDesk((state) => state.filter),
  ];
  const lane = [filter.from, filter.topic, filter.to].filter(Boolean).join(" → ");
  const unread = <ProblemTable problems={problems} />;
  const content = {
    routes: broken ? unread : <RouteTable problems={problems} />,
    topics: broken ? unread : <TopicTable problems={problems} />,
    messages: <DeliveryList key={lane} filter={filter} />,
    trace: <DeliveryTrace />,
    problems: unread,
  };
  return (
    <Tabs.Root
      value={isOpen ? tab : ""}
      onValueChange={(next) => desk.setState({ tab: next as Desk["tab"], hasDock: true })}
      className="flex h-full flex-col"
    >
      <DockBar
        label={t`Routes and messages`}
        tabs={TABS}
        titles={TITLES}
        problems={problems}
        isOpen={isOpen}
        onToggle={() => desk.setState({ hasDock: !isOpen })}
      >
        {tab === "messages" && lane && (
          <Button
            aria-label={t`Show all messages, not only ${lane}`}
            className={`${SMALL_BUTTON} min-w-0 shrink!`}
            onClick={() => desk.setState({ filter: {} })}
          >
            <span className="truncate">{lane}</span>
            <X size={12} />
          </Button>
        )}
        {(tab === "routes" || tab === "topics") && canEdit() && (
          <Button
            icon={Plus}
            disabled={broken}
            className={SMALL_BUTTON}
            onClick={tab === "routes" ? add.route : add.topic}
          >
            {tab === "routes" ? t`Add a route` : t`Add a topic`}
          </Button>
        )}
      </DockBar>
      {TABS.map((value) => (
        <Tabs.Content key={value} value={value} className="min-h-0 flex-1">
          {content[value]}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
