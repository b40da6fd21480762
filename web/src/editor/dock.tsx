import { takesMessage } from "@signalbox/shared/language/chat";
import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { Play } from "lucide-react";
import { Tabs } from "radix-ui";
import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { replaceQuery } from "../api/addresses.ts";
import { canEdit } from "../api/caller.ts";
import { ChatPanel } from "../run/chat/chat-panel.tsx";
import { MessageList } from "../run/messages/message-list.tsx";
import { Sequence } from "../run/messages/sequence.tsx";
import { ReplayBar } from "../run/replay-bar.tsx";
import { RunOutput } from "../run/run-output.tsx";
import { RunStatusBar } from "../run/run-status.tsx";
import { useRun } from "../run/run-store.ts";
import { useSelect } from "../run/selection.ts";
import { Waterfall } from "../run/trace/waterfall.tsx";
import { useFailureCause } from "../run/use-failure-cause.ts";
import { Empty, Loading } from "../ui/states.tsx";
import { DockBar } from "./dock-bar.tsx";
import { useDocument } from "./document/document.ts";
import { type DockTab, usePanels, usePanelsStore } from "./panels.ts";
import { ProblemList } from "./problems.tsx";
import { useIsEdited } from "./toolbar/shown-run-actions.tsx";

const TestsPanel = lazy(() => import("./tests/tests-panel.tsx"));

const RUN_TABS = { messages: MessageList, trace: Waterfall, sequence: Sequence, output: RunOutput };
const TITLES: Record<DockTab, string> = {
  chat: t`Chat`,
  messages: t`Messages`,
  trace: t`Trace`,
  sequence: t`Sequence`,
  output: t`Output`,
  tests: t`Tests`,
  problems: t`Problems`,
};

/** The panel beneath the canvas. `children` stand in its bar, after the run's status. */
export function Dock({ flow, children }: { flow: string; children?: ReactNode }) {
  const [chosen, open, panels] = [usePanels((state) => state.tab), usePanels((state) => state.dock), usePanelsStore()];
  const launcher = useRun((state) => state.launcher);
  const problems = useDocument((state) => state.diagnostics);
  const graph = useDocument((state) => state.graph);
  const runId = useRun((state) => state.view?.runId);
  const isPast = useDocument((state) => state.isPast);
  const select = useSelect();

  const isEdited = useIsEdited(runId);
  useFailureCause();
  const input = graph?.flow.input;
  const chat = launcher && takesMessage(input) && <ChatPanel key={launcher.flow} schema={input} launcher={launcher} />;
  const tabs = (Object.keys(TITLES) as DockTab[]).filter(
    (name) => (name !== "chat" || chat) && (name !== "tests" || !isPast),
  );
  const tab = tabs.includes(chosen) ? chosen : "trace";
  useEffect(() => {
    const asked = new URLSearchParams(location.search).get("tab") ?? "";
    if (Object.hasOwn(TITLES, asked)) panels.setState({ tab: asked as DockTab, dock: true });
  }, [panels]);

  function choose(next: string) {
    panels.setState({ tab: next as DockTab, dock: true });
    replaceQuery({ tab: next === "trace" || next === "problems" ? undefined : next });
  }

  function show({ step }: Diagnostic) {
    const steps = step !== null && graph?.steps.has(step) ? [step] : [];
    select({ steps });
    panels.setState({ inspector: true, face: "settings" });
  }

  return (
    <Tabs.Root value={open ? tab : ""} onValueChange={choose} className="flex h-full flex-col">
      <DockBar
        label={t`Run and problems`}
        tabs={tabs}
        titles={TITLES}
        problems={problems}
        isOpen={open}
        onToggle={() => panels.setState({ dock: !open })}
      >
        <RunStatusBar />
        {children}
      </DockBar>
      {Object.entries(RUN_TABS).map(([value, Content]) => (
        <Tabs.Content key={value} value={value} className="min-h-0 flex-1">
          {runId ? (
            <Content key={runId} />
          ) : (
            <Empty
              icon={Play}
              title={t`Nothing has run yet`}
              text={
                canEdit()
                  ? t`Run the flow to see its messages, its trace and its output.`
                  : t`Open a run to see its messages, its trace and its output.`
              }
            />
          )}
        </Tabs.Content>
      ))}
      {chat && (
        // It stays mounted, so that a half-written message outlives a look at another tab.
        <Tabs.Content forceMount value="chat" className="min-h-0 flex-1 data-[state=inactive]:hidden">
          {chat}
        </Tabs.Content>
      )}
      <Tabs.Content value="tests" className="min-h-0 flex-1">
        <Suspense fallback={<Loading />}>
          <TestsPanel flow={flow} />
        </Suspense>
      </Tabs.Content>
      <Tabs.Content value="problems" className="min-h-0 flex-1">
        <ProblemList problems={problems} onOpen={show} />
      </Tabs.Content>
      {open && tab !== "chat" && tab !== "tests" && <ReplayBar isEdited={isEdited} />}
    </Tabs.Root>
  );
}
