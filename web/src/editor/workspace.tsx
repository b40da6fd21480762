import { t } from "@signalbox/shared/language/words";
import { ReactFlowProvider } from "@xyflow/react";
import { type ReactNode, useEffect, useState } from "react";
import { Group, Panel } from "react-resizable-panels";
import { RunContext, type ShownRun, useFollowedRun } from "../run/run-store.ts";
import { SelectionContext, selectionFromAddress, writeToAddress } from "../run/selection.ts";
import { Divider, SidePanel } from "../ui/side-panel.tsx";
import { ControlProvider } from "./debug/control-provider.tsx";
import { Dock } from "./dock.tsx";
import { DocumentContext, type DocumentStore, useDocument } from "./document/document.ts";
import { useChecking } from "./document/use-checking.ts";
import { Inspector } from "./inspector/inspector.tsx";
import { createPanels, PanelsContext, usePanels, usePanelsStore } from "./panels.ts";
import { useShortcuts } from "./use-shortcuts.ts";
import { Views } from "./views.tsx";

interface WorkspaceProps {
  /** Its name. */
  flow: string;
  document: DocumentStore;
  run: ShownRun | undefined;
  /** Both can read the workspace's stores. */
  header: ReactNode;
  dockActions?: ReactNode;
}

/** A flow on the canvas with the panels round it, and a run over it if there is one. */
export function Workspace({ flow, document, run, header, dockActions }: WorkspaceProps) {
  const [selection] = useState(selectionFromAddress);
  const [panels] = useState(() => createPanels(run !== undefined, document.getState().broken));
  const runStore = useFollowedRun(run);
  useChecking(document);
  useEffect(
    () =>
      selection.subscribe((state, before) => {
        writeToAddress(state);
        if (state.span && (state.span !== before.span || state.message !== before.message))
          panels.setState({ inspector: true, face: "result" });
      }),
    [selection, panels],
  );
  // Whoever edits after a run wants the forms again.
  useEffect(
    () => document.subscribe(({ text }, before) => text !== before.text && panels.setState({ face: "settings" })),
    [document, panels],
  );
  return (
    <DocumentContext value={document}>
      <RunContext value={runStore}>
        <SelectionContext value={selection}>
          <PanelsContext value={panels}>
            <ReactFlowProvider>
              <ControlProvider flow={flow}>
                {header}
                <Body flow={flow} dockActions={dockActions} />
              </ControlProvider>
            </ReactFlowProvider>
          </PanelsContext>
        </SelectionContext>
      </RunContext>
    </DocumentContext>
  );
}

function Body({ flow, dockActions }: Pick<WorkspaceProps, "flow" | "dockActions">) {
  const [open, panels] = [usePanels((state) => state), usePanelsStore()];
  const broken = useDocument((state) => state.broken);
  useShortcuts();
  return (
    <Group className="min-h-0 flex-1">
      <Panel minSize={420}>
        <Group orientation="vertical">
          <Panel minSize={160}>
            <Views />
          </Panel>
          <Divider level label={t`Resize the lower panel`} />
          <SidePanel
            open={open.dock}
            onOpenChange={(dock) => panels.setState({ dock })}
            size={{ usual: Math.round(innerHeight * 0.33), least: 140, closed: 35 }}
          >
            <Dock flow={flow}>{dockActions}</Dock>
          </SidePanel>
        </Group>
      </Panel>
      <Divider label={t`Resize the inspector`} />
      <SidePanel
        open={open.inspector}
        onOpenChange={(inspector) => panels.setState({ inspector })}
        size={{ usual: 320, least: 280 }}
      >
        <div inert={broken} className="h-full inert:opacity-50">
          <Inspector />
        </div>
      </SidePanel>
    </Group>
  );
}
