import { ReactFlowProvider } from "@xyflow/react";
import { PanelLeft, PanelRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Group, Panel } from "react-resizable-panels";
import { RunContext, type ShownRun, useFollowedRun } from "../run/run-store.ts";
import { SelectionContext, selectionFromAddress, writeToAddress } from "../run/selection.ts";
import { IconButton } from "../ui/button.tsx";
import { Divider, SidePanel } from "../ui/side-panel.tsx";
import { Canvas } from "./canvas/canvas.tsx";
import { Dock } from "./dock.tsx";
import { DocumentContext, type DocumentStore, useDocument } from "./document/document.ts";
import { useChecking } from "./document/use-checking.ts";
import { Inspector } from "./inspector/inspector.tsx";
import { Palette } from "./palette.tsx";
import { createPanels, PanelsContext, usePanels, usePanelsStore } from "./panels.ts";
import { UnreadableFlow } from "./problems.tsx";
import { useShortcuts } from "./use-shortcuts.ts";

interface WorkspaceProps {
  document: DocumentStore;
  run: ShownRun | undefined;
  /** Both can read the workspace's stores. */
  header: ReactNode;
  dockActions?: ReactNode;
}

/** A flow on the canvas with the panels round it, and a run over it if there is one. */
export function Workspace({ document, run, header, dockActions }: WorkspaceProps) {
  const [selection] = useState(selectionFromAddress);
  const [panels] = useState(() => createPanels(run !== undefined));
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
              {header}
              <Body dockActions={dockActions} />
            </ReactFlowProvider>
          </PanelsContext>
        </SelectionContext>
      </RunContext>
    </DocumentContext>
  );
}

function Body({ dockActions }: Pick<WorkspaceProps, "dockActions">) {
  const [open, panels] = [usePanels((state) => state), usePanelsStore()];
  const readOnly = useDocument((state) => state.readOnly);
  const drawable = useDocument((state) => state.graph !== undefined);
  useShortcuts();
  if (!drawable) return <Unreadable />;
  return (
    <Group className="min-h-0 flex-1">
      <Panel minSize={420}>
        <Group orientation="vertical">
          <Panel minSize={160}>
            <Group>
              {!readOnly && (
                <>
                  <SidePanel
                    open={open.palette}
                    onOpenChange={(palette) => panels.setState({ palette })}
                    size={{ usual: 176, least: 140 }}
                  >
                    <Palette />
                  </SidePanel>
                  <Divider label="Resize the palette" />
                </>
              )}
              <Panel minSize={240} className="relative">
                <Canvas />
                {!readOnly && (
                  <IconButton
                    icon={PanelLeft}
                    label={open.palette ? "Hide the palette" : "Show the palette"}
                    className="absolute top-2 left-2 z-10"
                    onClick={() => panels.setState({ palette: !open.palette })}
                  />
                )}
                <IconButton
                  icon={PanelRight}
                  label={open.inspector ? "Hide the inspector" : "Show the inspector"}
                  className="absolute top-2 right-2 z-10"
                  onClick={() => panels.setState({ inspector: !open.inspector })}
                />
              </Panel>
            </Group>
          </Panel>
          <Divider level label="Resize the lower panel" />
          <SidePanel
            open={open.dock}
            onOpenChange={(dock) => panels.setState({ dock })}
            size={{ usual: Math.round(innerHeight * 0.33), least: 140, closed: 35 }}
          >
            <Dock>{dockActions}</Dock>
          </SidePanel>
        </Group>
      </Panel>
      <Divider label="Resize the inspector" />
      <SidePanel
        open={open.inspector}
        onOpenChange={(inspector) => panels.setState({ inspector })}
        size={{ usual: 320, least: 280 }}
      >
        <Inspector />
      </SidePanel>
    </Group>
  );
}

function Unreadable() {
  return (
    <UnreadableFlow text={useDocument((state) => state.text)} problems={useDocument((state) => state.diagnostics)} />
  );
}
